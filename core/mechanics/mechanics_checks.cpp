#include "core/mechanics/mechanics_checks.h"

#include "core/geometry/polygon.h"
#include "core/mechanics/mechanics_model.h"
#include "core/model/kinds/loose_body.h"
#include "core/model/kinds/vehicle.h"
#include "core/model/names.h"
#include "core/model/ties.h"
#include "core/text.h"

namespace muster {
namespace {

std::optional<QString> faultOfBlock(const Element& block) {
    if (block.points.size() > limits::blockCorners) {
        return Text::tr("\"%2\" has more than %1 corners.").arg(limits::blockCorners);
    }
    const std::vector<Segment> edges = polygonEdges(block.points);
    const auto crosses = [](const Segment& a, const Segment& b) {
        return cross(a.b - a.a, b.a - a.a) * cross(a.b - a.a, b.b - a.a) < 0;
    };
    const bool isTangled = std::ranges::any_of(edges, [&](const Segment& a) {
        return std::ranges::any_of(
            edges, [&](const Segment& b) { return crosses(a, b) && crosses(b, a); });
    });
    constexpr double smallestArea = 1e-4;
    return isTangled || polygonArea(block.points) < smallestArea
               ? std::optional(
                     Text::tr("The outline of \"%1\" crosses itself, or encloses almost no area."))
               : std::nullopt;
}

/// By more than its skin can be pushed out of.
bool isSunk(const Solid& solid, const std::vector<Touch>& touches) {
    return std::ranges::any_of(
        touches, [&](const Touch& touch) { return touch.gap < -0.8 * std::min(solid.skin, 0.05); });
}

bool isPierced(const Solid& solid, const Segment& line) {
    for (std::size_t edge = 0; edge < solid.edgeCount(); ++edge) {
        if (solid.edge(edge).metBy(line)) {
            return true;
        }
    }
    return solid.edgeCount() > 0 && polygonContains(solid.corners, line.a);
}

bool overlap(const Solid& a, const Solid& b) {
    std::vector<Touch> touches;
    addTouches(a, b, {}, 0, touches);
    bool isIn = isSunk(a.skin < b.skin ? a : b, touches) || a.body.position == b.body.position ||
                isPierced(b, {a.corners.front(), a.corners.front()});
    for (std::size_t edge = 0; edge < b.corners.size(); ++edge) {
        isIn = isIn || isPierced(a, b.edge(edge));
    }
    return isIn;
}

class BodyChecks {
public:
    BodyChecks(const Scenario& scenario, std::vector<Problem>& problems)
        : scenario_(scenario), names_(elementNames(scenario)), problems_(problems) {}

    void checkShapes() {
        for (const std::uint32_t index : scenario_.indicesOf<LooseBlock>()) {
            if (const std::optional<QString> fault = faultOfBlock(scenario_.elements[index])) {
                report(Problem::Severity::Blocking, "invalid_block", *fault, index);
            }
        }
    }

    void checkPlaces(const Task& task) {
        const Scenario local = scenario_.relativeTo(scenario_.localOrigin());
        const Scenery scenery(local, task);
        const std::vector<std::uint32_t> indices = local.indicesOf<LooseBody>();
        std::vector<Solid> solids;
        for (const std::uint32_t index : local.indicesOf<Vehicle>()) {
            const OrientedBox outline = local.elements[index].footprint();
            solids.push_back(Solid::polygon({1, 1, outline.centre, {}},
                                            translated(outline.polygon(), Vec2{} - outline.centre),
                                            0.1));
        }
        for (const std::uint32_t index : indices) {
            task.throwIfCancelled();
            const Solid solid = Solid::of(local.elements[index]);
            const Scenery::Nearby nearby = scenery.around(solid.bounds());
            std::vector<Touch> touches;
            addTouches(solid, nearby, {}, 0, touches);
            if (isSunk(solid, touches) || scenery.obstructs({solid.corners.front(), {1, 0}, {}}) ||
                std::ranges::any_of(nearby.edges, std::bind_front(isPierced, std::cref(solid)))) {
                report(Problem::Severity::Blocking, "overlap",
                       Text::tr("\"%1\" is in a wall, an obstacle or a pole. Move it clear."),
                       index);
            } else if (std::ranges::any_of(solids, [&](const Solid& other) {
                           return solid.bounds().overlaps(other.bounds()) && overlap(solid, other);
                       })) {
                report(Problem::Severity::Blocking, "overlap",
                       Text::tr("\"%1\" overlaps another loose body or a vehicle."), index);
            }
            solids.push_back(solid);
        }
    }

    void checkTies() {
        constexpr double fastestRate = 2000;
        constexpr double shortestRod = 0.01;
        const TieEnds ends(scenario_);
        for (const std::uint32_t index : scenario_.indicesOf<Tie>()) {
            const Element& tie = scenario_.elements[index];
            double lightest = Box::far;
            for (const Vec2 end : tie.points) {
                const std::optional<std::uint32_t> body = ends.bodyAt(end);
                lightest =
                    body ? std::min(lightest,
                                    scenario_.elements[ends.elementOf(*body)].as<LooseBody>()->mass)
                         : lightest;
            }
            if (lightest == Box::far) {
                report(Problem::Severity::Warning, "tie_holds_nothing",
                       Text::tr("\"%1\" holds nothing: neither end is on a loose body."), index);
            } else if (tie.is<Rod>() && tie.ends().length() < shortestRod) {
                report(Problem::Severity::Blocking, "rod_too_short",
                       Text::tr("\"%1\" is shorter than 1 cm."), index);
            } else if (tie.is<CoilSpring>() &&
                       fastestRateOf(*tie.as<CoilSpring>(), lightest) > fastestRate) {
                report(
                    Problem::Severity::Blocking, "spring_too_stiff",
                    Text::tr("\"%1\" is too stiff or too damped for so light a body. Use a rod."),
                    index);
            }
        }
    }

    void checkMasses() {
        constexpr double steadyRatio = 100;
        const std::vector<std::uint32_t> loose = scenario_.indicesOf<LooseBody>();
        const auto massOf = [this](std::uint32_t index) {
            return scenario_.elements[index].as<LooseBody>()->mass;
        };
        std::vector<std::uint32_t> tied;
        const TieEnds ends(scenario_);
        for (const std::uint32_t index : scenario_.indicesOf<Tie>()) {
            for (const Vec2 end : scenario_.elements[index].points) {
                const std::optional<std::uint32_t> body = ends.bodyAt(end);
                if (body) {
                    tied.push_back(ends.elementOf(*body));
                }
            }
        }
        if (scenario_.indicesOf<Rod>().size() > 1 && !tied.empty()) {
            constexpr double widestRatio = 1000;
            if (const auto [lightest, heaviest] = std::ranges::minmax(tied, {}, massOf);
                massOf(heaviest) > widestRatio * massOf(lightest)) {
                report(Problem::Severity::Blocking, "mass_ratio",
                       Text::tr("\"%1\" is over 1,000 times as heavy as another body on a rod or "
                                "a spring."),
                       heaviest);
            }
        }
        if (loose.empty() || scenario_.settings.gravity == Vec2{}) {
            return;
        }
        if (const auto [lightest, heaviest] = std::ranges::minmax(loose, {}, massOf);
            massOf(heaviest) > steadyRatio * massOf(lightest)) {
            report(Problem::Severity::Warning, "mass_ratio",
                   Text::tr("\"%1\" is over 100 times as heavy as another body. If it comes to "
                            "rest on the lighter body, it may squeeze that body out."),
                   heaviest);
        }
    }

private:
    void report(Problem::Severity severity, const char* code, const QString& message,
                std::uint32_t index) {
        problems_.push_back({severity, code, message.arg(names_[index]), index,
                             scenario_.elements[index].bounds().centre()});
    }

    const Scenario& scenario_;
    QStringList names_;
    std::vector<Problem>& problems_;
};

} // namespace

std::vector<Problem> checkMechanics(const Scenario& scenario, const Task& task) {
    std::vector<Problem> problems;
    if (scenario.has(Trait::OfLab)) {
        BodyChecks checks(scenario, problems);
        checks.checkShapes();
        if (problems.empty()) {
            checks.checkPlaces(task);
        }
        checks.checkTies();
        checks.checkMasses();
    }
    return problems;
}

} // namespace muster
