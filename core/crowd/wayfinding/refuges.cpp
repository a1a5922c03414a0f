#include "core/crowd/wayfinding/refuges.h"

#include "core/navigation/sight.h"

namespace muster {
namespace {

constexpr double squeeze = 0.03;
/// With no headway for this long, they stay where they are if that is inside, and else give up.
constexpr double longestShuffle = 8, longestWait = 40;

/// In each region that a refuge lies in, the spot that is nearest to its middle.
Points entrancesOf(const RefugeArea& refuge, double radius, const Site& site,
                   const routing::NavMesh& mesh) {
    const Vec2 middle = polygonCentroid(refuge.outline);
    std::map<std::uint32_t, Vec2> byRegion;
    for (const Vec2 spot : spotsIn(refuge, radius, site)) {
        Vec2& best = byRegion.try_emplace(mesh.regionAt(spot), spot).first->second;
        best = distance(spot, middle) < distance(best, middle) ? spot : best;
    }
    Points spots;
    std::ranges::copy(byRegion | std::views::values, std::back_inserter(spots));
    return spots;
}

} // namespace

Points spotsIn(const RefugeArea& refuge, double radius, const Site& site) {
    Points spots;
    for (const auto& [row, first, last] : refuge.cells) {
        for (int column = first; column <= last; ++column) {
            const Vec2 spot = Vec2{column + 0.5, row + 0.5} * cellSize;
            if (site.walls.clearanceAt(spot) >= radius - squeeze &&
                edgeNearest(refuge.outline, spot).distanceTo(spot) > body::radius) {
                spots.push_back(spot);
            }
        }
    }
    return spots;
}

std::vector<std::uint32_t> Refuges::seekers() const {
    std::vector<std::uint32_t> people;
    std::ranges::copy(seekers_ | std::views::keys, std::back_inserter(people));
    return people;
}

std::optional<std::uint32_t> Refuges::lastFullFor(std::uint32_t person) const {
    const auto seeker = seekers_.find(person);
    return seeker != seekers_.end() && !seeker->second.full.empty()
               ? std::optional(seeker->second.full.back())
               : std::nullopt;
}

bool Refuges::isCrowdedOut(std::uint32_t person, Vec2 spot, const Site& site) {
    Seeker& seeker = seekers_.at(person);
    seeker.spot = polygonContains(site.refuges[seeker.refuge].outline, spot) ? std::optional(spot)
                                                                             : std::nullopt;
    return !seeker.spot;
}

bool Refuges::isAboutToGiveUp(std::uint32_t person, double time) const {
    return time > seekers_.at(person).since + longestWait;
}

bool Refuges::seek(std::uint32_t person, routing::Route& route, const Site& site,
                   routing::RouteSearch& search) {
    Seeker& seeker = seekers_[person];
    if (seeker.spot && search.toPoint(route, std::array{*seeker.spot})) {
        return true;
    }
    seeker.spot.reset();
    seeker.nearest = Box::far;
    const double radius = std::max(body::radius, route.tree->key().profile.radius);
    Points entrances;
    std::vector<std::uint32_t> refuges;
    for (std::uint32_t refuge = 0; refuge < site.refuges.size(); ++refuge) {
        if (std::ranges::count(seeker.full, refuge) == 0) {
            std::ranges::copy(entrancesOf(site.refuges[refuge], radius, site, route.mesh()),
                              std::back_inserter(entrances));
            refuges.resize(entrances.size(), refuge);
        }
    }
    const std::optional<std::size_t> nearest = search.toPoint(route, entrances);
    seeker.refuge = nearest ? refuges[*nearest] : routing::none;
    return nearest.has_value();
}

Points Refuges::freeSpotsIn(const RefugeArea& refuge, Vec2 entrance, double radius,
                            const Site& site) const {
    Points spots = spotsIn(refuge, radius, site);
    for (const Seeker& other : seekers_ | std::views::values) {
        if (other.spot) {
            std::erase_if(spots, [&](Vec2 spot) {
                // They have to get there, too.
                const double apart = radius + other.radius;
                return distance(*other.spot, spot) < apart - squeeze / 2 ||
                       (distance(*other.spot, entrance) > apart &&
                        Segment{entrance, spot}.distanceTo(*other.spot) < 0.8 * apart);
            });
        }
    }
    // Nobody crosses a large one only to be at its back.
    constexpr double deepEnough = 6;
    std::ranges::stable_sort(
        spots, {}, [&](Vec2 spot) { return std::abs(distance(spot, entrance) - deepEnough); });
    return spots;
}

std::pair<Refuges::Result, std::uint32_t>
Refuges::approach(std::uint32_t person, Directive& directive, float speed, routing::Route& route,
                  double time, const Site& site, routing::RouteSearch& search) {
    constexpr double atTheEdge = 1, inView = 6, nearEnough = 0.12;
    Seeker& seeker = seekers_.at(person);
    if (seeker.refuge == routing::none || !route.exists()) {
        return {Result::OnTheWay, seeker.refuge};
    }
    const RefugeArea& refuge = site.refuges[seeker.refuge];
    const Vec2 edge = edgeNearest(refuge.outline, route.spot).closestTo(route.spot);
    const bool isIn = polygonContains(refuge.outline, route.spot) &&
                      (!seeker.spot || distance(edge, route.spot) > 0.1);
    const double left = route.remainingCost() / route.costPerMetre();
    const bool isClose = isIn || left < inView + polylineLength(refuge.outline) / 4;
    if (!isClose || left < seeker.nearest - 0.5) {
        seeker.nearest = left;
        seeker.since = time;
    }
    if (isIn && seeker.spot && (time > seeker.since + longestShuffle || left < nearEnough)) {
        seeker.spot = route.spot;
        return {Result::Arrived, seeker.refuge};
    }
    if (isAboutToGiveUp(person, time)) {
        seeker.spot.reset();
        seeker.full.push_back(seeker.refuge);
        return {Result::Full, seeker.refuge};
    }
    if (seeker.spot) {
        directive.speed = std::clamp(static_cast<float>(left), std::min(0.15F, speed), speed);
        return {Result::OnTheWay, seeker.refuge};
    }
    const double away = isIn ? 0 : distance(edge, route.spot);
    if (away > inView || !isClose) {
        return {Result::OnTheWay, seeker.refuge};
    }
    const Points spots = freeSpotsIn(refuge, route.spot, directive.radius, site);
    const bool isNear = isIn || isInSight(site.screens, route.spot, lerp(route.spot, edge, 0.9)) ||
                        left < 2 * atTheEdge;
    if (!isNear || (!spots.empty() && away > atTheEdge)) {
        return {Result::OnTheWay, seeker.refuge};
    }
    std::vector<std::uint32_t> tried;
    for (const Vec2 spot : spots) {
        const std::uint32_t region = route.mesh().regionAt(spot);
        if (std::ranges::count(tried, region) == 0 && search.toPoint(route, std::array{spot})) {
            seeker = {seeker.refuge, seeker.full, spot, directive.radius, time};
            return {Result::Claimed, seeker.refuge};
        }
        tried.push_back(region);
    }
    seeker.full.push_back(seeker.refuge);
    return {Result::Full, seeker.refuge};
}

} // namespace muster
