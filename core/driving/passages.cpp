#include "core/driving/passages.h"

namespace muster {
namespace {

/// A junction or a pinch on the way.
struct Hurdle {
    double waitAt = 0, to = 0;
    std::uint32_t site = 0;
    std::size_t firstPiece = 0, lastPiece = 0;
    /// Nobody is to wait before it.
    bool isOnARing = false;
};

std::vector<Hurdle> hurdlesOf(const Itinerary& way, const RoadNetwork& network,
                              const Sites& sites) {
    std::vector<Hurdle> hurdles;
    for (std::size_t index = 0; index < way.pieces.size(); ++index) {
        const Itinerary::Piece& piece = way.pieces[index];
        // A roundabout that people waited on could fill up all round.
        const bool isOnARing = network.links[network.lanes[piece.lane].leg.link].isRoundabout &&
                               index < way.turns.size() && !way.turns[index].halt;
        const std::size_t own = std::min(index, way.turns.size());
        for (const auto& [from, to, site] : sites.pinches[piece.lane]) {
            hurdles.push_back(
                {piece.start + from - lineMargin, piece.start + to, site, own, own, isOnARing});
        }
        if (index < way.turns.size()) {
            const Itinerary::Turn& turn = way.turns[index];
            const double line =
                std::min(turn.enter, turn.halt ? way.halts[*turn.halt].along : Box::far);
            hurdles.push_back({line - lineMargin, turn.leave, sites.ofJunctions[turn.junction],
                               index, index + 1, isOnARing});
        }
    }
    std::ranges::stable_sort(hurdles, {}, &Hurdle::waitAt);
    return hurdles;
}

bool seesWhatComes(Vec2 eye, const Itinerary::Turn& turn, const RoadNetwork& network,
                   const Scenery& scenery) {
    constexpr double secondsInSight = 3;
    return std::ranges::none_of(
        network.junctions[turn.junction].arms, [&](const Junction::Arm& arm) {
            const Leg inwards{arm.outwards.link, !arm.outwards.forward};
            if (network.laneCount(inwards) == 0 || dot(arm.mouth.forward, turn.direction) < -0.9) {
                return false;
            }
            const Polyline& lane = network.lanes[network.laneOf(inwards, 0)].line;
            const double reach = secondsInSight * network.links[inwards.link].road.speedLimit;
            return scenery.hides({eye, lane.at(std::max(0.0, lane.length() - reach))});
        });
}

/// No farther than to the edge of the road that it is to cross.
void edgeForward(Passage& passage, const Course& course, const RoadNetwork& network,
                 const Scenery& scenery) {
    constexpr double eyeBehindBumper = 2, stride = 0.5, farthest = 4.5;
    const Itinerary::Turn& turn = course.way.turns[passage.firstPiece];
    const Junction& junction = network.junctions[turn.junction];
    double widest = 0;
    for (const Junction::Arm& arm : junction.arms) {
        widest = std::max(widest, network.links[arm.outwards.link].road.carriageway());
    }
    const double toTheMiddle =
        dot(junction.centre - course.way.line.at(turn.enter), turn.direction);
    const double edge = turn.enter + std::min(farthest, toTheMiddle - widest / 2 - 3 * stride);
    const double line = passage.waitAt;
    while (!seesWhatComes(course.way.line.at(passage.waitAt - eyeBehindBumper), turn, network,
                          scenery)) {
        passage.edgesFrom = line;
        if (passage.waitAt + stride > edge) {
            break;
        }
        passage.waitAt += stride;
    }
}

} // namespace

std::vector<Passage> passagesOf(const Course& course, const RoadNetwork& network,
                                const Sites& sites, const Scenery& scenery) {
    // How far a long vehicle's sweep may reach into the lanes on either side.
    constexpr double approach = 15, departure = 10;
    const Chassis& chassis = course.chassis;
    const double start = chassis.length / 2 - 1;
    const double end = course.way.line.length() + chassis.length;
    std::vector<Passage> passages;
    for (const Hurdle& hurdle : hurdlesOf(course.way, network, sites)) {
        if (hurdle.to + chassis.length + departure < start) {
            continue;
        }
        if (passages.empty() || (hurdle.waitAt > passages.back().exit + 1 && !hurdle.isOnARing)) {
            const double earliest = passages.empty() ? start : passages.back().exit;
            passages.push_back({.waitAt = std::max(hurdle.waitAt, start),
                                .from = std::max(hurdle.waitAt - approach, earliest),
                                .firstPiece = hurdle.firstPiece,
                                .sharedTo = hurdle.to});
        }
        Passage& passage = passages.back();
        passage.sharedTo = std::max(passage.sharedTo, hurdle.to);
        passage.exit = std::min(end, passage.sharedTo + chassis.clearance());
        passage.to = std::clamp(passage.sharedTo + chassis.length + departure, passage.exit, end);
        passage.firstPiece = std::min(passage.firstPiece, hurdle.firstPiece);
        passage.lastPiece = std::max(passage.lastPiece, hurdle.lastPiece);
        if (std::ranges::count(passage.sites, hurdle.site) == 0) {
            passage.sites.push_back(hurdle.site);
        }
    }
    for (std::size_t index = 0; index < passages.size(); ++index) {
        Passage& passage = passages[index];
        passage.to =
            std::min(passage.to, index + 1 < passages.size() ? passages[index + 1].waitAt : end);
        for (auto bend =
                 std::ranges::lower_bound(course.bends, passage.waitAt, {}, &Course::Bend::to);
             bend != course.bends.end() && bend->from < passage.sharedTo; ++bend) {
            passage.tightestRadius = std::min(passage.tightestRadius, bend->radius);
        }
        for (std::size_t turn = passage.firstPiece; turn < passage.lastPiece; ++turn) {
            passage.mustLook |= course.way.turns[turn].mustLook &&
                                course.way.turns[turn].enter < passage.waitAt + farthestLine + 1;
        }
        if (passage.mustLook && course.way.turns[passage.firstPiece].mustLook &&
            course.layersAt(passage.waitAt).meets({})) {
            edgeForward(passage, course, network, scenery);
        }
    }
    return passages;
}

} // namespace muster
