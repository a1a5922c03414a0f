#include "core/model/element.h"

#include "core/geometry/polygon.h"
#include "core/model/body.h"
#include "core/model/flight_shape.h"
#include "core/model/schema.h"

namespace muster {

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
    if (const auto* road = as<Road>()) {
        return road->carriageway() / 2 + road->footway;
    }
    if (const auto* zebra = as<Zebra>()) {
        return zebra->breadth / 2;
    }
    constexpr double planSymbol = 0.5;
    return is<Person>() ? body::radius : is<SignalPlan>() ? planSymbol : 0;
}

Box Element::bounds() const {
    if (is<Flight>()) {
        return Box::around(FlightShape::of(*this).outline);
    }
    return is<Vehicle>() ? footprint().bounds() : Box::around(points).grown(halfWidth());
}

OrientedBox Element::footprint() const {
    if (const auto* vehicle = as<Vehicle>()) {
        return VehicleSpec::of(*vehicle).outlineAt({points.front(), unitAt(vehicle->heading)});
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
    const auto move = [offset](Points& list) {
        for (Vec2& point : list) {
            point = rounded(point + offset, 6);
        }
    };
    Element result = *this;
    move(result.points);
    if (auto* vehicle = std::get_if<Vehicle>(&result.details)) {
        move(vehicle->destination);
        move(vehicle->path);
    }
    return result;
}

} // namespace muster
