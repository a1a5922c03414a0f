#include "editor/tools/connection_tool.h"

#include "core/error.h"
#include "core/model/kinds/connection.h"
#include "core/roads/connection_edits.h"
#include "core/roads/connections.h"
#include "core/text.h"
#include "editor/kinds/course_painter.h"
#include "editor/paint/overlays.h"

#include <QKeyEvent>

namespace muster {
namespace {

/// Light enough for asphalt, and none of them the red of a ban.
QColor colourOfArm(std::size_t arm) {
    constexpr std::array<QRgb, 6> colours{0x7fd4ff, 0xffe066, 0x8ff0a4,
                                          0xdcb3ff, 0x66f0e0, 0xffc9a0};
    return colours.at(arm % colours.size());
}

} // namespace

std::optional<std::uint32_t> ConnectionTool::junctionNear(Vec2 point) const {
    std::optional<std::uint32_t> nearest;
    double least = 40;
    for (std::uint32_t index = 0; index < network_.junctions.size(); ++index) {
        const Junction& junction = network_.junctions[index];
        for (const Junction::Arm& arm : junction.arms) {
            if (const double away = Segment{junction.centre, arm.mouth.position}.distanceTo(point);
                away < least) {
                least = away;
                nearest = index;
            }
        }
    }
    return nearest;
}

ConnectionTool::Way ConnectionTool::wayBetween(const Lanes& lanes) const {
    const Lane& from = network_.lanes[lanes[0]];
    return {lanes, bendBetween(from.end(), network_.lanes[lanes[1]].start()),
            std::ranges::count(from.next, lanes[1]) > 0};
}

std::vector<ConnectionTool::Way> ConnectionTool::waysThrough(std::uint32_t junction) const {
    std::vector<Way> ways;
    for (const Junction::Arm& arm : network_.junctions[junction].arms) {
        const Leg inwards{arm.outwards.link, !arm.outwards.forward};
        for (int number = 0; number < network_.laneCount(inwards); ++number) {
            const std::uint32_t from = network_.laneOf(inwards, number);
            for (const std::uint32_t to : network_.lanes[from].next) {
                ways.push_back(wayBetween({from, to}));
            }
        }
    }
    for (const std::uint32_t index : document_.census().indicesOf<Connection>()) {
        const auto lanes = lanesJoinedBy(document_.scenario().elements[index].ends(), network_);
        if (lanes && network_.junctionAfter(network_.lanes[lanes->front()].leg) == junction &&
            std::ranges::count(ways, *lanes, &Way::lanes) == 0) {
            ways.push_back(wayBetween(*lanes));
        }
    }
    return ways;
}

std::optional<ConnectionTool::Lanes> ConnectionTool::target() const {
    if (isDragging()) {
        const std::optional<Lanes> forward = lanesJoinedBy({press_->at, hover_->at}, network_);
        return forward ? forward : lanesJoinedBy({hover_->at, press_->at}, network_);
    }
    const std::optional<Pointer>& pointer = press_ ? press_ : hover_;
    const std::optional<std::uint32_t> junction =
        pointer ? junctionNear(pointer->at) : std::nullopt;
    if (!junction) {
        return std::nullopt;
    }
    std::optional<Lanes> nearest;
    double least = pointer->metres(6);
    for (const Way& way : waysThrough(*junction)) {
        if (const double away = std::abs(way.curve.footOf(pointer->at).aside); away < least) {
            least = away;
            nearest = way.lanes;
        }
    }
    return nearest;
}

void ConnectionTool::press(const Pointer& pointer) {
    press_ = hover_ = pointer;
}

void ConnectionTool::release(const Pointer& pointer) {
    hover_ = pointer;
    const std::optional<Lanes> lanes = press_ ? target() : std::nullopt;
    if (!lanes && isDragging()) {
        throw InputError(
            Text::tr("Drag from a lane that leads into a junction to one that leads out of it."));
    }
    press_.reset();
    if (lanes) {
        const QString description =
            wayBetween(*lanes).isOpen ? Text::tr("Ban Connection") : Text::tr("Allow Connection");
        document_.apply(
            connectionToggled(document_.scenario(), network_, lanes->front(), lanes->back()),
            description);
        document_.select({});
    }
}

bool ConnectionTool::key(const QKeyEvent& event, double /*metresPerPixel*/) {
    if (event.key() == Qt::Key_Escape && !std::exchange(press_, std::nullopt)) {
        leave_();
    }
    return event.key() == Qt::Key_Escape;
}

void ConnectionTool::paintJunction(const Canvas& canvas, std::uint32_t index, bool isDimmed) const {
    const std::vector<Junction::Arm>& arms = network_.junctions[index].arms;
    const auto colourOf = [&](Leg inwards) {
        const auto arm =
            std::ranges::find(arms, Leg{inwards.link, !inwards.forward}, &Junction::Arm::outwards);
        return colourOfArm(static_cast<std::size_t>(arm - arms.begin()));
    };
    canvas.painter.setOpacity(isDimmed ? 0.65 : 1);
    for (const auto& [lanes, curve, isOpen] : waysThrough(index)) {
        if (isOpen) {
            paintCourse(canvas, curve, colourOf(network_.lanes[lanes[0]].leg), 2);
        } else {
            paintConnection(canvas, curve, false, 2);
        }
    }
    canvas.painter.setOpacity(1);
    canvas.painter.setPen(canvas.pen(Qt::black, 1));
    const double radius = std::min(canvas.metres(5), 1.2);
    for (const Junction::Arm& arm : arms) {
        const Leg inwards{arm.outwards.link, !arm.outwards.forward};
        canvas.painter.setBrush(colourOf(inwards));
        for (int number = 0; number < network_.laneCount(inwards); ++number) {
            canvas.painter.drawEllipse(
                toQt(network_.lanes[network_.laneOf(inwards, number)].end().position), radius,
                radius);
        }
    }
}

void ConnectionTool::paint(const Canvas& canvas) const {
    const std::optional<std::uint32_t> junction =
        hover_ ? junctionNear(press_.value_or(*hover_).at) : std::nullopt;
    const std::optional<Lanes> lanes = target();
    if (junction) {
        paintJunction(canvas, *junction, lanes.has_value());
    }
    if (lanes) {
        const Way way = wayBetween(*lanes);
        paintCourse(canvas, way.curve, Qt::white, 3.5, way.isOpen ? Qt::SolidLine : Qt::DashLine);
        paintTag(canvas, canvas.pixelOf(hover_->at) - QPointF(0, 24),
                 way.isOpen ? Text::tr("Ban", "a way through a junction")
                            : Text::tr("Allow", "a way through a junction"),
                 way.isOpen ? canvas.colours.alarm : canvas.colours.exit, Qt::white);
    } else if (isDragging()) {
        paintCourse(canvas, Polyline({press_->at, hover_->at}), canvas.colours.accent, 2);
    }
}

} // namespace muster
