#include "core/model/flight_shape.h"

#include "core/model/kinds/flight.h"
#include "core/model/levels.h"

namespace muster {

FlightShape FlightShape::of(const Element& flight) {
    const Flight& details = *flight.as<Flight>();
    const Vec2 uphill = flight.ends().length() > 0 ? flight.ends().direction() : Vec2{1, 0};
    const double length = flight.ends().length();
    const double half = details.width / 2;
    const double landing = details.landingDepth();
    const double side = details.turn == Turn::Right ? -1 : 1;
    // `aside` is towards the upper flight of a U.
    const auto at = [&](double along, double aside) {
        return rounded(flight.points.front() + turned({along, aside * side}, uphill), 6);
    };
    const auto run = [&](double from, double to, double aside) {
        return OrientedBox{at((from + to) / 2, aside),
                           uphill * (to >= from ? 1 : -1),
                           {std::abs(to - from) / 2, half}};
    };
    const auto across = [&](Vec2 from, Vec2 to) {
        return side > 0 ? Segment{from, to} : Segment{to, from};
    };

    const Segment foot = across(at(0, half), at(0, -half));
    if (details.turn == Turn::Straight) {
        const double each = std::max(0.0, length - landing) / 2;
        return {landing > 0 ? std::vector{run(0, each, 0), run(length - each, length, 0)}
                            : std::vector{run(0, length, 0)},
                {at(0, -half), at(length, -half), at(length, half), at(0, half)},
                foot,
                {at(length, -half), at(length, half)},
                {at(length / 2, half), at(length / 2, -half)},
                {{at(0, -half), at(length, -half)}, {at(0, half), at(length, half)}}};
    }
    const Points outline{at(0, -half), at(length + landing, -half), at(length + landing, 3 * half),
                         at(0, 3 * half)};
    return {{run(0, length, 0), run(length, 0, 2 * half)},
            outline,
            foot,
            across(at(0, 3 * half), at(0, half)),
            across(at(length, half), at(length + std::max(landing, 1e-3), half)),
            {outline, {at(0, half), at(length, half)}},
            Segment{at(0, half), at(length, half)}};
}

double FlightShape::going() const {
    double sum = 0;
    for (const OrientedBox& run : runs) {
        sum += 2 * run.half.x;
    }
    return sum;
}

double gradientOf(const Element& flight, const Settings& settings) {
    return (elevationOf(flight.topLevel(), settings) - elevationOf(flight.level, settings)) /
           FlightShape::of(flight).going();
}

bool isStepFree(const Element& flight, const Settings& settings) {
    constexpr double steepestForWheels = 1.0 / 8;
    return flight.is<Ramp>() && gradientOf(flight, settings) <= steepestForWheels + 1e-6;
}

} // namespace muster
