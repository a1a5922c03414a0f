#include "core/optimise/crash_trials.h"

#include "core/model/kinds/evidence.h"
#include "core/model/kinds/grip_patch.h"
#include "core/model/kinds/traffic_source.h"

namespace muster {
namespace {

TrafficSite siteOf(const Scenario& scenario, Vec2 origin, const Task& task) {
    Scenario local = scenario.relativeTo(origin);
    std::erase_if(local.elements, [](const Element& element) {
        return element.is<Vehicle>() || element.is<TrafficSource>() || element.is<Occupants>() ||
               element.isAnnotation();
    });
    TrafficSite site = TrafficSite::of(std::move(local), task);
    site.street = std::make_shared<const Street>(Street::of({}));
    return site;
}

void scaleStiffness(Vehicle& vehicle, double factor) {
    const VehicleSpec spec = VehicleSpec::of(vehicle);
    const auto scaled = [factor](double value, const TableColumn& column) {
        return std::clamp(std::round(value * factor), column.min, column.max);
    };
    for (std::size_t face = 0; face < spec.stiffness.size(); ++face) {
        vehicle.stiffness.at(face) = {
            scaled(spec.stiffness.at(face).a, Vehicle::stiffnessColumns[0]),
            scaled(spec.stiffness.at(face).b, Vehicle::stiffnessColumns[1])};
    }
}

void steerBy(Vehicle& vehicle, double degrees) {
    if (vehicle.controls.empty()) {
        vehicle.controls = {{0, 0, vehicle.brake, 0}};
    }
    const TableColumn& column = Vehicle::controlColumns[Vehicle::Steer];
    for (std::vector<double>& row : vehicle.controls) {
        row[Vehicle::Steer] =
            std::clamp(rounded(row[Vehicle::Steer] + degrees, 3), column.min, column.max);
    }
}

void noteImpacts(std::vector<Impact> impacts, Aftermath& aftermath) {
    std::ranges::stable_sort(impacts, {}, &Impact::time);
    for (const Impact& impact : impacts) {
        for (std::size_t side = 0; side < impact.parties.size(); ++side) {
            const auto [type, index] = impact.parties.at(side);
            if (type == Party::Type::Vehicle) {
                Aftermath::Wreck& wreck = aftermath.wrecks[index];
                wreck.speed = wreck.effects.empty() ? impact.effects.at(side).speed : wreck.speed;
                wreck.effects.push_back(impact.effects.at(side));
            } else if (type == Party::Type::Person &&
                       aftermath.people[index].trajectory == Trajectory::Unknown) {
                aftermath.people[index].trajectory = impact.trajectory;
            }
        }
    }
}

} // namespace

CrashTrials::CrashTrials(const ImpactScene& scene, const Task& task)
    : scene_(scene), origin_(scene.scenario.localOrigin()), evidence_(scene, origin_),
      site_(siteOf(scene.scenario, origin_, task)) {
    for (const std::uint32_t vehicle : scene.vehicles) {
        vehicles_.push_back(scene.scenario.elements[vehicle].moved(Vec2{} - origin_));
    }
    for (const std::uint32_t index : scene.people) {
        const Element& person = scene.scenario.elements[index];
        people_.push_back({static_cast<std::uint32_t>(people_.size()),
                           person.points.front() - origin_,
                           {},
                           {},
                           Stature::of(scene.scenario, person, person.as<Person>()->type)});
    }
    addParameters();
}

void CrashTrials::addParameters() {
    using enum Parameter::Kind;
    const bool hasCrush = std::ranges::any_of(scene_.scenario.elements, [](const Element& element) {
        return element.is<RestPosition>() && element.as<RestPosition>()->hasCrush();
    });
    const auto addIf = [this](bool isVaried, Parameter parameter) {
        if (isVaried) {
            parameters_.push_back(parameter);
        }
    };
    for (const std::uint32_t witness : scene_.witnesses) {
        const auto index = static_cast<std::size_t>(std::ranges::find(scene_.vehicles, witness) -
                                                    scene_.vehicles.begin());
        const Vehicle& vehicle = *vehicles_[index].as<Vehicle>();
        const std::vector<const Element*> rests = scene_.evidenceOf<RestPosition>(witness);
        const bool isBrakingKnown =
            rests.empty() || rests.front()->as<RestPosition>()->brakingKnown;
        const bool isLocked = isBrakingKnown && vehicle.controls.empty() && vehicle.brake >= 1;
        addIf(true, {Speed, index});
        addIf(!isBrakingKnown, {Brake, index});
        addIf(vehicle.positionTolerance > 0, {Along, index});
        addIf(vehicle.positionTolerance > 0, {Across, index});
        addIf(vehicle.headingTolerance > 0, {Heading, index});
        addIf(!isLocked && vehicle.steeringTolerance > 0 && !isTwoWheeler(vehicle.vehicleClass),
              {Steering, index});
        addIf(hasCrush && vehicle.stiffnessTolerance > 1, {Stiffness, index});
        for (std::size_t wheel = 0; wheel < Vehicle::wheelDrags.size(); ++wheel) {
            addIf(!isLocked && vehicle.dragTolerance > 1 && !isTwoWheeler(vehicle.vehicleClass),
                  {Drag, index, wheel});
        }
    }
    addIf(scene_.scenario.settings.frictionTolerance > 0, {Grip});
    std::ranges::stable_sort(parameters_, {}, &Parameter::kind);
    freeCount_ = static_cast<std::size_t>(std::ranges::count_if(
        parameters_, [](const Parameter& each) { return each.kind <= Brake; }));
}

double CrashTrials::gripShareOf(const Guess& guess) const {
    return parameters_[guess.values.size() - 1].kind == Parameter::Kind::Grip
               ? rounded(1 + guess.values.back() * scene_.scenario.settings.frictionTolerance, 3)
               : 1;
}

double CrashTrials::brakingFactorOf(std::size_t vehicle, const Guess& guess) const {
    constexpr int spots = 10;
    const Element& element = vehicles_[vehicle];
    const Vehicle& settings = *element.as<Vehicle>();
    const VehicleSpec spec = VehicleSpec::of(settings);
    const Vec2 forward = unitAt(settings.heading);
    const double way = scene_.brakingWayOf(scene_.vehicles[vehicle]).value_or(0);
    const double most =
        spec.isTwoWheeler() && settings.abs ? spec.cgToFrontAxle / spec.cgHeight : Box::far;
    double factor = 0;
    for (int spot = 0; spot < spots; ++spot) {
        const Vec2 place = element.points.front() - forward * (way * (spot + 0.5) / spots);
        factor += (std::min(most, gripShareOf(guess) * ground().gripAt(place)) +
                   dot(ground().slopeAt(place), forward)) /
                  spots;
    }
    return std::max(factor, 0.0);
}

bool CrashTrials::overlaps(const std::vector<Element>& vehicles) const {
    constexpr double gap = 0.002;
    std::vector<OrientedBox> others;
    for (const Element& vehicle : vehicles) {
        const std::vector<OrientedBox> own =
            outlinesOf(*vehicle.as<Vehicle>(), vehicle.points.front());
        for (const OrientedBox& box : own) {
            if (site_.world->scenery.obstructs(box.grown(-gap / 4)) ||
                std::ranges::any_of(
                    others,
                    [&](const OrientedBox& other) { return separation(box, other) < -gap / 2; }) ||
                std::ranges::any_of(people_, [&](const Pedestrian& person) {
                    return distance(box.closestTo(person.position), person.position) <
                           body::radius - gap;
                })) {
                return true;
            }
        }
        others.insert(others.end(), own.begin(), own.end());
    }
    return false;
}

std::vector<Element> CrashTrials::vehiclesWith(const Guess& guess) const {
    using enum Parameter::Kind;
    std::vector<Element> vehicles = vehicles_;
    for (std::size_t i = 0; i < guess.values.size(); ++i) {
        const auto [kind, index, wheel] = parameters_[i];
        const double value = guess.values[i];
        Vehicle& vehicle = *vehicles[index].as<Vehicle>();
        if (kind == Speed) {
            vehicle.speed = rounded(value, 3);
        } else if (kind == Brake) {
            vehicle.brake = rounded(value, 3);
            vehicle.controls.clear();
        } else if (kind == Along || kind == Across) {
            Vec2& position = vehicles[index].points.front();
            position = position + unitAt(vehicle.heading + (kind == Along ? 0 : 90)) *
                                      (value * vehicle.positionTolerance);
        } else if (kind == Heading) {
            vehicle.heading =
                rounded(std::remainder(vehicle.heading + value * vehicle.headingTolerance, 360), 3);
        } else if (kind == Steering) {
            steerBy(vehicle, value * vehicle.steeringTolerance);
        } else if (kind == Stiffness) {
            scaleStiffness(vehicle, std::pow(vehicle.stiffnessTolerance, value));
        } else if (kind == Drag) {
            const double whole = (rollingDrag + guess.drags[index].at(wheel)) *
                                 std::pow(vehicle.dragTolerance, value);
            vehicle.*Vehicle::wheelDrags.at(wheel) =
                rounded(std::clamp(whole - rollingDrag, 0.0, 1.0), 4);
        }
    }
    // Where that makes outlines overlap, the scene starts a little earlier.
    constexpr double earlier = 0.004;
    constexpr int mostSteps = 150;
    int steps = 0;
    for (; steps < mostSteps && overlaps(vehicles); ++steps) {
        for (Element& element : vehicles) {
            element.points.front() =
                element.points.front() -
                unitAt(element.as<Vehicle>()->heading) * (earlier * element.as<Vehicle>()->speed);
        }
    }
    for (std::size_t index = 0; index < vehicles.size(); ++index) {
        vehicles[index].points = {rounded(vehicles[index].points.front(), 4)};
        if (steps == mostSteps) {
            vehicles[index].points = vehicles_[index].points;
            vehicles[index].as<Vehicle>()->heading = vehicles_[index].as<Vehicle>()->heading;
        }
    }
    return vehicles;
}

Scenario CrashTrials::scenarioWith(const Guess& guess) const {
    Scenario scenario = scene_.scenario;
    const std::vector<Element> vehicles = vehiclesWith(guess);
    for (std::size_t index = 0; index < vehicles.size(); ++index) {
        Element& element = scenario.elements[scene_.vehicles[index]];
        element.details = vehicles[index].details;
        element.points = {rounded(vehicles[index].points.front() + origin_, 4)};
    }
    if (const double share = gripShareOf(guess); share != 1) {
        const auto scaled = [share](double grip) {
            return std::min(limits::friction, rounded(share * grip, 6));
        };
        scenario.settings.friction = scaled(scenario.settings.grip());
        for (const std::uint32_t patch : scenario.indicesOf<GripPatch>()) {
            double& friction = scenario.elements[patch].as<GripPatch>()->friction;
            friction = scaled(friction);
        }
    }
    return scenario;
}

Aftermath CrashTrials::simulate(std::vector<Element> vehicles, double gripShare) const {
    constexpr double longestRunOut = 120;
    TrafficSite site = site_;
    site.ground = site.ground.withGrip(gripShare);
    TrafficModel traffic(
        site, std::make_shared<const Scenario>(Scenario{{.title = {}}, std::move(vehicles)}));
    Aftermath aftermath{std::vector<Aftermath::Wreck>(vehicles_.size())};
    std::vector<Pedestrian> standing = people_;
    for (bool goesOn = true; goesOn;) {
        goesOn = !traffic.isOver() && traffic.time() < longestRunOut;
        for (std::size_t index = 0; index < vehicles_.size(); ++index) {
            aftermath.wrecks[index].path.push_back(traffic.vehicles()[index].body.pose());
            goesOn = goesOn && !evidence_.isLost(index, traffic.vehicles()[index].body.position);
        }
        if (goesOn) {
            traffic.step(standing);
        }
        std::erase_if(standing, [&](const Pedestrian& person) {
            return std::ranges::count(traffic.casualties(),
                                      Party{Party::Type::Person, person.person},
                                      &Casualty::party) > 0;
        });
    }
    traffic.finish();
    for (std::size_t index = 0; index < vehicles_.size(); ++index) {
        const MovingVehicle& vehicle = traffic.vehicles()[index];
        Aftermath::Wreck& wreck = aftermath.wrecks[index];
        wreck.speed = vehicle.settings.speed;
        wreck.turn = vehicle.body.angle - vehicle.settings.heading * radiansPerDegree;
        wreck.drags = vehicle.tyres.drags();
        wreck.isOverturned = vehicle.sampleAt(traffic.time()).hasOverturned();
        wreck.rider = vehicle.rider ? std::optional(vehicle.rider->flat()) : std::nullopt;
    }
    for (const Pedestrian& person : people_) {
        const auto casualty = std::ranges::find(
            traffic.casualties(), Party{Party::Type::Person, person.person}, &Casualty::party);
        aftermath.people.push_back(
            {casualty != traffic.casualties().end() ? casualty->position : person.position});
    }
    noteImpacts(traffic.takeEvents().impacts, aftermath);
    return aftermath;
}

CrashTrials::Trial CrashTrials::attempt(const Guess& guess) const {
    Trial trial{guess, simulate(vehiclesWith(guess), gripShareOf(guess)), {}};
    trial.comparison = evidence_.compare(trial.aftermath);
    for (Aftermath::Wreck& wreck : trial.aftermath.wrecks) {
        // A search keeps many trials.
        wreck.path = {wreck.path.front(), wreck.path.back()};
    }
    for (const std::span<const double> parts : {std::span<const double>(trial.comparison.residuals),
                                                std::span(guess.values).subspan(freeCount_)}) {
        for (const double part : parts) {
            trial.misfit += part * part;
        }
    }
    return trial;
}

} // namespace muster
