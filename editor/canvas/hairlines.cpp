#include "editor/canvas/hairlines.h"

namespace muster {

Hairlines::Hairlines(const Canvas& canvas, const Affine& placement)
    : canvas_(canvas), frame_{{}, fromQt(canvas.frame().bottomRight())} {
    const QTransform view = canvas.painter.worldTransform();
    toPixels_ =
        Affine{{view.m11(), view.m12()}, {view.m21(), view.m22()}, {view.dx(), view.dy()}}.after(
            placement);
}

void Hairlines::add(const Points& line) {
    Vec2 from = toPixels_(line.front());
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Vec2 to = toPixels_(line[i]);
        if (squaredLength(to - from) < 1 && i + 1 < line.size()) {
            continue;
        }
        Box box{from, from};
        box.include(to);
        if (box.overlaps(frame_)) {
            lines_.push_back({toQt(from), toQt(to)});
        }
        from = to;
    }
}

void Hairlines::paint(const QColor& colour) {
    constexpr qsizetype mostSmooth = 30'000;
    const InPixels inPixels(canvas_.painter);
    canvas_.painter.setRenderHint(QPainter::Antialiasing, lines_.size() <= mostSmooth);
    canvas_.painter.setPen(QPen(colour, 0));
    canvas_.painter.drawLines(std::exchange(lines_, {}));
}

} // namespace muster
