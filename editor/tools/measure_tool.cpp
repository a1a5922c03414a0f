#include "editor/tools/measure_tool.h"

#include "core/geometry/polygon.h"
#include "core/text.h"
#include "editor/paint/dimensions.h"
#include "editor/paint/overlays.h"
#include "editor/style/units.h"

#include <QKeyEvent>

namespace muster {

void MeasureTool::move(const Pointer& pointer) {
    hover_ =
        snapper_.snap(pointer, {.from = isUnderWay() ? std::optional(clicks_.back()) : std::nullopt,
                                .measures = true});
}

void MeasureTool::press(const Pointer& pointer) {
    if (!isUnderWay()) {
        cancel();
        firstPress_ = pointer;
    }
    move(pointer);
    if (const Vec2 point = hover_.value_or(Snap{}).point;
        clicks_.empty() || point != clicks_.back()) {
        clicks_.push_back(point);
    }
}

void MeasureTool::release(const Pointer& pointer) {
    const std::optional<Pointer> first = std::exchange(firstPress_, std::nullopt);
    const bool isDrag = first && first->isDraggedTo(pointer);
    if (isDrag) {
        press(pointer);
    }
    if (isUnderWay() && clicks_.size() > 1 && (isDrag || take_)) {
        finish();
    }
}

bool MeasureTool::key(const QKeyEvent& event, double /*metresPerPixel*/) {
    if (event.key() == Qt::Key_Escape) {
        if (clicks_.empty()) {
            leave_();
        } else {
            cancel();
        }
    } else if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) {
        finish();
    } else if (event.key() == Qt::Key_Backspace && isUnderWay()) {
        clicks_.pop_back();
    } else {
        return false;
    }
    return true;
}

std::optional<Segment> MeasureTool::aim() const {
    return isUnderWay() && hover_ ? std::optional(hover_->aimFrom(clicks_.back())) : std::nullopt;
}

void MeasureTool::finish() {
    isDone_ = true;
    if (take_ && clicks_.size() > 1) {
        take_({clicks_.front(), clicks_.back()});
        cancel();
    }
}

void MeasureTool::cancel() {
    clicks_.clear();
    isDone_ = false;
    hover_.reset();
    firstPress_.reset();
}

Points MeasureTool::line() const {
    Points points = clicks_;
    if (isUnderWay() && hover_ && hover_->point != points.back()) {
        points.push_back(hover_->point);
    }
    return points;
}

void MeasureTool::paint(const Canvas& canvas) const {
    const Points points = line();
    canvas.painter.setPen(canvas.pen(canvas.colours.accent, 2));
    canvas.painter.drawPolyline(toQt(points));
    for (const Segment& leg : polylineEdges(points)) {
        if (points.size() == 2) {
            paintLengthAndAngle(canvas, leg);
        } else {
            paintDimension(canvas, leg, shownLength(leg.length()), 12);
        }
    }
    if (points.size() > 2) {
        paintTag(canvas, canvas.pixelOf(points.back()) + QPointF(0, -30),
                 Text::tr("%1 in all").arg(shownLength(polylineLength(points))),
                 canvas.colours.accent, canvas.colours.paper);
    }
    if (hover_) {
        hover_->paint(canvas);
    }
}

} // namespace muster
