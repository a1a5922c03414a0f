#include "core/routing/steering.h"

#include "core/model/basics/body.h"
#include "core/navigation/sight.h"

namespace muster::routing {
namespace {

/// The directions that clear all corners so far, as sines of their angle to the left of the taut
/// way.
class Window {
public:
    /// Unless they `mayTurn` off the way by themselves, only corners close to it matter.
    Window(Vec2 spot, Vec2 way, bool mayTurn) : spot_(spot), way_(way), mayTurn_(mayTurn) {}

    /// `side` is 1 for a corner on the left, and -1 on the right. Where two leave no direction,
    /// the nearer has its way.
    void clear(Vec2 corner, double berth, double side) {
        const Vec2 offset = turnedBack(corner - spot_, way_);
        const double aside = offset.y * side;
        if (aside < -1e-6 || offset == Vec2{} || (aside > berth && !mayTurn_)) {
            return;
        }
        const double away = length(offset);
        const double sine = std::min(1.0, berth / away);
        const double cosine = std::sqrt(1 - sine * sine);
        const bool isAhead = offset.x > 0 || offset.x * cosine + aside * sine > 0;
        const Limit limit{isAhead ? (aside * cosine - offset.x * sine) / away : 1, away};
        Limit& own = limits_[side > 0 ? 0 : 1];
        Limit& other = limits_[side > 0 ? 1 : 0];
        if (limit.sine >= own.sine) {
            return;
        }
        if (limit.sine >= -other.sine) {
            own = limit;
        } else if (limit.away < other.away) {
            own = limit;
            other.sine = -limit.sine;
        } else {
            own = {-other.sine, limit.away};
        }
    }

    /// The nearest that it allows.
    [[nodiscard]] Bearing towards(double sine) const {
        const double allowed = std::max(-limits_[1].sine, std::min(sine, limits_[0].sine));
        Bearing bearing{turned({std::sqrt(1 - allowed * allowed), allowed}, way_)};
        if (allowed != sine) {
            bearing.toCorner = std::min(limits_[0].sine < sine ? limits_[0].away : Box::far,
                                        -limits_[1].sine > sine ? limits_[1].away : Box::far);
        }
        return bearing;
    }

private:
    struct Limit {
        double sine = 1;
        double away = Box::far;
    };

    Vec2 spot_, way_;
    bool mayTurn_;
    /// To the left, and to the right.
    std::array<Limit, 2> limits_{};
};

constexpr double usualBerth = 0.35, widestBerth = 0.55;

/// How far to keep from a corner that has this much room beside it.
double berthAt(double room, bool isRounded, const Stance& stance) {
    if (stance.radius > body::largestNimbleRadius) {
        return stance.radius;
    }
    // Whoever walks along a wall need not swerve at each joint in it, and a queue leans on its
    // jambs.
    const double wish = isRounded && !stance.isInCrowd
                            ? std::clamp(0.3 * room, usualBerth, widestBerth)
                            : std::min(usualBerth, stance.clearance);
    return std::max(stance.isInCrowd ? body::wallRadius : body::wallRadius + 0.02,
                    std::min(wish, room));
}

/// For someone who is not in the right half of a portal yet. A queue joins it from behind, or it
/// would close round the portal and let nobody out.
std::optional<Vec2> intoLane(const Portal& portal, Vec2 spot, const Stance& stance) {
    const double width = portal.ends.length();
    const double astray = (portal.ends.shareOf(spot) - 0.5) * width + body::radius;
    const double standBack = stance.isInCrowd ? std::min(3.0, 2 * astray + 0.5) : 0;
    if (astray <= 0 || (!stance.isInCrowd && astray > width / 2)) {
        return std::nullopt;
    }
    const double depth = dot(portal.ends.a - spot, portal.normal());
    return unit(portal.ends.direction() * -(astray + body::radius) +
                portal.normal() * std::min(2.0, depth - standBack + 0.5));
}

/// Where the way beyond the target first bends, so that they cross it at a slant that suits.
std::optional<Vec2> aimBeyond(const Route& route, std::uint32_t side, Vec2 crossing) {
    const NavMesh& mesh = route.mesh();
    const Portal& portal = mesh.portalOf(route.target);
    const std::uint32_t second = route.second();
    if (mesh.changesSurface(portal) || (second == none && !route.lastLeg)) {
        return std::nullopt;
    }
    const DistanceField& field =
        second != none ? route.tree->fieldTo(mesh.nodes[second].portal) : *route.lastLeg;
    const DistanceField::Way way =
        field.from(crossing, mesh.cells[mesh.triangles.twinOf(side) / 3]);
    return way.exists() && dot(way.aim - crossing, portal.normal()) > 0.01 ? std::optional(way.aim)
                                                                           : std::nullopt;
}

/// A way can bend at the edge of smoke so close to a wall that no body gets there. This is a spot
/// some strides beyond such a bend, if they can walk straight to it.
std::optional<Vec2> spotBeyond(const DistanceField::Bend& bend, const Route& route,
                               const Stance& stance, const Site& site) {
    constexpr double strides = 1.5;
    if (distance(route.spot, bend.position) > strides ||
        (bend.vertex != none && route.mesh().roomAtVertex[bend.vertex] > 0) ||
        bend.onwards == Vec2{} || site.walls.clearanceAt(bend.position) > stance.radius) {
        return std::nullopt;
    }
    const DistanceField::Bend* last = &bend;
    double left = strides;
    while (last->next != none &&
           distance(last->position, route.field().bend(last->next).position) < left) {
        const DistanceField::Bend& next = route.field().bend(last->next);
        left -= distance(last->position, next.position);
        last = &next;
    }
    for (const double share : {1.0, 0.3}) {
        if (const Vec2 spot = last->position + last->onwards * (left * share);
            isInSight(site.sightBlockers, route.spot, spot)) {
            return spot;
        }
    }
    return std::nullopt;
}

/// Ways leave smoke or a road by the middle of an edge, which may lie behind someone who has cut
/// its corner or been jostled onto it. They step off where they are.
std::optional<Vec2> wayOffCostlyGround(const Route& route, const DistanceField::Way& way) {
    const DistanceField& field = route.field();
    const DistanceField::Funnel& funnel = field.funnel(way.funnel);
    if (funnel.side == none || funnel.next == none || way.bend == none ||
        field.funnel(funnel.next).weight >= funnel.weight) {
        return std::nullopt;
    }
    const Segment edge = route.mesh().triangles.segmentOf(funnel.side);
    const double share = edge.shareOf(route.spot);
    if (share < 0 || share > 1) {
        return std::nullopt;
    }
    constexpr double slant = 1.5;
    const Vec2 along = edge.direction();
    return unit(along * (slant * dot(field.bend(way.bend).onwards, along)) - leftOf(along));
}

} // namespace

Bearing bearingOf(const Route& route, const Stance& stance, const Site& site) {
    constexpr double foresight = 3, sightOfPortals = 12, onAPin = 0.3, littleRoom = 0.35;
    constexpr int mostSides = 16;
    const DistanceField::Way way = !route.exists() ? DistanceField::Way{}
                                   : route.funnel != none
                                       ? route.field().by(route.funnel, route.spot)
                                       : route.way();
    if (!way.exists()) {
        return {};
    }
    const DistanceField& field = route.field();
    const NavMesh& mesh = route.mesh();
    const double toAim = distance(route.spot, way.aim);
    const DistanceField::Bend* bend = way.bend != none ? &field.bend(way.bend) : nullptr;
    const bool isLast = route.target != none && (bend == nullptr || bend->last == none);
    if (const auto spot = bend != nullptr ? spotBeyond(*bend, route, stance, site) : std::nullopt) {
        return {unit(*spot - route.spot), toAim};
    }
    if (const std::optional<Vec2> out = wayOffCostlyGround(route, way)) {
        return {*out, std::min(toAim, usualBerth)};
    }
    if (bend != nullptr && bend->vertex == none && bend->onwards != Vec2{} && toAim < onAPin) {
        return {unit(way.direction * (toAim / onAPin) + bend->onwards), toAim};
    }
    const bool looksBeyond = isLast && !mesh.portalOf(route.target).isExit() && !stance.isInCrowd &&
                             !stance.keepsRight && toAim < sightOfPortals;
    const double range = looksBeyond ? Box::far : std::min(foresight, toAim + 2 * usualBerth);
    Window window(route.spot, way.direction, looksBeyond || toAim < foresight);
    double wanted = 0;
    std::optional<Segment> tightGap;
    std::array<std::uint32_t, 2> cleared{none, none};
    std::uint32_t index = way.funnel;
    for (int sides = 0; sides < mostSides && index != none; ++sides) {
        const DistanceField::Funnel& funnel = field.funnel(index);
        const std::array ends{funnel.left, funnel.right};
        const bool isPastTheBend = !isLast && std::ranges::count(cleared, way.bend) > 0 &&
                                   std::ranges::count(ends, way.bend) == 0;
        if (funnel.side == none || isPastTheBend ||
            squaredLength(mesh.triangles.segmentOf(funnel.side).closestTo(route.spot) -
                          route.spot) > range * range) {
            break;
        }
        for (std::size_t i = 0; i < ends.size(); ++i) {
            const DistanceField::Bend& corner = field.bend(ends[i]);
            const double room = mesh.roomAtVertex[corner.vertex];
            if (std::exchange(cleared[i], ends[i]) != ends[i] && room > 0) {
                window.clear(corner.position, berthAt(room, ends[i] == way.bend, stance),
                             i == 0 ? 1 : -1);
            }
        }
        if (const Segment side = mesh.triangles.segmentOf(funnel.side);
            !tightGap && mesh.portalOfSide[funnel.side] != none &&
            mesh.bottleneckOf(mesh.portalOf(route.target)).gap < 2 * stance.radius + littleRoom) {
            tightGap = side;
        }
        if (const auto beyond = funnel.next == none && looksBeyond
                                    ? aimBeyond(route, funnel.side, way.aim)
                                    : std::nullopt) {
            constexpr double widestSlant = 0.85;
            wanted = std::clamp(cross(way.direction, unit(*beyond - route.spot)), -widestSlant,
                                widestSlant);
        }
        index = funnel.next;
    }
    Bearing bearing = window.towards(wanted);
    if (isLast && stance.keepsRight) {
        bearing.direction =
            intoLane(mesh.portalOf(route.target), route.spot, stance).value_or(bearing.direction);
    }
    bearing.toCorner = std::min(bearing.toCorner, toAim);
    bearing.toTarget = route.target != none ? way.cost / field.funnel(way.funnel).weight : Box::far;
    bearing.funnel = way.funnel;
    if (tightGap) {
        bearing.toTightGap = tightGap->distanceTo(route.spot);
        bearing.throughGap = leftOf(tightGap->direction()) * -1;
    }
    return bearing;
}

} // namespace muster::routing
