#include "core/crowd/wayfinding/views.h"

#include "core/crowd/wayfinding/wayfinding_model.h"
#include "core/navigation/sight.h"

namespace muster {
namespace {

constexpr std::uint32_t none = WayGraph::none;
/// Nobody in a place is farther than this from its middle.
constexpr double placeReach = 2.5;

} // namespace

Views::Views(const Terrain& terrain, const WayGraph& graph, GraphSearch& search,
             PlaceMemo<Sight>* shared)
    : terrain_(terrain), site_(terrain.site), graph_(graph), search_(search), shared_(shared),
      remoteness_(site_.remoteness()) {}

void Views::forget() {
    shared_ = nullptr;
    views_.clear();
    shownPlaces_.clear();
}

Views::Sight Views::sightFrom(std::uint32_t place) const {
    const Vec2 eye = graph_.positionOf(place);
    Sight sight;
    std::map<std::uint32_t, std::uint64_t> words;
    const auto mark = [&](std::uint32_t seen) {
        words[seen / 64] |= std::uint64_t{graph_.places()[seen].bordersOnExit ? 0U : 1U}
                            << seen % 64;
    };
    for (const std::uint32_t other : graph_.placesAround(place, farthestSight)) {
        if (!isInSight(site_.screens, eye, graph_.positionOf(other))) {
            continue;
        }
        mark(other);
        // Or the shadow of each pillar would call for a look.
        for (const WayGraph::Link& link : graph_.linksOf(other)) {
            if (link.line == none) {
                mark(link.to);
            }
        }
        if (distance(eye, graph_.positionOf(other)) <= wayfinding::reachOfFollowing) {
            sight.near.push_back(other);
        }
    }
    sight.seen.assign(words.begin(), words.end());
    std::ranges::stable_sort(sight.near, {}, [&](std::uint32_t other) {
        return squaredLength(graph_.positionOf(other) - eye);
    });
    return sight;
}

const Views::View& Views::from(std::uint32_t place) {
    const auto [entry, isNew] = views_.try_emplace(place);
    View& view = entry->second;
    if (!isNew) {
        return view;
    }
    const auto look = [&] { return sightFrom(place); };
    view.sight =
        shared_ != nullptr ? shared_->at(place, look) : std::make_shared<const Sight>(look());
    const Vec2 eye = graph_.positionOf(place);
    const std::uint32_t sheet = graph_.places()[place].sheet;
    for (std::uint32_t index = 0; index < site_.lines.size(); ++index) {
        if (const Line& line = site_.lines[index];
            line.sheet == sheet && line.passable &&
            line.ends.distanceTo(eye) < farthestSight + placeReach) {
            if (line.isExit()) {
                view.exits.push_back(index);
            } else if (line.isMouth() && leadsOutwards(line)) {
                view.stairsOut.push_back(index);
            }
        }
    }
    for (std::uint32_t index = 0; index < site_.signs.size(); ++index) {
        const SignFace& face = site_.signs[index];
        const double radius = face.sign.range() / 2;
        if (distance(eye, face.position + face.normal * radius) < radius + placeReach &&
            site_.sheets[sheet].bounds.contains(face.position)) {
            view.signs.push_back(index);
        }
    }
    return view;
}

bool Views::shows(Vec2 eye, Vec2 thing, bool shines) const {
    return isInSight(site_.screens, eye, thing) && terrain_.smoke.letsSee(eye, thing, shines);
}

bool Views::shows(Vec2 eye, const Line& line) const {
    const double inset = std::min(0.5, body::radius / line.ends.length());
    return !line.isShut &&
           std::ranges::any_of(std::array{std::clamp(line.ends.shareOf(eye), inset, 1 - inset), 0.5,
                                          inset, 1 - inset},
                               [&](double share) {
                                   return distance(eye, line.ends.at(share)) <= farthestSight &&
                                          shows(eye, line.ends.at(share));
                               });
}

bool Views::shows(Vec2 eye, const SignFace& face) const {
    return distance(eye, face.position) <= face.rangeAlong(unit(eye - face.position)) &&
           shows(eye, face.position, face.sign.shines());
}

const Line& Views::farEndOf(const Line& mouth) const {
    return *std::ranges::find_if(site_.lines, [&](const Line& line) {
        return line.element == mouth.element && line.sheet != mouth.sheet &&
               !site_.sheets[line.sheet].slope;
    });
}

bool Views::leadsOutwards(const Line& mouth) const {
    return !site_.sheets[mouth.sheet].slope &&
           remoteness_[site_.lines[mouth.twin].sheet] < remoteness_[mouth.sheet];
}

std::uint32_t Views::placeBeyond(const Line& mouth) const {
    const Line& end = farEndOf(mouth);
    for (const double share : {0.5, 0.25, 0.75}) {
        if (const std::uint32_t place =
                graph_.placeAt(end.ends.at(share) - leftOf(end.ends.direction()) * 0.3);
            place != none) {
            return place;
        }
    }
    return none;
}

double Views::widthAt(std::uint32_t place, Vec2 way) const {
    constexpr double widest = 6;
    const Vec2 eye = graph_.positionOf(place);
    double width = 0;
    for (const Vec2 aside : {leftOf(way), leftOf(way) * -1}) {
        double reach = sightAlong(site_.sightBlockers, eye, aside, widest);
        for (const Line& line : site_.lines) {
            reach *= line.role == Line::Role::Door
                         ? line.ends.metBy({eye, eye + aside * reach}).value_or(1)
                         : 1;
        }
        width += reach;
    }
    return width;
}

/// To the place close by that is farthest along the arrow, for the least going aside.
GraphSearch::Path Views::strideAlong(std::uint32_t from, Vec2 arrow) {
    constexpr double stride = 4;
    constexpr double leastGain = 0.25;
    std::pair<double, std::uint32_t> best{leastGain, from};
    search_.find(
        from, {[&](std::uint32_t place, double metres) {
                   const Vec2 way = graph_.places()[place].inPlan - graph_.places()[from].inPlan;
                   if (metres <= stride) {
                       best = std::max(best, {dot(way, arrow) - 0.3 * std::abs(cross(way, arrow)) -
                                                  0.3 * metres,
                                              place});
                   }
                   return metres > stride;
               },
               [](std::uint32_t /*place*/, const WayGraph::Link& link) { return link.metres; }});
    return search_.pathTo(best.second);
}

std::uint32_t Views::placeShownBy(std::uint32_t face) {
    const auto [entry, isNew] = shownPlaces_.try_emplace(face, none);
    std::uint32_t& place = entry->second;
    const SignFace& sign = site_.signs[face];
    for (int i = 0; isNew && place == none && i < 12; ++i) {
        place = graph_.placeAt(sign.position + sign.normal * (0.25 * i));
    }
    if (!isNew || place == none) {
        return place;
    }
    // The junction that the sign itself is for comes within the first few metres.
    constexpr double ownJunction = 4;
    constexpr double branchWidth = 2;
    const Vec2 arrow = unitAt(sign.sign.heading);
    const Vec2 start = graph_.places()[place].inPlan;
    double narrowest = Box::far;
    for (GraphSearch::Path path; (path = strideAlong(place, arrow)).size() > 1;) {
        for (const std::uint32_t next : std::span(path).subspan(1)) {
            place = next;
            const double gone = dot(graph_.places()[place].inPlan - start, arrow);
            const double width = widthAt(place, arrow);
            if (gone > farthestSight || (gone > ownJunction && width > narrowest + branchWidth)) {
                return place;
            }
            narrowest = std::min(narrowest, width);
        }
    }
    return place;
}

} // namespace muster
