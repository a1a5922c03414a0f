#pragma once

#include "core/geometry/vec3.h"

#include <QWidget>

#include <memory>
#include <optional>

namespace muster {

class Checker;
class Document;
class Player;

namespace view3d {
class Director;
class Viewport;
} // namespace view3d

/// The document in three dimensions, at the player's playhead, under a bar of camera controls.
/// It does no work while it is hidden, and starts OpenGL only when it is first painted.
class View3D : public QWidget {
    Q_OBJECT

public:
    View3D(Document& document, Player& player, const Checker& checker);
    ~View3D() override;

    /// In the surface's coordinates. Nothing if it is behind the camera.
    [[nodiscard]] std::optional<QPoint> pixelOf(Vec3 scenarioPoint) const;
    /// The picture, which takes the mouse and the keys.
    [[nodiscard]] QWidget* surface() const;
    /// It has caught up with the document, which it does in the background.
    [[nodiscard]] bool isCurrent() const;
    [[nodiscard]] view3d::Director& director() const { return *director_; }

    [[nodiscard]] QSize sizeHint() const override { return {640, 420}; }

Q_SIGNALS:
    /// With the left button, and no drag. Rays are in the scenario's coordinates, with z up.
    void clicked(muster::Ray ray);
    void hovered(muster::Ray ray);

protected:
    void showEvent(QShowEvent* event) override;

private:
    const Document& document_;
    std::unique_ptr<view3d::Director> director_;
    view3d::Viewport* viewport_;
};

} // namespace muster
