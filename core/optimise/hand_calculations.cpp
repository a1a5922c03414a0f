#include "core/optimise/hand_calculations.h"

#include "core/model/kinds/evidence.h"
#include "core/model/names.h"

namespace muster {
namespace {

using Method = HandCalculation::Method;

/// As CRASH3 has it, for depths at even steps over a width.
double crushEnergyOf(std::span<const double> depths, double width, Stiffness stiffness) {
    const auto [a, b] = stiffness;
    double energy = 0;
    for (std::size_t i = 1; i < depths.size(); ++i) {
        const double from = depths[i - 1];
        const double to = depths[i];
        energy +=
            a * (from + to) / 2 + b * (from * from + from * to + to * to) / 6 + a * a / (2 * b);
    }
    return energy * width / static_cast<double>(depths.size() - 1);
}

class Calculator {
public:
    Calculator(const ImpactScene& scene, const CrashTrials& crash, const CrashTrials::Trial& best)
        : scene_(scene), crash_(crash), fitted_(crash.scenarioWith(best.guess)),
          names_(elementNames(scene.scenario)) {
        std::vector<Side> sides;
        for (const std::uint32_t witness : scene.witnesses) {
            const auto index = static_cast<std::size_t>(std::ranges::find(scene.vehicles, witness) -
                                                        scene.vehicles.begin());
            Side& side = sides.emplace_back(
                Side{witness, scene.scenario.elements[witness], best.aftermath.wrecks[index]});
            for (const Element* rest : scene.evidenceOf<RestPosition>(witness)) {
                addRunOut(side, *rest);
                addCrush(side, *rest->as<RestPosition>());
            }
            if (const std::optional<double> way = scene.brakingWayOf(witness)) {
                const double factor = crash.brakingFactorOf(index, best.guess);
                results_.push_back(
                    {Method::Braking,
                     names_[witness],
                     std::sqrt(std::pow(side.wreck.speed, 2) + 2 * factor * gravity * *way),
                     "√(v² + 2 f g d)",
                     {{"v", side.wreck.speed}, {"f", factor}, {"d", *way}}});
            }
            addThrow(witness, Trajectory::Unknown);
        }
        if (sides.size() == 2) {
            addMomentum(sides[0], sides[1]);
        }
        for (std::size_t person = 0; person < scene.people.size(); ++person) {
            addThrow(scene.people[person], best.aftermath.people[person].trajectory);
        }
    }

    std::vector<HandCalculation> take() { return std::move(results_); }

private:
    struct Side {
        std::uint32_t index;
        const Element& element;
        const Aftermath::Wreck& wreck;
        /// Just after the impact.
        std::optional<Vec2> momentum{};
        std::optional<double> crushEnergy{};

        [[nodiscard]] const Vehicle& vehicle() const { return *element.as<Vehicle>(); }
    };

    /// A wheel drags fully as far as it points across the path, while the vehicle turns evenly.
    [[nodiscard]] double dragFactorOf(const Side& side, Vec2 middle, Vec2 way) const {
        constexpr int stages = 20;
        const Vehicle& fitted = *fitted_.elements[side.index].as<Vehicle>();
        const Vec2 spot = middle - scene_.scenario.localOrigin();
        const double grip = crash_.ground().gripAt(spot);
        const double slope = dot(crash_.ground().slopeAt(spot), way);
        if (isTwoWheeler(fitted.vehicleClass)) {
            return slidingFrictionOn(grip, VehicleSpec::of(fitted).slidingFriction) + slope;
        }
        const double brake =
            fitted.controls.empty() ? fitted.brake : fitted.controls.back()[Vehicle::Brake];
        double factor = slope;
        for (int stage = 0; stage < stages; ++stage) {
            const Vec2 heading = unitAt(fitted.heading + side.wreck.turn / radiansPerDegree *
                                                             (stage + 0.5) / stages);
            for (const double drag : side.wreck.drags) {
                factor += std::lerp(std::min(grip, brake + rollingDrag + drag), grip,
                                    std::pow(cross(heading, way), 2)) /
                          (4 * stages);
            }
        }
        return factor;
    }

    void addRunOut(Side& side, const Element& rest) {
        if (!rest.as<RestPosition>()->isAtRest) {
            return;
        }
        const Segment path{side.element.points.front(), rest.points.front()};
        const double factor = std::max(0.0, dragFactorOf(side, path.at(0.5), path.direction()));
        const double speed = std::sqrt(2 * factor * gravity * path.length());
        side.momentum = path.direction() * (speed * massOf(side.vehicle()));
        Vec2 after{side.wreck.speed, 0};
        after = after + (side.wreck.effects.empty() ? Vec2{} : side.wreck.effects.front().deltaV);
        results_.push_back({Method::RunOut,
                            names_[side.index],
                            speed,
                            "√(2 f g d)",
                            {{"f", factor}, {"d", path.length()}},
                            length(after)});
        // A rider slides on by themselves.
        if (const double rider = VehicleSpec::of(side.vehicle()).riderMass; rider > 0) {
            for (const Element* lying : scene_.evidenceOf<PersonRest>(side.index)) {
                const Vec2 thrown = lying->points.front() - path.a;
                side.momentum = *side.momentum + (unit(thrown) * leastThrowSpeed(length(thrown)) -
                                                  path.direction() * speed) *
                                                     rider;
            }
        }
    }

    /// With only the deepest dent to go by, the damage has the shape that it has in the best fit.
    void addCrush(Side& side, const RestPosition& rest) {
        const auto hardest = std::ranges::max_element(
            side.wreck.effects, {}, [](const ImpactEffect& each) { return each.crush.residual; });
        const bool isDented = hardest != side.wreck.effects.end() && hardest->crush.residual > 0;
        std::vector<double> depths;
        for (const std::vector<double>& row : rest.crushProfile) {
            depths.push_back(row.front());
        }
        if (depths.empty() && rest.crush && isDented) {
            for (const double depth : hardest->crush.profile) {
                depths.push_back(depth * *rest.crush / hardest->crush.residual);
            }
        }
        if (depths.empty()) {
            return;
        }
        const Face face = rest.crushProfile.empty() ? hardest->crush.face : rest.crushFace;
        const double width =
            rest.crushProfile.empty() ? hardest->crush.width : rest.crushWidth.value_or(0);
        const VehicleSpec spec = VehicleSpec::of(side.vehicle());
        const Stiffness stiffness = spec.stiffnessOf(face);
        const double mass = massOf(side.vehicle()) - spec.riderMass;
        side.crushEnergy = crushEnergyOf(depths, width, stiffness);
        results_.push_back({Method::CrushEnergy,
                            names_[side.index],
                            std::sqrt(2 * *side.crushEnergy / mass),
                            "√(2 E / m), E = ∫ (A c + B c² / 2 + A² / 2 B) dw",
                            {{"E", *side.crushEnergy},
                             {"m", mass},
                             {"A", stiffness.a},
                             {"B", stiffness.b},
                             {"w", width}},
                            isDented ? hardest->ees : std::nullopt});
    }

    /// Two that meet in line share one equation, and the crush gives the other.
    void addMomentum(const Side& a, const Side& b) {
        constexpr double inLine = 0.3;
        const std::array masses{massOf(a.vehicle()), massOf(b.vehicle())};
        const std::array ways{unitAt(a.vehicle().heading), unitAt(b.vehicle().heading)};
        std::optional<double> closing;
        if (a.crushEnergy && b.crushEnergy) {
            const double energy = *a.crushEnergy + *b.crushEnergy;
            closing = std::sqrt(2 * energy * (1 / masses[0] + 1 / masses[1]));
            results_.push_back({Method::ClosingSpeed,
                                names_[a.index] + ", " + names_[b.index],
                                *closing,
                                "√(2 E (1 / m1 + 1 / m2))",
                                {{"E", energy}, {"m1", masses[0]}, {"m2", masses[1]}},
                                distance(ways[0] * a.wreck.speed, ways[1] * b.wreck.speed)});
        }
        const double sine = cross(ways[0], ways[1]);
        if (!a.momentum || !b.momentum || (std::abs(sine) < inLine && !closing)) {
            return;
        }
        const Vec2 total = *a.momentum + *b.momentum;
        for (const std::size_t own : {0U, 1U}) {
            const Side& side = own == 0 ? a : b;
            const Side& other = own == 0 ? b : a;
            HandCalculation& result =
                results_.emplace_back(HandCalculation{.method = Method::Momentum,
                                                      .subject = names_[side.index],
                                                      .simulated = side.wreck.speed});
            if (std::abs(sine) >= inLine) {
                const double across = cross(total, ways.at(1 - own));
                const double crossing = cross(ways.at(own), ways.at(1 - own));
                result.speed = across / (masses.at(own) * crossing);
                result.formula = "p / (m sin α)";
                result.inputs = {{"p", across * std::copysign(1.0, crossing)},
                                 {"m", masses.at(own)},
                                 {"sin α", std::abs(crossing)}};
                continue;
            }
            const double along = dot(total, ways.at(own));
            const double gain = std::copysign(
                *closing,
                dot(other.element.points.front() - side.element.points.front(), ways.at(own)));
            result.speed = (along + masses.at(1 - own) * gain) / (masses[0] + masses[1]);
            result.formula = "(p + m2 c) / (m1 + m2)";
            result.inputs = {
                {"p", along}, {"c", gain}, {"m1", masses.at(own)}, {"m2", masses.at(1 - own)}};
        }
    }

    [[nodiscard]] double bodyFriction() const {
        return slidingFrictionOn(scene_.scenario.settings.grip(), Casualties::friction);
    }
    [[nodiscard]] double leastThrowSpeed(double way) const {
        return std::sqrt(2 * bodyFriction() * gravity * way) / std::hypot(1, bodyFriction());
    }

    void addThrow(std::uint32_t subject, Trajectory trajectory) {
        for (const Element* lying : scene_.evidenceOf<PersonRest>(subject)) {
            const double way =
                distance(lying->points.front(), scene_.scenario.elements[subject].points.front());
            const std::vector<HandCalculation::Input> inputs{{"µ", bodyFriction()}, {"s", way}};
            results_.push_back({Method::ThrowLeast, names_[subject], leastThrowSpeed(way),
                                "√(2 µ g s / (1 + µ²))", inputs});
            results_.push_back({Method::ThrowMost, names_[subject],
                                std::sqrt(2 * bodyFriction() * gravity * way), "√(2 µ g s)",
                                inputs});
            if (trajectory == Trajectory::Wrap || trajectory == Trajectory::Forward) {
                results_.push_back(
                    {Method::ThrowEmpirical,
                     names_[subject],
                     speedOfThrow(way, trajectory),
                     trajectory == Trajectory::Wrap ? "9.84 s^0.57 km/h" : "8.25 s^0.61 km/h",
                     {{"s", way}}});
            }
        }
    }

    const ImpactScene& scene_;
    const CrashTrials& crash_;
    Scenario fitted_;
    QStringList names_;
    std::vector<HandCalculation> results_;
};

} // namespace

double speedOfThrow(double distance, Trajectory trajectory) {
    return (trajectory == Trajectory::Wrap ? 9.84 * std::pow(distance, 0.57)
                                           : 8.25 * std::pow(distance, 0.61)) /
           kmPerHour;
}

std::vector<HandCalculation> handCalculationsOf(const ImpactScene& scene, const CrashTrials& crash,
                                                const CrashTrials::Trial& best) {
    return Calculator(scene, crash, best).take();
}

} // namespace muster
