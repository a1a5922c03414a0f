#include "core/model/element.h"

#include "core/geometry/polygon.h"
#include "core/model/basics/body.h"
#include "core/model/flight_shape.h"
#include "core/model/schema.h"

namespace muster {
namespace {

template <class Way>
Way mirrored(Way way) {
    return way == Way::Left ? Way::Right : way == Way::Right ? Way::Left : way;
}

} // namespace

int Element::headcount() const {
    if (const auto* crowd = as<Crowd>()) {
        return crowd->count;
    }
    if (const auto* source = as<Source>()) {
        return source->count;
    }
    return is<Person>() ? 1 : 0;
}

std::vector<Segment> Element::edges() const {
    return kindOf(*this).shape == Shape::Polygon ? polygonEdges(points) : polylineEdges(points);
}

double Element::halfWidth() const {
    if (const auto* wall = as<Wall>()) {
        return wall->thickness / 2;
    }
    if (const auto* pole = as<Pole>()) {
        return pole->radius;
    }
    if (const auto* disc = as<LooseDisc>()) {
        return disc->radius;
    }
    if (const auto* road = as<Road>()) {
        return road->carriageway() / 2 + road->footway;
    }
    if (const auto* zebra = as<Zebra>()) {
        return zebra->breadth / 2;
    }
    constexpr double planSymbol = 0.5;
    return is<Person>() || is<CrewMember>()          ? body::radius
           : is<SignalPlan>() || is<TrafficSource>() ? planSymbol
                                                     : 0;
}

Box Element::bounds() const {
    if (is<Flight>()) {
        return Box::around(FlightShape::of(*this).outline);
    }
    if (is<DeckMachine>()) {
        Box box = footprint().bounds();
        box.include(Box::around(points));
        return box;
    }
    return is<Vehicle>() || isAnnotation() ? footprint().bounds()
                                           : Box::around(points).grown(halfWidth());
}

OrientedBox Element::footprint() const {
    if (const auto* vehicle = as<Vehicle>()) {
        return VehicleSpec::of(*vehicle).outlineAt({points.front(), unitAt(vehicle->heading)});
    }
    if (const auto* machine = as<DeckMachine>()) {
        return machine->bedAt(points.front(), is<Winch>() ? unitAt(as<Winch>()->heading)
                                                          : OrientedBox::along(ends(), 0).forward);
    }
    if (const auto* rest = as<RestPosition>()) {
        return VehicleSpec::of({}).outlineAt({points.front(), unitAt(rest->heading)});
    }
    if (const auto* backdrop = as<Backdrop>()) {
        return {points.front(), unitAt(backdrop->heading),
                Vec2{1, backdrop->aspect} * (backdrop->width / 2)};
    }
    if (const auto* label = as<Label>()) {
        constexpr double letterWidth = 0.55;
        return {points.front(), unitAt(label->heading),
                Vec2{1 + letterWidth * static_cast<double>(label->text.size()), 1} *
                    (label->height / 2)};
    }
    return OrientedBox::along(ends(), 2 * halfWidth());
}

bool Element::heeds(std::string_view fieldKey) const {
    return std::visit(
        [fieldKey](const auto& actual) {
            if constexpr (requires { actual.heeds(fieldKey); }) {
                return actual.heeds(fieldKey);
            } else {
                return true;
            }
        },
        details);
}

Element Element::moved(Vec2 offset) const {
    return transformed(Affine::moving(offset));
}

Element Element::transformed(const Affine& motion) const {
    const auto carry = [&motion](Points& list) {
        for (Vec2& point : list) {
            point = rounded(motion(point), 6);
        }
    };
    const auto turn = [&motion](double& heading) {
        if (motion.xAxis != Vec2{1, 0} || motion.mirrors()) {
            heading = rounded(degreesOf(motion.along(unitAt(heading))), 6);
            heading = heading == -180 ? 180 : heading;
        }
    };
    Element result = *this;
    carry(result.points);
    if (auto* vehicle = result.as<Vehicle>()) {
        carry(vehicle->destination);
        carry(vehicle->path);
        turn(vehicle->heading);
        if (motion.mirrors()) {
            vehicle->route = mirrored(vehicle->route);
            for (std::vector<double>& control : vehicle->controls) {
                control[Vehicle::Steer] = 0 - control[Vehicle::Steer];
            }
        }
    } else if (auto* loose = result.as<LooseBody>()) {
        loose->velocity = rounded(motion.along(loose->velocity), 9);
        loose->spin = motion.mirrors() ? 0 - loose->spin : loose->spin;
    } else if (auto* rest = result.as<RestPosition>()) {
        turn(rest->heading);
    } else if (auto* source = result.as<TrafficSource>(); source != nullptr && motion.mirrors()) {
        std::swap(source->left, source->right);
    } else if (auto* sign = result.as<Sign>()) {
        turn(sign->heading);
        if (sign->facing) {
            turn(*sign->facing);
        }
    } else if (auto* flight = result.as<Flight>(); flight != nullptr && motion.mirrors()) {
        flight->turn = mirrored(flight->turn);
    } else if (auto* ship = result.as<Ship>()) {
        turn(ship->heading);
        ship->current = rounded(motion.along(ship->current), 9);
        ship->velocity = rounded(motion.along(ship->velocity), 9);
        for (std::vector<double>& row : ship->wind) {
            turn(row[Ship::Towards]);
        }
    } else if (auto* machine = result.as<DeckMachine>()) {
        machine->motor = motion.mirrors() ? mirrored(machine->motor) : machine->motor;
        if (is<Winch>()) {
            turn(result.as<Winch>()->heading);
        }
    } else if (auto* crew = result.as<CrewMember>()) {
        turn(crew->heading);
    } else if (isAnnotation() && !motion.mirrors()) {
        turn(is<Label>() ? result.as<Label>()->heading : result.as<Backdrop>()->heading);
    }
    return result;
}

} // namespace muster
