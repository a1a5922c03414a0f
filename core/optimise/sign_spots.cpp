#include "core/optimise/sign_spots.h"

#include "core/navigation/sight.h"
#include "core/routing/exit_distances.h"
#include "core/routing/steering.h"

namespace muster {
namespace {

constexpr std::uint32_t none = routing::none;

} // namespace

SignSpots::Tracker::Tracker(const SignSpots& spots, std::span<const Walker> walkers)
    : spots_(spots) {
    for (std::uint32_t person = 0; person < walkers.size(); ++person) {
        if (const Walker& walker = walkers[person]; walker.isUnfamiliar && !walker.trapped) {
            unfamiliar_.push_back({person, walker.arrival.value_or(walker.premovement)});
        }
    }
}

/// One long search costs the evacuation more than many short ones.
void SignSpots::Tracker::charge(Best& best, double time) {
    constexpr double ordinaryPause = 5;
    if (const double lost = time - best.since - ordinaryPause; lost > 0 && best.place != none) {
        losses_[best.place] += lost * std::sqrt(lost);
    }
    best.since = std::max(best.since, time);
}

void SignSpots::Tracker::look(const Frame& frame, double time) {
    const std::vector<double>& distances = spots_.exits_.distances();
    for (Best& best : unfamiliar_) {
        const PersonSample& sample = frame[best.person];
        const std::uint32_t place =
            sample.isPresent() ? spots_.exits_.placeAt(sample.position(), sample.level) : none;
        // Nobody is lost who has left, or is on a stair.
        if (place == none || best.place == none || distances[place] < distances[best.place]) {
            charge(best, time);
            best.place = place;
        }
    }
}

SignSpots::Losses SignSpots::Tracker::take(double time) {
    for (Best& best : unfamiliar_) {
        charge(best, time);
    }
    return std::move(losses_);
}

SignSpots::SignSpots(const Scenario& scenario, const PreparedWorld& prepared, const Sign& model)
    : site_(prepared.validation.site), exits_(site_, prepared.validation.network), model_(model),
      plan_(scenario.bounds()) {
    constexpr std::size_t mostTargets = 32;
    std::vector targets{none};
    for (std::uint32_t line = 0; line < site_.lines.size(); ++line) {
        if (site_.lines[line].isExit()) {
            targets.push_back(line);
        }
    }
    targets.resize(targets.size() > 2 && targets.size() <= mostTargets + 1 ? targets.size() : 1);
    for (const std::uint32_t target : targets) {
        const routing::ExitDistances distances(prepared.validation.network, site_, target);
        trees_.push_back(distances.tree());
        distances_.push_back(distances.from(places_));
    }
}

Vec2 SignSpots::inScenario(std::uint32_t place) const {
    return positionOf(place) - site_.surfaces[places_[place].surface].offset + site_.origin;
}

bool SignSpots::canHang(std::uint32_t place) const {
    constexpr double headroom = 0.3;
    return !site_.surfaces[places_[place].surface].slope && distances_.front()[place] < Box::far &&
           plan_.contains(inScenario(place)) &&
           site_.walls.clearanceAt(positionOf(place)) > headroom;
}

/// To the farthest point of the way out that is in sight; square to the plan where that is as good.
double SignSpots::headingAt(Spot spot) const {
    constexpr double farthest = 12, stride = 0.25;
    const Vec2 from = positionOf(spot.place);
    routing::Route route{trees_[spot.target]};
    route.startAt(from);
    route.followTree();
    Vec2 aim = from;
    std::vector<routing::Passage> passed;
    for (int strides = 0;
         route.exists() && distance(aim, from) < farthest && strides * stride < 2 * farthest;
         ++strides) {
        const Vec2 next =
            route.spot +
            bearingOf(route, {body::radius, Site::wallReach}, site_).direction * stride;
        aim = aim == from || isInSight(site_.sightBlockers, from, next) ? next : aim;
        if (!route.moveTo(next, places_[spot.place].surface, passed)) {
            break;
        }
    }
    const double exact = degreesOf(aim - from);
    const double needed = 0.6 * distance(aim, from);
    for (const auto& [step, slack] : {std::pair(90.0, 25.0), std::pair(15.0, 15.0)}) {
        if (const double round = step * std::round(exact / step);
            std::abs(round - exact) < slack &&
            sightAlong(site_.sightBlockers, from, unitAt(round), needed) >= needed) {
            return round == -180 ? 180 : round + 0.0;
        }
    }
    return rounded(exact, 0);
}

bool SignSpots::areNear(Spot a, Spot b) const {
    constexpr double apart = 3;
    return distance(positionOf(a.place), positionOf(b.place)) < apart;
}

Element SignSpots::signAt(Spot spot) const {
    Sign sign = model_;
    sign.heading = headingAt(spot);
    return {sign,
            {rounded(inScenario(spot.place), 2)},
            {},
            site_.surfaces[places_[spot.place].surface].level};
}

std::vector<SignSpots::Spot> SignSpots::mostNeeded(const Losses& losses, std::size_t count,
                                                   std::span<const Spot> taken) const {
    constexpr std::size_t mostWeighed = 400;
    constexpr double halfGoodAt = 6;

    std::vector<std::pair<double, std::uint32_t>> gravest;
    gravest.reserve(losses.size());
    for (const auto& [place, loss] : losses) {
        gravest.emplace_back(loss, place);
    }
    std::ranges::sort(gravest, std::greater{});
    gravest.resize(std::min(gravest.size(), mostWeighed));
    std::map<std::uint32_t, double> worths;
    for (const auto& [loss, lost] : gravest) {
        for (const std::uint32_t place : places_.around(positionOf(lost), places_[lost].surface,
                                                        std::min(model_.range(), 3 * halfGoodAt))) {
            if (canHang(place) && isInSight(site_.screens, positionOf(lost), positionOf(place))) {
                worths[place] +=
                    loss /
                    (1 + std::pow(distance(positionOf(lost), positionOf(place)) / halfGoodAt, 2));
            }
        }
    }
    std::vector<std::pair<std::uint32_t, double>> ranked(worths.begin(), worths.end());
    std::ranges::stable_sort(ranked, std::greater{}, &std::pair<std::uint32_t, double>::second);
    std::vector<Spot> spots;
    for (const auto& entry : ranked) {
        const auto isNear = [&](Spot other) { return areNear(other, {entry.first}); };
        if (spots.size() < count && std::ranges::none_of(spots, isNear) &&
            std::ranges::none_of(taken, isNear)) {
            spots.push_back({entry.first});
        }
    }
    return spots;
}

std::vector<SignSpots::Spot> SignSpots::alternativesTo(Spot spot) const {
    constexpr double steps = 4;
    std::vector<Spot> spots;
    for (const std::uint32_t place :
         places_.around(positionOf(spot.place), places_[spot.place].surface, steps)) {
        if (place != spot.place && canHang(place) && distances_[spot.target][place] < Box::far &&
            isInSight(site_.screens, positionOf(spot.place), positionOf(place))) {
            spots.push_back({place, spot.target});
        }
    }
    std::vector<double> headings{headingAt(spot)};
    for (std::uint32_t target = 0; target < distances_.size(); ++target) {
        if (distances_[target][spot.place] < Box::far &&
            std::ranges::count(headings, headingAt({spot.place, target})) == 0) {
            headings.push_back(headingAt(spots.emplace_back(Spot{spot.place, target})));
        }
    }
    return spots;
}

} // namespace muster
