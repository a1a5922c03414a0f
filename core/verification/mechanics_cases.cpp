#include "core/verification/mechanics_cases.h"

#include "core/model/kinds/pole.h"
#include "core/simulation/run.h"
#include "core/systems/bodies/body_pages.h"
#include "core/systems/bodies/body_summary.h"
#include "core/text.h"
#include "core/verification/mechanics_scenes.h"

namespace muster {
namespace lab {
namespace {

struct Experiment {
    std::vector<BodySummary> bodies;
    BodyTrack track;

    explicit Experiment(const Scenario& scenario) {
        Recording recording(std::make_shared<const Scenario>(scenario));
        run(recording, {.threads = 1});
        bodies = BodySummary::of(recording);
        track = BodyReader(recording).tracks(std::numeric_limits<std::size_t>::max()).front();
    }

    /// The farthest that a figure of the first body ever is from how it started, in per cent.
    [[nodiscard]] double driftOf(const std::function<double(const BodySample&)>& figure) const {
        double most = 0;
        for (const BodySample& sample : track) {
            most = std::max(most, 100 * std::abs(figure(sample) / figure(track.front()) - 1));
        }
        return most;
    }
};

Findings throwing() {
    const BodySample landing =
        Experiment(projectile()).bodies.front().landing.value_or(BodySample{});
    return {
        Finding::near(Text::tr("Projectile: range, m"), landing.position.x, 20 * 20 / earth, 0.1),
        Finding::near(Text::tr("Projectile: flight time, s"), landing.time,
                      20 * std::numbers::sqrt2 / earth, 0.1)};
}

/// In degrees, between the way that the ball leaves and the mirror image of the way that it came.
double worstAngleIn(const Scenario& scenario, const BodyTrack& track) {
    double worst = 0;
    for (auto before = track.begin(); before + 1 != track.end(); ++before) {
        const BodySample& after = *(before + 1);
        if (after.time > before->time || after.velocity == before->velocity) {
            continue;
        }
        std::pair<double, Vec2> nearest{Box::far, {}};
        for (const Element& element : scenario.elements) {
            for (const Segment& edge :
                 element.is<Pole>() ? std::vector{element.ends()} : element.edges()) {
                nearest =
                    std::min(nearest, {edge.distanceTo(after.position) - element.halfWidth(),
                                       unit(after.position - edge.closestTo(after.position))});
            }
        }
        const Vec2 mirrored =
            before->velocity - nearest.second * (2 * dot(before->velocity, nearest.second));
        worst =
            std::max(worst, std::abs(radiansBetween(mirrored, after.velocity)) / radiansPerDegree);
    }
    return worst;
}

Findings bouncing() {
    Findings findings;
    for (const bool withPost : {false, true}) {
        for (const double speed : {0.5, 200.0}) {
            const Scenario scenario = billiard(speed, withPost);
            const Experiment ball(scenario);
            const QString name = (withPost ? Text::tr("Ball and post at %1 m/s")
                                           : Text::tr("Ball in a box at %1 m/s"))
                                     .arg(plainNumber(speed));
            findings.insert(findings.end(),
                            {Finding::above(Text::tr("%1: bounces").arg(name),
                                            ball.bodies.front().rebounds, 100),
                             Finding::atMost(Text::tr("%1: error of the angle, °").arg(name),
                                             worstAngleIn(scenario, ball.track), 0.01),
                             Finding::atMost(Text::tr("%1: drift of energy, %").arg(name),
                                             ball.driftOf(&BodySample::energy), 0.1)});
        }
    }
    return findings;
}

Findings circling() {
    const Experiment ball(circle());
    return {
        Finding::near(Text::tr("Circle: period, s"), ball.bodies.front().period.value_or(0),
                      2 * std::numbers::pi, 0.05),
        Finding::below(
            Text::tr("Circle: drift of the radius in 100 turns, %"),
            ball.driftOf([](const BodySample& sample) { return length(sample.position); }), 0.01),
        Finding::below(
            Text::tr("Circle: drift of the speed in 100 turns, %"),
            ball.driftOf([](const BodySample& sample) { return length(sample.velocity); }), 0.01)};
}

Findings swinging() {
    const Experiment bob(pendulum());
    const Vec2 highest = std::ranges::max(bob.track, {}, &BodySample::potential).position;
    return {Finding::near(Text::tr("Pendulum: widest swing, °"),
                          std::abs(radiansBetween({0, -1}, highest)) / radiansPerDegree, 60, 0.05),
            Finding::near(Text::tr("Pendulum: period, s"), bob.bodies.front().period.value_or(0),
                          13.486, 0.05),
            Finding::atMost(Text::tr("Pendulum: drift of energy in 100 swings, %"),
                            bob.driftOf(&BodySample::energy), 0.05)};
}

Findings descending() {
    const std::vector<BodySummary> bodies = Experiment(slopes()).bodies;
    const auto accelerationOf = [](const BodySummary& body) {
        return 2 * distance(body.start.position, body.end.position) / std::pow(body.end.time, 2);
    };
    const auto [cosine, sine] = unitAt(slopeDegrees);
    return {Finding::near(Text::tr("Slope: a block slides at, m/s²"), accelerationOf(bodies[0]),
                          earth * (sine - 0.3 * cosine), 1),
            Finding::near(Text::tr("Slope: a disc rolls at, m/s²"), accelerationOf(bodies[1]),
                          2.0 / 3 * earth * sine, 1)};
}

Findings springing() {
    return {Finding::near(Text::tr("Spring: period, s"),
                          Experiment(spring()).bodies.front().period.value_or(0),
                          2 * std::numbers::pi * std::sqrt(2.0 / 50), 0.1)};
}

} // namespace

} // namespace lab

std::vector<VerificationCase> mechanicsCases() {
    return {{"projectile", lab::throwing}, {"bounces", lab::bouncing}, {"circle", lab::circling},
            {"pendulum", lab::swinging},   {"slope", lab::descending}, {"spring", lab::springing}};
}

} // namespace muster
