#include "editor/canvas/hairlines.h"

namespace muster {

Hairlines::Hairlines(const Canvas& canvas, const Affine& placement)
    : canvas_(canvas), frame_{{}, fromQt(canvas.frame().bottomRight())},
      pixelsPerMetre_(1 / canvas.metres(1)) {
    const QTransform view = canvas.painter.worldTransform();
    toPixels_ =
        Affine{{view.m11(), view.m12()}, {view.m21(), view.m22()}, {view.dx(), view.dy()}}.after(
            placement);
}

void Hairlines::add(const Points& line, double thickness) {
    constexpr double apart = 0.7;
    const double pixels = thickness * pixelsPerMetre_;
    const int strands = pixels < 1.5 ? 1 : static_cast<int>(std::min(pixels / apart, 200.0));
    Vec2 from = toPixels_(line.front());
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Vec2 to = toPixels_(line[i]);
        if (squaredLength(to - from) < 1 && i + 1 < line.size()) {
            continue;
        }
        Box box{from, from};
        box.include(to);
        if (box.grown(pixels).overlaps(frame_)) {
            const Vec2 step = strands > 1 ? leftOf(unit(to - from)) * apart : Vec2{};
            for (int strand = 0; strand < strands; ++strand) {
                const Vec2 aside = step * (strand - (strands - 1) / 2.0);
                lines_.push_back({toQt(from + aside), toQt(to + aside)});
            }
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
