#include "editor/tools/route_tool.h"

#include "core/roads/itinerary.h"
#include "editor/canvas/selection_painter.h"
#include "editor/document/edits.h"
#include "editor/paint/overlays.h"

#include <QKeyEvent>

namespace muster {

std::optional<Element> RouteTool::routed(const Points& points) const {
    std::vector<Element> selected = document_.selectedElements();
    if (selected.size() != 1 || !selected.front().is<Vehicle>()) {
        return std::nullopt;
    }
    auto& vehicle = *selected.front().as<Vehicle>();
    vehicle.path = drawsPath_ ? points : Points{};
    vehicle.destination = drawsPath_ ? Points{} : points;
    return selected.front();
}

Polyline RouteTool::lineOf(const Element& vehicle) const {
    try {
        return Itinerary::of(vehicle, scene_.street(), {}).line;
    } catch (const InputError& error) {
        throw InputError(Text::tr("Unreachable: %1.").arg(error.message()));
    }
}

void RouteTool::move(const Pointer& pointer) {
    hover_ =
        drawsPath_ ? snapper_.snap(pointer, {.toElements = false}).point : rounded(pointer.at, 1);
}

void RouteTool::press(const Pointer& pointer) {
    for (const Element* element :
         scene_.elementsIn(Box{pointer.at, pointer.at}.grown(pointer.metres(1)))) {
        if (clicks_.empty() && element->is<Vehicle>() &&
            element->footprint().contains(pointer.at)) {
            document_.select({element->key});
            return;
        }
    }
    if (!routed({})) {
        throw InputError(Text::tr("Click a vehicle first."));
    }
    move(pointer);
    if (hover_ && (clicks_.empty() || clicks_.back() != *hover_)) {
        clicks_.push_back(*hover_);
    }
    if (!drawsPath_) {
        finish();
    }
}

bool RouteTool::key(const QKeyEvent& event, double /*metresPerPixel*/) {
    if (event.key() == Qt::Key_Escape) {
        if (clicks_.empty()) {
            leave_();
        } else {
            cancel();
        }
    } else if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) {
        finish();
    } else if (event.key() == Qt::Key_Backspace && !clicks_.empty()) {
        clicks_.pop_back();
    } else {
        return !clicks_.empty();
    }
    return true;
}

void RouteTool::finish() {
    const Points points = std::exchange(clicks_, {});
    if (const std::optional<Element> vehicle = routed(points); vehicle && !points.empty()) {
        std::ignore = lineOf(*vehicle);
        edits::replace(document_, {*vehicle},
                       drawsPath_ ? Text::tr("Draw Path") : Text::tr("Set Destination"));
    }
}

void RouteTool::cancel() {
    clicks_.clear();
    hover_.reset();
}

void RouteTool::paint(const Canvas& canvas) const {
    paintSelection(canvas, document_, document_.level(), false);
    if (!hover_) {
        return;
    }
    Points points = clicks_;
    points.push_back(*hover_);
    const std::optional<Element> vehicle = routed(points);
    QString remark = vehicle ? QString() : Text::tr("Click a vehicle first.");
    try {
        canvas.painter.setPen(canvas.pen(canvas.colours.accent, 2.5, Qt::DashLine));
        canvas.painter.drawPolyline(vehicle ? toQt(lineOf(*vehicle).points()) : QPolygonF());
    } catch (const InputError& error) {
        remark = error.message();
    }
    if (!remark.isEmpty()) {
        paintTag(canvas, canvas.pixelOf(*hover_) + QPointF(0, -26), remark, canvas.colours.ink,
                 canvas.colours.paper);
    }
}

} // namespace muster
