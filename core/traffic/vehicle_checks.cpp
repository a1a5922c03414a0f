#include "core/traffic/vehicle_checks.h"

#include "core/model/kinds/traffic_source.h"
#include "core/model/kinds/zebra.h"
#include "core/model/names.h"
#include "core/physics/scenery.h"
#include "core/roads/itinerary.h"
#include "core/traffic/inflow.h"

namespace muster {
namespace {

using enum Problem::Severity;

std::optional<QString> objectionToBuild(const VehicleSpec& spec) {
    // In kg/m² of the footprint: far below a quadricycle, and above a laden road train.
    constexpr double lightest = 25;
    constexpr double heaviest = 3000;
    const auto whole = [](double value) { return plainNumber(std::round(value)); };
    const double area = spec.length * spec.width;
    if (spec.mass < lightest * area || spec.mass > heaviest * area) {
        return Text::tr("its mass, %1 kg, is impossible for its size, which allows %2 to %3 kg")
            .arg(plainNumber(spec.mass), whole(lightest * area), whole(heaviest * area));
    }
    if (spec.cgToFront >= spec.length) {
        return Text::tr("its centre of gravity lies behind its body");
    }
    if (spec.cgToFrontAxle > spec.wheelbase - 0.1) {
        return Text::tr("its centre of gravity does not lie between its axles");
    }
    if (spec.cgToFrontAxle > spec.cgToFront || spec.cgToRearAxle() > spec.cgToRear()) {
        return Text::tr("an axle lies outside its body");
    }
    const double ofEvenSlab = spec.mass * squaredLength({spec.length, spec.width}) / 12;
    if (spec.yawInertia < ofEvenSlab / 5 || spec.yawInertia > 3 * ofEvenSlab) {
        return Text::tr("its yaw inertia, %1 kg m², is impossible for its mass and size, which "
                        "allow %2 to %3")
            .arg(plainNumber(spec.yawInertia), whole(ofEvenSlab / 5), whole(3 * ofEvenSlab));
    }
    return std::nullopt;
}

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
                report(problem.severity, *problem.element, problem.message);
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
                    {Blocking,
                     Text::tr(
                         "The drivers' routes have more than %1 points in all, which is the limit.")
                         .arg(limits::routePoints)});
                break;
            }
        }
        checkOverlaps(vehicles);
        std::ranges::for_each(street_.inlets, std::bind_front(&TrafficChecks::checkSource, this));
    }

    std::vector<Problem> take() { return std::move(problems_); }

    [[nodiscard]] const std::shared_ptr<const Street>& street() const { return shared_; }

private:
    /// Outlines that only touch do not overlap.
    [[nodiscard]] OrientedBox bodyOf(std::uint32_t element) const {
        return local_.elements[element].footprint().grown(-1e-3);
    }

    void report(Problem::Severity severity, std::uint32_t element, const QString& message) {
        problems_.push_back(
            {severity, message, element, scenario_.elements[element].bounds().centre()});
    }

    void check(std::uint32_t element) {
        const Vehicle& vehicle = *local_.elements[element].as<Vehicle>();
        const QString& name = names_[element];
        for (const auto& objection :
             {objectionToBuild(VehicleSpec::of(vehicle)), objectionToControls(vehicle.controls)}) {
            if (objection) {
                report(Blocking, element, Text::tr("\"%1\" cannot run: %2.").arg(name, *objection));
            }
        }
        if (scenery_.obstructs(bodyOf(element))) {
            report(Blocking, element,
                   Text::tr("\"%1\" overlaps \"%2\".")
                       .arg(name, names_[scenery_.elementAt(bodyOf(element).centre)]));
        }
        try {
            const Itinerary way = vehicle.hasDriver()
                                      ? Itinerary::of(local_.elements[element], street_, plan_)
                                      : Itinerary{};
            routePoints_ += way.line.points().size();
            if (vehicle.hasDriver() && way.pieces.empty() && vehicle.path.empty() &&
                !street_.network.lanes.empty()) {
                report(
                    Warning, element,
                    Text::tr("\"%1\" is not on a lane that leads its way, so it keeps its heading.")
                        .arg(name));
            }
        } catch (const InputError& error) {
            report(Blocking, element,
                   Text::tr("The route of \"%1\" is unreachable: %2.").arg(name, error.message()));
        }
    }

    void checkSource(const Inlet& inlet) {
        try {
            Inflow::check(local_.elements[inlet.element], street_.network);
        } catch (const InputError& error) {
            report(Blocking, inlet.element,
                   Text::tr("\"%1\" cannot send its vehicles: %2.")
                       .arg(names_[inlet.element], error.message()));
        }
        const std::optional<LanePlace> start =
            street_.network.laneAt(local_.elements[inlet.element].points.front());
        if (start && street_.network.roadOf(start->lane).layer != 0) {
            return;
        }
        for (const Pose& lane : inlet.lanes) {
            const bool hasLongOnes = local_.elements[inlet.element].as<TrafficSource>()->trucks +
                                         local_.elements[inlet.element].as<TrafficSource>()->buses >
                                     0;
            if (scenery_.obstructs(
                    VehicleSpec::of({hasLongOnes ? VehicleClass::Bus : VehicleClass::Suv})
                        .outlineAt(lane))) {
                report(
                    Blocking, inlet.element,
                    Text::tr("\"%1\" has no room for its vehicles: something solid is in the way.")
                        .arg(names_[inlet.element]));
                return;
            }
        }
    }

    /// Each is named once, however many it overlaps.
    void checkOverlaps(const std::vector<std::uint32_t>& vehicles) {
        std::vector<Box> bounds(vehicles.size());
        std::ranges::transform(vehicles, bounds.begin(),
                               [this](std::uint32_t element) { return bodyOf(element).bounds(); });
        const BoxGrid grid(bounds, 20);
        for (std::uint32_t index = 0; index < vehicles.size(); ++index) {
            for (const std::uint32_t other : grid.overlapping(bounds[index])) {
                if (other < index &&
                    separation(bodyOf(vehicles[index]), bodyOf(vehicles[other])) < 0) {
                    report(Blocking, vehicles[index],
                           Text::tr("\"%1\" overlaps \"%2\".")
                               .arg(names_[vehicles[index]], names_[vehicles[other]]));
                    break;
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
    Box plan_;
    std::vector<Problem> problems_;
    std::size_t routePoints_ = 0;
};

} // namespace

std::vector<Problem> checkTraffic(const Scenario& scenario, const Task& task,
                                  std::shared_ptr<const Street>* street) {
    const bool hasStreet = scenario.hasTraffic() || scenario.has<Road>() ||
                           scenario.has<StopLine>() || scenario.has<Zebra>();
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
