#include "editor/panels/measures.h"

#include "core/geometry/polygon.h"
#include "core/model/flight_shape.h"
#include "core/model/kinds/flight.h"
#include "core/model/kinds/obstacle.h"
#include "core/model/kinds/sign.h"
#include "core/model/kinds/traffic_source.h"
#include "core/model/levels.h"
#include "core/model/schema.h"
#include "core/text.h"
#include "editor/style/numbers.h"
#include "editor/style/units.h"

namespace muster {

QString measuresOf(const Element& element, const Settings& settings) {
    const Shape shape = kindOf(element).shape;
    if (element.is<Flight>()) {
        return Text::tr("Rises %1 to %2, at %3°")
            .arg(shownLength(elevationOf(element.topLevel(), settings) -
                             elevationOf(element.level, settings)),
                 levelName(element.topLevel(), settings),
                 localNumber(degreesOf({1, gradientOf(element, settings)}), 0));
    }
    if (const auto* sign = element.as<Sign>()) {
        return Text::tr("Can be read from %1 in clear air").arg(shownLength(sign->range(), 1));
    }
    if (const auto* source = element.as<TrafficSource>()) {
        return Text::tr("Sends %n vehicle(s) before the time limit", nullptr,
                        static_cast<int>(source->count(settings.duration)));
    }
    if (element.is<Obstacle>() && element.points.size() == 3 && settings.gravity != Vec2{}) {
        const Vec2 face = std::ranges::max(element.edges(), {}, &Segment::length).direction();
        return Text::tr("A slope of %1°")
            .arg(localNumber(
                std::asin(std::abs(dot(face, unit(settings.gravity)))) / radiansPerDegree, 1));
    }
    if (shape == Shape::Polyline) {
        return Text::tr("%1 long").arg(shownLength(polylineLength(element.points)));
    }
    return shape == Shape::Polygon
               ? Text::tr("Area inside the outline: %1")
                     .arg(ShownUnit::of("m²").text(polygonArea(element.points), 1))
               : QString();
}

} // namespace muster
