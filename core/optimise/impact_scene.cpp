#include "core/optimise/impact_scene.h"

#include "core/model/names.h"
#include "core/model/training_checks.h"
#include "core/simulation/run.h"
#include "core/simulation/validation.h"
#include "core/systems/crowd/crowd_record.h"
#include "core/systems/traffic/vehicle_reader.h"
#include "core/traffic/evidence_checks.h"

#include <set>

namespace muster {
namespace {

constexpr std::size_t mostWitnesses = 4;

/// The vehicles and the people that the evidence names, ascending.
std::vector<std::uint32_t> subjectsOf(const Scenario& scenario, const Task& task) {
    if (!hasEvidence(scenario)) {
        throw InputError(Text::tr("A reconstruction needs evidence, and there is none. Add a "
                                  "\"rest\" for each vehicle where it was found."));
    }
    const Scenario local = scenario.relativeTo(scenario.localOrigin());
    if (const auto objections = objectionsToEvidence(local, Scenery(local, task));
        !objections.empty()) {
        throw InputError(objections.front().second);
    }
    const QStringList names = elementNames(scenario);
    std::set<std::uint32_t> subjects;
    for (const Element& evidence : scenario.elements | std::views::filter(isEvidence)) {
        subjects.insert(static_cast<std::uint32_t>(names.indexOf(subjectOf(evidence))));
    }
    return {subjects.begin(), subjects.end()};
}

double gapBetween(const Element& vehicle, const Element& other) {
    const std::vector<OrientedBox> others =
        other.is<Vehicle>() ? outlinesOf(*other.as<Vehicle>(), other.points.front())
                            : std::vector{OrientedBox{other.points.front(), {1, 0}, {}}};
    double gap = Box::far;
    for (const OrientedBox& own : outlinesOf(*vehicle.as<Vehicle>(), vehicle.points.front())) {
        for (const OrientedBox& theirs : others) {
            gap = std::min(gap, distance(own, theirs));
        }
    }
    return gap;
}

constexpr double nearlyTouching = 1;

bool isAtImpact(const Scenario& scenario, const std::vector<std::uint32_t>& subjects) {
    const std::vector<std::uint32_t> vehicles = scenario.indicesOf<Vehicle>();
    return std::ranges::all_of(subjects, [&](std::uint32_t subject) {
        return std::ranges::any_of(vehicles, [&](std::uint32_t other) {
            return other != subject && gapBetween(scenario.elements[other],
                                                  scenario.elements[subject]) < nearlyTouching;
        });
    });
}

/// A driver holds the wheel still, and brakes once they have reacted, unless they brake already.
void takeOverAt(double time, const VehicleSample& motion, Vehicle& vehicle) {
    Rows later;
    for (std::vector<double> row : vehicle.controls) {
        row[Vehicle::Time] = std::max(0.0, rounded(row[Vehicle::Time] - time, 3));
        if (row[Vehicle::Time] == 0) {
            later.assign(1, row);
        } else {
            later.push_back(row);
        }
    }
    if (vehicle.hasDriver() && later.empty()) {
        const double steer = std::clamp(rounded(motion.steer / radiansPerDegree, 1), -45.0, 45.0);
        const bool brakes = motion.intent == Intent::Emergency || vehicle.reaction == 0;
        later.push_back({0, steer, brakes ? 1 : vehicle.brake, 0});
        if (!brakes) {
            later.push_back({vehicle.reaction, steer, 1, 0});
        }
    }
    vehicle.controls = std::move(later);
    vehicle.route = Route::None;
    vehicle.destination.clear();
    vehicle.path.clear();
}

/// The run as it is drawn, as far as it concerns the subjects of the evidence.
class Rehearsal {
public:
    Rehearsal(const Scenario& scenario, const std::vector<std::uint32_t>& subjects,
              const Task& task)
        : recording_(std::make_shared<const Scenario>(scenario)) {
        if (isAtImpact(scenario, subjects)) {
            return;
        }
        constexpr double longestApproach = 120;
        run(recording_, {.stopAt = longestApproach}, task);
        std::ranges::copy_if(eventsOf(recording_).impacts, std::back_inserter(impacts_),
                             [&](const Impact& impact) {
                                 return std::ranges::any_of(impact.parties, [&](Party party) {
                                     return party.type != Party::Type::Scenery &&
                                            std::ranges::binary_search(subjects, elementOf(party));
                                 });
                             });
        std::ranges::stable_sort(impacts_, {}, &Impact::time);
        if (impacts_.empty() && std::ranges::count_if(subjects, [&](std::uint32_t each) {
                                    return scenario.elements[each].is<Vehicle>();
                                }) > 1) {
            throw InputError(
                Text::tr("The vehicles do not collide as they are drawn. Place them at the point "
                         "of impact, almost touching, or give them speeds at which they meet."));
        }
    }

    [[nodiscard]] const Recording& recording() const { return recording_; }
    [[nodiscard]] const std::vector<Impact>& impacts() const { return impacts_; }
    [[nodiscard]] std::uint32_t elementOf(Party party) const {
        return party.type == Party::Type::Person ? walkersOf(recording_)[party.index].element
                                                 : vehicleElementsOf(recording_)[party.index];
    }
    /// Long enough before the first impact that no outlines overlap.
    [[nodiscard]] double start() const {
        return impacts_.empty()
                   ? 0
                   : std::max(0.0, rounded(impacts_.front().time - 0.002 -
                                               0.02 / std::max(impacts_.front().closingSpeed, 0.1),
                                           3));
    }

private:
    Recording recording_;
    std::vector<Impact> impacts_;
};

void placeVehicles(ImpactScene& scene, const Rehearsal& rehearsal) {
    const double time = rehearsal.start();
    const std::vector<std::uint32_t> drawn = scene.scenario.indicesOf<Vehicle>();
    const std::vector<VehicleState> states =
        time > 0 ? VehicleReader(rehearsal.recording()).vehiclesAt(time)
                 : std::vector<VehicleState>{};
    for (std::uint32_t index = 0; index < drawn.size(); ++index) {
        Element& element = scene.scenario.elements[drawn[index]];
        Vehicle& vehicle = *element.as<Vehicle>();
        const auto state = std::ranges::find(states, index, &VehicleState::vehicle);
        const bool isHit = rehearsal.impacts().empty() ||
                           std::ranges::count(rehearsal.impacts().front().parties,
                                              Party{Party::Type::Vehicle, index}) > 0;
        if (std::ranges::count(scene.witnesses, drawn[index]) == 0 && !isHit &&
            (vehicle.hasDriver() || (time > 0 && state == states.end()))) {
            continue;
        }
        if (state != states.end()) {
            element.points = {rounded(state->motion.position, 3)};
            vehicle.heading = rounded(state->motion.heading(), 2);
            vehicle.speed = rounded(length(state->motion.velocity), 2);
            vehicle.trailerAngle =
                std::clamp(rounded(state->motion.trailerAngle / radiansPerDegree, 2), -90.0, 90.0);
        }
        takeOverAt(time, state != states.end() ? state->motion : VehicleSample{}, vehicle);
        // Whoever braked up to the impact is taken to go on, unless the file says otherwise.
        if (scene.brakingWayOf(drawn[index]) && vehicle.brake == 0 && vehicle.controls.empty()) {
            vehicle.brake = 1;
        }
        scene.vehicles.push_back(drawn[index]);
    }
}

/// Each stands where they were struck. One of a crowd becomes a person of their own.
void placePeople(ImpactScene& scene, const Rehearsal& rehearsal,
                 const std::vector<std::uint32_t>& subjects) {
    std::vector<Element>& elements = scene.scenario.elements;
    std::set<std::uint32_t> people;
    std::set<Party> placed;
    for (const Impact& impact : rehearsal.impacts()) {
        if (const Party party = impact.parties[1];
            party.type == Party::Type::Person && placed.insert(party).second) {
            const Walker& walker = walkersOf(rehearsal.recording())[party.index];
            if (!elements[walker.element].is<Person>()) {
                elements.push_back({Person{}, {{}}});
            }
            const auto index = elements[walker.element].is<Person>()
                                   ? walker.element
                                   : static_cast<std::uint32_t>(elements.size() - 1);
            elements[index].points = {rounded(impact.place + rehearsal.recording().origin(), 3)};
            elements[index].as<Person>()->type = walker.type;
            people.insert(index);
        }
    }
    for (const std::uint32_t person : scene.scenario.indicesOf<Person>()) {
        const auto isNear = [&](std::uint32_t vehicle) {
            return gapBetween(elements[vehicle], elements[person]) < 3 * nearlyTouching;
        };
        if (elements[person].level == 0 &&
            (std::ranges::binary_search(subjects, person) ||
             (rehearsal.start() < 0.1 && std::ranges::any_of(scene.vehicles, isNear)))) {
            people.insert(person);
        }
    }
    scene.people = {people.begin(), people.end()};
}

/// The vehicle that strikes a person, as it is drawn.
std::uint32_t strikerOf(std::uint32_t person, const Scenario& scenario,
                        const Rehearsal& rehearsal) {
    for (const Impact& impact : rehearsal.impacts()) {
        if (impact.parties[1].type == Party::Type::Person &&
            rehearsal.elementOf(impact.parties[1]) == person &&
            scenario.elements[rehearsal.elementOf(impact.parties[0])].is<Vehicle>()) {
            return rehearsal.elementOf(impact.parties[0]);
        }
    }
    const std::vector<std::uint32_t> vehicles = scenario.indicesOf<Vehicle>();
    const auto gapTo = [&](std::uint32_t vehicle) {
        return gapBetween(scenario.elements[vehicle], scenario.elements[person]);
    };
    const auto nearest = std::ranges::min_element(vehicles, {}, gapTo);
    if (nearest == vehicles.end() || gapTo(*nearest) > nearlyTouching) {
        throw InputError(Text::tr("No vehicle strikes \"%1\" as it is drawn. Place both at the "
                                  "point of impact, almost touching.")
                             .arg(elementNames(scenario)[person]));
    }
    return *nearest;
}

} // namespace

ImpactScene ImpactScene::of(const Scenario& scenario, const Task& task) {
    requireNoManoeuvres(scenario);
    const std::vector<std::uint32_t> subjects = subjectsOf(scenario, task);
    Validation::of(scenario, task).requireRunnable();
    const Rehearsal rehearsal(scenario, subjects, task);
    std::set<std::uint32_t> witnesses;
    for (const std::uint32_t subject : subjects) {
        witnesses.insert(scenario.elements[subject].is<Vehicle>()
                             ? subject
                             : strikerOf(subject, scenario, rehearsal));
    }
    if (witnesses.size() > mostWitnesses) {
        throw InputError(Text::tr("A reconstruction finds the speeds of up to %1 vehicles, but the "
                                  "evidence refers to %2.")
                             .arg(mostWitnesses)
                             .arg(witnesses.size()));
    }
    ImpactScene scene{scenario, {}, {witnesses.begin(), witnesses.end()}};
    placeVehicles(scene, rehearsal);
    placePeople(scene, rehearsal, subjects);
    return scene;
}

std::vector<const Element*> ImpactScene::allEvidenceOf(std::uint32_t subject) const {
    const QString name = elementNames(scenario)[subject];
    std::vector<const Element*> found;
    for (const Element& evidence : scenario.elements | std::views::filter(isEvidence)) {
        if (subjectOf(evidence) == name) {
            found.push_back(&evidence);
        }
    }
    return found;
}

/// To the front axle, whose marks come first.
std::optional<double> ImpactScene::brakingWayOf(std::uint32_t vehicle) const {
    const Element& element = scenario.elements[vehicle];
    const Vec2 axle =
        element.points.front() + unitAt(element.as<Vehicle>()->heading) *
                                     VehicleSpec::of(*element.as<Vehicle>()).cgToFrontAxle;
    std::optional<double> longest;
    for (const Element* mark : evidenceOf<RoadMark>(vehicle)) {
        if (mark->as<RoadMark>()->type == RoadMark::Type::Braking) {
            const Polyline line(mark->points);
            const double beyond = dot(axle - line.points().back(), line.directionAt(line.length()));
            longest = std::max(longest.value_or(0),
                               beyond > 0 ? line.length() + beyond : line.footOf(axle).along);
        }
    }
    return longest;
}

} // namespace muster
