#include "core/traffic/vehicle_checks.h"

#include "core/model/build_checks.h"
#include "core/model/kinds/traffic_source.h"
#include "core/model/kinds/zebra.h"
#include "core/model/names.h"
#include "core/physics/scenery.h"
#include "core/roads/itinerary.h"
#include "core/traffic/evidence_checks.h"
#include "core/traffic/ground.h"
#include "core/traffic/inflow.h"
#include "core/traffic/moving_vehicle.h"

namespace muster {
namespace {

using enum Problem::Severity;

std::optional<QString> objectionToControls(const Rows& controls) {
    for (std::size_t row = 1; row < controls.size(); ++row) {
        if (controls[row][Vehicle::Time] <= controls[row - 1][Vehicle::Time]) {
            return Text::tr("row %1 of its controls is no later than the row before").arg(row + 1);
        }
    }
    return std::nullopt;
}

class TrafficChecks {
public:
    TrafficChecks(const Scenario& scenario, const Task& task)
        : scenario_(scenario), local_(scenario.relativeTo(scenario.localOrigin())),
          names_(elementNames(scenario)),
          shared_(std::make_shared<const Street>(Street::of(local_))), street_(*shared_),
          scenery_(local_, task), plan_(local_.bounds()) {
        for (const Problem& problem : street_.problems) {
            if (problem.element) {
                report(problem.severity, problem.code, *problem.element, problem.message);
            } else {
                problems_.push_back(problem);
            }
        }
        const std::vector<std::uint32_t> vehicles = scenario.indicesOf<Vehicle>();
        for (const std::uint32_t element : vehicles) {
            task.throwIfCancelled();
            check(element);
            if (routePoints_ > limits::routePoints) {
                problems_.push_back(
                    {Blocking, "past_limit",
                     Text::tr(
                         "The drivers' routes have more than %1 points in all, which is the limit.")
                         .arg(limits::routePoints)});
                break;
            }
        }
        checkOverlaps(vehicles);
        for (const auto& [element, message] : objectionsToEvidence(local_, scenery_)) {
            report(Warning, "doubtful_evidence", element, message);
        }
        std::ranges::for_each(street_.inlets, std::bind_front(&TrafficChecks::checkSource, this));
    }

    std::vector<Problem> take() { return std::move(problems_); }

    [[nodiscard]] const std::shared_ptr<const Street>& street() const { return shared_; }

private:
    /// Outlines that only touch do not overlap.
    [[nodiscard]] std::vector<OrientedBox> bodiesOf(std::uint32_t element) const {
        std::vector<OrientedBox> bodies = outlinesOf(*local_.elements[element].as<Vehicle>(),
                                                     local_.elements[element].points.front());
        for (OrientedBox& body : bodies) {
            body = body.grown(-1e-3);
        }
        return bodies;
    }

    void checkParking(std::uint32_t element) {
        if (!ground_) {
            ground_.emplace(local_, scenery_, RoadNetwork{});
        }
        MovingVehicle parked(*local_.elements[element].as<Vehicle>(),
                             local_.elements[element].points.front(), crash::particleSpacing);
        parked.standOn(*ground_);
        if (!parked.isStill()) {
            report(
                Warning, "vehicle_rolls_away", element,
                Text::tr("\"%1\" stands on a slope, and will roll away unless its brake holds it.")
                    .arg(names_[element]));
        }
    }

    void report(Problem::Severity severity, const char* code, std::uint32_t element,
                const QString& message) {
        problems_.push_back(
            {severity, code, message, element, scenario_.elements[element].bounds().centre()});
    }

    void check(std::uint32_t element) {
        const Vehicle& vehicle = *local_.elements[element].as<Vehicle>();
        const QString& name = names_[element];
        const std::optional<QString> ofBuild = objectionToBuild(vehicle);
        for (const auto& objection : {ofBuild, objectionToControls(vehicle.controls)}) {
            if (objection) {
                report(Blocking, "invalid_vehicle", element,
                       Text::tr("\"%1\" cannot run: %2.").arg(name, *objection));
            }
        }
        const std::vector<OrientedBox> bodies = bodiesOf(element);
        if (const auto body =
                std::ranges::find_if(bodies, std::bind_front(&Scenery::obstructs, &scenery_));
            body != bodies.end()) {
            report(Blocking, "overlap", element,
                   Text::tr("\"%1\" overlaps \"%2\".")
                       .arg(name, names_[scenery_.elementAt(body->centre)]));
        }
        if (!ofBuild && vehicle.speed == 0 && !vehicle.hasDriver() && vehicle.controls.empty()) {
            checkParking(element);
        }
        try {
            const Itinerary way = vehicle.hasDriver()
                                      ? Itinerary::of(local_.elements[element], street_, plan_)
                                      : Itinerary{};
            routePoints_ += way.line.points().size();
            if (vehicle.hasDriver() && way.pieces.empty() && vehicle.path.empty() &&
                !street_.network.lanes.empty()) {
                report(Warning, "vehicle_off_lane", element,
                       Text::tr("\"%1\" is not on a lane in its direction of travel, so it keeps "
                                "its heading.")
                           .arg(name));
            }
        } catch (const InputError& error) {
            report(Blocking, "route_unreachable", element,
                   Text::tr("The route of \"%1\" is unreachable: %2.").arg(name, error.message()));
        }
    }

    void checkSource(const Inlet& inlet) {
        try {
            Inflow::check(local_.elements[inlet.element], street_.network);
        } catch (const InputError& error) {
            report(Blocking, "invalid_traffic_source", inlet.element,
                   Text::tr("\"%1\" cannot send its vehicles: %2.")
                       .arg(names_[inlet.element], error.message()));
        }
        const std::optional<LanePlace> start =
            street_.network.laneAt(local_.elements[inlet.element].points.front());
        if (start && street_.network.roadOf(start->lane).layer != 0) {
            return;
        }
        for (const Pose& lane : inlet.lanes) {
            const TrafficSource& source = *local_.elements[inlet.element].as<TrafficSource>();
            const Vehicle longest{source.semitrailers > 0            ? VehicleClass::Semitrailer
                                  : source.trucks + source.buses > 0 ? VehicleClass::Bus
                                                                     : VehicleClass::Suv,
                                  degreesOf(lane.forward)};
            if (scenery_.obstructs(longest.footprint({lane.position}))) {
                report(
                    Blocking, "traffic_source_blocked", inlet.element,
                    Text::tr("\"%1\" has no room for its vehicles: something solid is in the way.")
                        .arg(names_[inlet.element]));
                return;
            }
        }
    }

    /// Each is named once, however many it overlaps.
    void checkOverlaps(const std::vector<std::uint32_t>& vehicles) {
        std::vector<std::pair<std::uint32_t, OrientedBox>> bodies;
        std::vector<Box> bounds;
        for (const std::uint32_t element : vehicles) {
            for (const OrientedBox& body : bodiesOf(element)) {
                bodies.emplace_back(element, body);
                bounds.push_back(body.bounds());
            }
        }
        const BoxGrid grid(std::move(bounds), 20);
        std::optional<std::uint32_t> named;
        for (const auto& [element, body] : bodies) {
            for (const std::uint32_t found : grid.overlapping(body.bounds())) {
                if (const auto& [other, theirs] = bodies[found];
                    other < element && named != element && separation(body, theirs) < 0) {
                    report(Blocking, "overlap", element,
                           Text::tr("\"%1\" overlaps \"%2\".").arg(names_[element], names_[other]));
                    named = element;
                }
            }
        }
    }

    const Scenario& scenario_;
    Scenario local_;
    QStringList names_;
    std::shared_ptr<const Street> shared_;
    const Street& street_;
    Scenery scenery_;
    std::optional<Ground> ground_;
    Box plan_;
    std::vector<Problem> problems_;
    std::size_t routePoints_ = 0;
};

} // namespace

std::vector<Problem> checkTraffic(const Scenario& scenario, const Task& task,
                                  std::shared_ptr<const Street>* street) {
    const bool hasStreet = scenario.hasTraffic() || scenario.has<Road>() ||
                           scenario.has<StopLine>() || scenario.has<Zebra>() ||
                           hasEvidence(scenario);
    if (!hasStreet) {
        return {};
    }
    TrafficChecks checks(scenario, task);
    if (street != nullptr) {
        *street = checks.street();
    }
    return checks.take();
}

} // namespace muster
