#include "editor/kinds/course_painter.h"

namespace muster {

void paintCourse(const Canvas& canvas, const Polyline& course, const QColor& colour, double pixels,
                 Qt::PenStyle style) {
    if (course.length() == 0) {
        return;
    }
    const double head = canvas.metres(4 + 2 * pixels);
    canvas.painter.setPen(canvas.pen(colour, pixels, style));
    canvas.painter.drawPolyline(
        toQt(course.slice(0, std::max(0.0, course.length() - head / 2)).points()));
    const Vec2 tip = course.points().back();
    const Vec2 way = course.directionAt(course.length()) * head;
    canvas.painter.setPen(Qt::NoPen);
    canvas.painter.setBrush(colour);
    canvas.painter.drawPolygon(
        toQt(Points{tip, tip - way + leftOf(way) / 2, tip - way - leftOf(way) / 2}));
}

void paintConnection(const Canvas& canvas, const Polyline& course, bool isAllowed, double pixels) {
    const QColor colour = isAllowed ? QColor(0x8f, 0xe3, 0xa6) : QColor(0xff, 0x7a, 0x70);
    paintCourse(canvas, course, colour, pixels, isAllowed ? Qt::SolidLine : Qt::DashLine);
    if (!isAllowed) {
        const Vec2 middle = course.at(course.length() / 2);
        const Vec2 arm =
            turned(Vec2{1, 1}, course.directionAt(course.length() / 2)) * canvas.metres(2 + pixels);
        canvas.painter.setPen(canvas.pen(colour, 0.5 + pixels));
        canvas.painter.drawLine(toQt(middle - arm), toQt(middle + arm));
        canvas.painter.drawLine(toQt(middle - leftOf(arm)), toQt(middle + leftOf(arm)));
    }
}

void paintChevrons(const Canvas& canvas, const Pose& lane) {
    const double size = std::max(1.0, canvas.metres(4));
    canvas.painter.setPen(
        QPen(QColor(0x7f, 0xc4, 0xff), 0.45 * size, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    for (const double along : {-1.3, 0.0, 1.3}) {
        const auto at = [&](double ahead, double aside) {
            return lane.position + turned(Vec2{along + ahead, aside} * size, lane.forward);
        };
        canvas.painter.drawPolyline(toQt(Points{at(-0.4, 1), at(0.4, 0), at(-0.4, -1)}));
    }
}

} // namespace muster
