#pragma once

#include "editor/view3d/render/shot.h"

#include <QQmlEngine>

class QQuickItem;

namespace muster::view3d {

/// The Qt Quick 3D scene of resources/view3d, and the buffers that feed it.
class QuickScene {
public:
    /// Throws Error if Qt Quick 3D is missing.
    QuickScene();
    QuickScene(const QuickScene&) = delete;
    QuickScene& operator=(const QuickScene&) = delete;
    ~QuickScene();

    [[nodiscard]] QQuickItem& item() const { return *item_; }
    void show(const Shot& shot);

private:
    struct Buffers;

    void showSet(const Set& set);
    void showCamera(const Camera& camera, const Set& set);

    QQmlEngine engine_;
    std::unique_ptr<Buffers> buffers_;
    std::unique_ptr<QQuickItem> item_;
    std::shared_ptr<const Set> shownSet_;
};

} // namespace muster::view3d
