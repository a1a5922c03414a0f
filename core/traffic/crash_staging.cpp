#include "core/traffic/crash_staging.h"

#include "core/traffic/driver.h"

namespace muster {
namespace {

constexpr double shortestRunUp = 8;

/// How far along each the two lines first come together.
std::optional<std::array<double, 2>> meetingOf(const Polyline& first, const Polyline& second) {
    constexpr double step = 0.25;
    constexpr double closeEnough = 0.5;
    for (int i = 0; i * step < std::min(first.length(), limits::extent); ++i) {
        const Vec2 point = first.at(i * step);
        if (const Polyline::Foot foot = second.footOf(point); std::abs(foot.aside) < closeEnough) {
            return std::array{i * step, foot.along};
        }
    }
    return std::nullopt;
}

Itinerary itineraryOf(Element element, const Street& street, const Box& plan) {
    auto& vehicle = *element.as<Vehicle>();
    if (!vehicle.hasDriver()) {
        vehicle.route = Route::Straight;
        return Itinerary::of(element, {}, plan);
    }
    try {
        return Itinerary::of(element, street, plan);
    } catch (const InputError& error) {
        throw InputError(Text::tr("One of the routes is unreachable: %1.").arg(error.message()));
    }
}

double timeTo(double along, const Element& element, const Itinerary& way, const Street& street,
              double grip) {
    MovingVehicle vehicle(*element.as<Vehicle>(), element.points.front(), crash::particleSpacing);
    if (vehicle.settings.hasDriver()) {
        return Driver(0, vehicle,
                      {std::make_shared<const Course>(
                          Course{way, Chassis::of(vehicle.settings), bendsOf(way.line)})},
                      street, grip)
            .timeTo(along);
    }
    const double slowing = std::min(rollingDrag + vehicle.settings.brake, grip) * gravity;
    const double left = vehicle.speed() * vehicle.speed() - 2 * slowing * along;
    if (left <= 0) {
        throw InputError(Text::tr("One of the two vehicles has no driver, and would stop short of "
                                  "the impact. Give it more speed."));
    }
    return 2 * along / (vehicle.speed() + std::sqrt(left));
}

/// One of the two, on a way that starts as far back as it may be moved.
struct Runner {
    Element element;
    Itinerary way;
    /// Along the way: where it starts, and where it is to meet the other.
    double start = 0;
    double meeting = 0;

    static Runner of(const Element& element, const Street& street, const Box& plan) {
        const Itinerary own = itineraryOf(element, street, plan);
        const std::optional<LanePlace> place =
            !own.pieces.empty()
                ? street.network.laneAt(element.points.front(), element.footprint().forward)
                : std::nullopt;
        if (!place) {
            return {element, own};
        }
        const Polyline& lane = street.network.lanes[place->lane].line;
        const double back = std::min(place->foot.along, element.footprint().half.x);
        Element behind = element;
        behind.points = {lane.at(back)};
        behind.as<Vehicle>()->heading = degreesOf(lane.directionAt(back));
        return {element, itineraryOf(behind, street, plan), place->foot.along - back};
    }

    [[nodiscard]] double latestStart() const {
        const double speed = element.as<Vehicle>()->speed;
        const double toSlowForATurn =
            !way.turns.empty() && std::abs(way.turns.front().angle) > 0.3 ? speed * speed / 5 : 1;
        return std::max(
            start,
            std::min(meeting - shortestRunUp,
                     way.turns.empty() ? Box::far : way.turns.front().enter - toSlowForATurn));
    }

    [[nodiscard]] double arrivalFrom(double along, const Street& street, double grip) const {
        Itinerary rest = way;
        rest.line = rest.line.slice(along, rest.line.length());
        return timeTo(meeting - along, element, rest, street, grip);
    }

    /// As nearly as it can.
    void moveToArriveAt(double due, const Street& street, double grip) {
        double least = 0;
        double most = latestStart();
        while (most - least > 0.01) {
            (arrivalFrom((least + most) / 2, street, grip) > due ? least : most) =
                (least + most) / 2;
        }
        if (std::abs(least - start) > 0.1) {
            auto& vehicle = *element.as<Vehicle>();
            start = least;
            element.points = {rounded(way.line.at(start), 3)};
            vehicle.heading = rounded(degreesOf(way.line.directionAt(start)), 2);
            std::erase_if(vehicle.path,
                          [this](Vec2 point) { return way.line.footOf(point).along < start + 1; });
        }
    }
};

} // namespace

std::array<Element, 2> stagedToCrash(const Scenario& scenario,
                                     const std::array<Element, 2>& vehicles) {
    const Street street = Street::of(scenario);
    const double grip = scenario.settings.grip();
    std::array runners{Runner::of(vehicles[0], street, scenario.bounds()),
                       Runner::of(vehicles[1], street, scenario.bounds())};
    const auto ahead = [](const Runner& runner) {
        return runner.way.line.slice(runner.start, runner.way.line.length());
    };
    const auto meeting = meetingOf(ahead(runners[0]), ahead(runners[1]));
    if (!meeting) {
        throw InputError(Text::tr("The paths of the two vehicles never cross. Give one of them "
                                  "another route, or place it on another road."));
    }
    if (std::ranges::min(*meeting) < shortestRunUp) {
        throw InputError(Text::tr("One vehicle is in the other's way already. Set the other's "
                                  "driver to \"Sees nothing\", or move them apart."));
    }
    runners[0].meeting = runners[0].start + meeting->front();
    runners[1].meeting = runners[1].start + meeting->back();
    const auto arrivalOf = [&](std::size_t side) {
        return runners.at(side).arrivalFrom(runners.at(side).start, street, grip);
    };
    const std::size_t late = arrivalOf(0) > arrivalOf(1) ? 0 : 1;
    runners.at(late).moveToArriveAt(arrivalOf(1 - late), street, grip);
    // If its road is too short to start far enough back, the early one has to be slower.
    Runner& early = runners.at(1 - late);
    constexpr double notch = 5 / kmPerHour;
    double& speed = early.element.as<Vehicle>()->speed;
    while (speed > 2 * notch && early.arrivalFrom(0, street, grip) < arrivalOf(late) - 0.05) {
        speed = rounded((std::ceil(speed / notch - 0.01) - 1) * notch, 6);
    }
    early.moveToArriveAt(arrivalOf(late), street, grip);
    if (std::abs(arrivalOf(0) - arrivalOf(1)) > 0.1) {
        throw InputError(Text::tr("The roads are too short for the two to arrive together. Give "
                                  "both a starting speed, or move one."));
    }
    for (Runner& runner : runners) {
        if (auto& driven = *runner.element.as<Vehicle>(); driven.hasDriver()) {
            driven.driver = Conduct::Distracted;
        }
    }
    return {runners[0].element, runners[1].element};
}

} // namespace muster
