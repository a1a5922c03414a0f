#include "editor/view3d/models/flights.h"

#include "core/geometry/polygon.h"

namespace muster::view3d {
namespace {

constexpr Finish concrete{0xc4c2bc};
constexpr Finish handrail{0x3c5a78};
constexpr double railHeight = 0.95;

void addRun(Works& works, const OrientedBox& run, double low, double high, bool hasSteps) {
    const Vec3 foot = raised(run.toWorld({-run.half.x, 0}), low);
    const Vec3 head = raised(run.toWorld({run.half.x, 0}), high);
    const Vec3 sunk = upward * (hasSteps ? 0.2 : 0.08);
    works.mesh.beam(foot - sunk, head - sunk, 2 * run.half.y - 0.01, 0.16, concrete);
    const double steps = hasSteps ? std::clamp(std::round(2 * run.half.x / 0.28), 1.0, 300.0) : 0;
    for (int step = 0; step < steps; ++step) {
        const Vec3 middle = lerp(foot, head, (step + 0.5) / steps);
        const double rise = std::abs(high - low) / steps;
        const OrientedBox tread{middle.flat(), run.forward, {run.half.x / steps, run.half.y}};
        works.mesh.box(tread, middle.z - rise, middle.z + rise / 2, concrete);
        works.mesh.sheet(
            OrientedBox{tread.toWorld({0.03 - tread.half.x, 0}), run.forward, {0.03, run.half.y}}
                .polygon(),
            middle.z + rise / 2 + 0.008, {0xe2b93b});
    }
    works.treads.push_back({{run.grown(0.02).polygon(), {}},
                            foot,
                            run.forward * ((high - low) / std::max(2 * run.half.x, 1e-3))});
}

void addLanding(Works& works, const Climb& climb) {
    const std::vector<OrientedBox>& runs = climb.shape.runs;
    const OrientedBox landing = climb.shape.divider
                                    ? OrientedBox::along(climb.shape.middle, 4 * runs[0].half.y)
                                    : OrientedBox::along({runs[0].toWorld({runs[0].half.x, 0}),
                                                          runs[1].toWorld({-runs[1].half.x, 0})},
                                                         2 * runs[0].half.y);
    const double height = climb.heightBefore(1);
    works.mesh.box(landing, height - slabThickness, height, concrete);
    works.treads.push_back({{landing.grown(0.02).polygon(), {}}, raised(landing.centre, height)});
}

void addRail(Mesh& mesh, const Climb& climb, const Segment& line) {
    const double posts = std::clamp(std::round(line.length() / 0.6), 1.0, 200.0);
    Ring rail;
    for (int post = 0; post <= posts; ++post) {
        const Vec2 spot = line.at(post / posts);
        const Vec3 foot = raised(spot, climb.heightAt(spot));
        rail.push_back(foot + upward * railHeight);
        mesh.tube({foot, rail.back()}, 0.014, handrail, 4);
    }
    mesh.tube(rail, 0.028, handrail);
}

} // namespace

void addFlight(Works& works, const Climb& climb, bool hasSteps) {
    constexpr double inset = 0.05;
    const std::vector<OrientedBox>& runs = climb.shape.runs;
    for (std::size_t i = 0; i < runs.size(); ++i) {
        addRun(works, runs[i], climb.heightBefore(i), climb.heightBefore(i + 1), hasSteps);
        if (climb.shape.divider) {
            const double side = runs[i].toLocal(climb.shape.divider->a).y > 0 ? 1 : -1;
            const double aside = side * (runs[i].half.y - inset);
            addRail(works.mesh, climb,
                    {runs[i].toWorld({-runs[i].half.x, aside}),
                     runs[i].toWorld({runs[i].half.x, aside})});
        }
    }
    if (runs.size() == 2) {
        addLanding(works, climb);
    }
    const Vec2 centre = polygonCentroid(climb.shape.outline);
    for (const Points& side : climb.shape.sides) {
        for (const Segment& edge : polylineEdges(side)) {
            works.blocks.push_back({{edge.a, edge.b},
                                    0,
                                    std::min(climb.low, climb.high),
                                    std::max(climb.low, climb.high) + railHeight});
            if (edge != climb.shape.divider) {
                const Vec2 normal = leftOf(edge.direction());
                const Vec2 inwards = normal * std::copysign(inset, dot(normal, centre - edge.a));
                addRail(works.mesh, climb, {edge.a + inwards, edge.b + inwards});
            }
        }
    }
}

} // namespace muster::view3d
