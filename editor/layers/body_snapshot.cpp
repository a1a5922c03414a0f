#include "editor/layers/body_snapshot.h"

#include "core/geometry/polygon.h"
#include "core/model/kinds/loose_body.h"
#include "core/model/kinds/tie.h"
#include "core/model/ties.h"
#include "core/model/vehicle_spec.h"
#include "core/text.h"
#include "editor/kinds/body_painter.h"
#include "editor/style/numbers.h"
#include "editor/style/units.h"

namespace muster {
namespace {

/// From what the scenario gives its bodies: their speeds, a fall through the plan, and their ties.
void chooseScales(const Scenario& scenario, BodySnapshot& snapshot) {
    const double pull = length(scenario.settings.gravity);
    double speed = std::sqrt(pull * scenario.bounds().size().y);
    double force = 0;
    for (const BodySnapshot::Entry& entry : snapshot.bodies) {
        const LooseBody& body = *entry.element.as<LooseBody>();
        speed = std::max(speed, length(body.velocity));
        force = std::max(force, body.mass * (pull + body.floorFriction * gravity));
    }
    for (const auto& [tie, held] : snapshot.ties) {
        const auto* spring = tie.as<CoilSpring>();
        const double span = std::max(tie.ends().length(), 0.01);
        for (const std::optional<std::uint32_t> index : held) {
            const LooseBody body = index ? *snapshot.bodies[*index].element.as<LooseBody>()
                                         : LooseBody{.mass = Box::far};
            const double rate = spring != nullptr ? std::sqrt(spring->stiffness / body.mass)
                                                  : length(body.velocity) / span;
            const double fastest =
                length(body.velocity) +
                (spring != nullptr ? rate * std::abs(span - spring->restLength.value_or(span)) : 0);
            speed = std::max(speed, fastest);
            force = index ? std::max(force, body.mass * rate * fastest) : force;
        }
    }
    snapshot.usualSpeed = speed > 0 ? speed : 1;
    snapshot.usualForce = force > 0 ? force : Box::far;
}

QString inThreeDigits(double value, const ShownUnit& unit) {
    const double shown = value * unit.factor;
    return unit.text(value, shown < 10 ? 2 : shown < 100 ? 1 : 0);
}

} // namespace

QColor bodyColour(std::size_t body) {
    return exitColour(body);
}

BodySnapshot BodySnapshot::atStartOf(const Scenario& scenario) {
    BodySnapshot snapshot;
    const std::vector<std::uint32_t> loose = scenario.indicesOf<LooseBody>();
    for (const std::uint32_t index : loose) {
        const Element& element = scenario.elements[index];
        snapshot.bodies.push_back(
            {element,
             {.position = centreOf(element), .velocity = element.as<LooseBody>()->velocity},
             loose.size() <= fewBodies});
    }
    const TieEnds ends(scenario);
    for (const std::uint32_t index : scenario.indicesOf<Tie>()) {
        const Element& tie = scenario.elements[index];
        snapshot.ties.push_back({tie, {ends.bodyAt(tie.ends().a), ends.bodyAt(tie.ends().b)}});
    }
    if (!loose.empty()) {
        chooseScales(scenario, snapshot);
    }
    return snapshot;
}

void BodySnapshot::moveTo(double time, BodyReader& reader) {
    const std::vector<BodySample> samples = reader.bodiesAt(time);
    for (std::uint32_t body = 0; body < std::min(samples.size(), bodies.size()); ++body) {
        bodies[body].sample = samples[body];
        bodies[body].trail = bodies[body].isWatched ? reader.trailOf(body, time) : Points{};
    }
}

void BodySnapshot::shift(Vec2 offset) {
    for (Entry& body : bodies) {
        body.sample.position = body.sample.position + offset;
        body.trail = translated(std::move(body.trail), offset);
    }
    for (TieEntry& tie : ties) {
        tie.element = tie.element.moved(offset);
    }
}

Box BodySnapshot::bounds() const {
    Box box;
    for (const Entry& body : bodies) {
        box.include(Box{body.sample.position, body.sample.position}.grown(
            body.element.bounds().longerSide()));
        box.include(Box::around(body.trail));
    }
    return box;
}

Segment BodySnapshot::lineOf(const TieEntry& tie) const {
    return {tie.bodies[0] ? bodies[*tie.bodies[0]].sample.position : tie.element.ends().a,
            tie.bodies[1] ? bodies[*tie.bodies[1]].sample.position : tie.element.ends().b};
}

void BodySnapshot::paint(const Canvas& canvas) const {
    constexpr double usualPixels = 80;
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        canvas.painter.setPen(QPen(withAlpha(bodyColour(index), 150), canvas.metres(1.5),
                                   Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        canvas.painter.drawPolyline(toQt(bodies[index].trail));
    }
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        paintLooseBody(canvas, bodies[index].element, bodies[index].sample,
                       bodyColour(index).lighter(135));
    }
    for (const TieEntry& tie : ties) {
        paintTie(canvas, tie.element, lineOf(tie), {!tie.bodies[0], !tie.bodies[1]});
    }
    for (const Entry& body : bodies) {
        if (const BodySample& now = body.sample; body.isWatched) {
            paintVector(canvas, now.position, now.force * (0.7 * usualPixels / usualForce),
                        canvas.colours.alarm,
                        Text::tr("F %1").arg(inThreeDigits(length(now.force), {Text::tr("N")})),
                        dot(unit(now.force), unit(now.velocity)) > 0.7);
            paintVector(
                canvas, now.position, now.velocity * (usualPixels / usualSpeed), canvas.colours.ink,
                Text::tr("v %1").arg(inThreeDigits(length(now.velocity), ShownUnit::of("m/s"))));
        }
    }
}

} // namespace muster
