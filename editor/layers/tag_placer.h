#pragma once

#include "core/geometry/oriented_box.h"
#include "editor/paint/canvas.h"

namespace muster {

/// Finds spots for tags where they hide neither each other nor what has been kept clear.
class TagPlacer {
public:
    explicit TagPlacer(const Canvas& canvas);

    [[nodiscard]] const Canvas& canvas() const { return canvas_; }

    void keepClear(const OrientedBox& box);
    void keepClear(const Points& line);

    /// As near to the subject as there is room, with a line to it if that is not beside it. Where
    /// there is no room, it is left out.
    void paint(const Box& subject, const QString& text, const QColor& ink);

private:
    [[nodiscard]] bool isFree(const QRectF& plate) const;

    const Canvas& canvas_;
    /// In pixels.
    std::vector<OrientedBox> taken_;
};

} // namespace muster
