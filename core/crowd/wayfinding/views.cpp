#include "core/crowd/wayfinding/views.h"

#include "core/navigation/sight.h"

namespace muster {

bool sees(const routing::Route& viewer, Vec2 thing, const routing::Terrain& terrain, bool shines) {
    return isInSight(terrain.site().screens, viewer.spot, thing) &&
           terrain.smoke().letsSee(viewer.cell, {viewer.spot, thing}, shines);
}

bool sees(const routing::Route& viewer, const Line& line, const routing::Terrain& terrain) {
    // Short of the line, since a shut door hides what is on it. Along a thick wall, all that shows
    // of a door is the mouth of its recess.
    constexpr double standOff = 0.05, deepestRecess = 0.3;
    const double inset = std::min(0.5, body::radius / line.ends.length());
    const Vec2 towards =
        leftOf(line.ends.direction()) * std::copysign(1.0, line.pastBy(viewer.spot));
    const auto seesSpotAt = [&](double share, double before) {
        return sees(viewer, line.ends.at(share) + towards * before, terrain);
    };
    return line.ends.distanceTo(viewer.spot) <= farthestSight &&
           (seesSpotAt(std::clamp(line.ends.shareOf(viewer.spot), inset, 1 - inset), standOff) ||
            seesSpotAt(inset, standOff) || seesSpotAt(1 - inset, standOff) ||
            (seesSpotAt(0.5, deepestRecess) &&
             isInSight(terrain.site().screens, line.ends.at(0.5) + towards * deepestRecess,
                       line.ends.at(0.5) + towards * standOff)));
}

bool sees(const routing::Route& viewer, const SignFace& face, const routing::Terrain& terrain) {
    return distance(viewer.spot, face.position) <=
               face.rangeAlong(unit(viewer.spot - face.position)) &&
           sees(viewer, face.position, terrain, face.sign.shines());
}

Views::Views(const routing::Terrain& terrain, const routing::Places& places)
    : terrain_(terrain), site_(terrain.site()), places_(places), search_(places, terrain.mesh()),
      remoteness_(site_.remoteness()) {}

const Views::View& Views::from(std::uint32_t place) {
    const auto [entry, isNew] = views_.try_emplace(place);
    View& view = entry->second;
    if (!isNew) {
        return view;
    }
    const auto [eye, sheet, spacing, isByAnExit] = places_[place];
    const double reach = 1.5 * spacing;
    for (std::uint32_t index = 0; index < site_.lines.size(); ++index) {
        if (const Line& line = site_.lines[index];
            line.sheet == sheet && line.passable &&
            line.ends.distanceTo(eye) < farthestSight + reach) {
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
        if (distance(eye, face.position + face.normal * radius) < radius + reach &&
            site_.sheets[sheet].bounds.contains(face.position)) {
            view.signs.push_back(index);
        }
    }
    return view;
}

bool Views::leadsOutwards(const Line& mouth) const {
    return !site_.sheets[mouth.sheet].slope &&
           remoteness_[site_.lines[mouth.twin].sheet] < remoteness_[mouth.sheet];
}

std::uint32_t Views::placeBeyond(const Line& mouth) const {
    const Line& end = *std::ranges::find_if(site_.lines, [&](const Line& line) {
        return line.element == mouth.element && line.sheet != mouth.sheet &&
               !site_.sheets[line.sheet].slope;
    });
    return end.passages.empty()
               ? routing::none
               : places_.at(end.passages.front().at(0.5) - leftOf(end.ends.direction()) * 0.3);
}

double Views::widthAt(Vec2 spot, Vec2 way) const {
    constexpr double widest = 6;
    double width = 0;
    for (const Vec2 aside : {leftOf(way), leftOf(way) * -1}) {
        double reach = sightAlong(site_.sightBlockers, spot, aside, widest);
        for (const Line& line : site_.lines) {
            reach *= line.role == Line::Role::Door
                         ? line.ends.metBy({spot, spot + aside * reach}).value_or(1)
                         : 1;
        }
        width += reach;
    }
    return width;
}

/// To the place close by that is farthest along the arrow, for the least going aside.
std::uint32_t Views::strideAlong(std::uint32_t from, Vec2 arrow) {
    constexpr double leastGain = 0.25;
    const auto [start, sheet, spacing, isByAnExit] = places_[from];
    const double stride = 2.5 * spacing;
    std::pair<double, std::uint32_t> best{leastGain, from};
    search_.find(start, terrain_.mesh().triangles.locate(start), *terrain_.tree({{false}}),
                 {[&](std::uint32_t place, double metres) {
                     const Vec2 way = places_[place].position - start;
                     if (metres <= stride && places_[place].sheet == sheet) {
                         best =
                             std::max(best, {dot(way, arrow) - 0.6 * std::abs(cross(way, arrow)) -
                                                 0.3 * metres,
                                             place});
                     }
                     return metres > stride;
                 }});
    return best.second;
}

std::uint32_t Views::placeShownBy(std::uint32_t face) {
    const auto [entry, isNew] = shownPlaces_.try_emplace(face, routing::none);
    std::uint32_t& place = entry->second;
    const SignFace& sign = site_.signs[face];
    for (int i = 0; isNew && place == routing::none && i < 12; ++i) {
        place = places_.at(sign.position + sign.normal * (0.25 * i));
    }
    if (!isNew || place == routing::none) {
        return place;
    }
    // The junction that the sign itself is for comes within the first few metres.
    constexpr double ownJunction = 4, branchWidth = 2, pace = 0.5;
    const Vec2 arrow = unitAt(sign.sign.heading);
    double narrowest = Box::far;
    for (std::uint32_t next = strideAlong(place, arrow); next != place;
         next = strideAlong(place, arrow)) {
        const Segment stride{places_[std::exchange(place, next)].position, places_[next].position};
        const int paces = isInSight(site_.sightBlockers, stride.a, stride.b)
                              ? static_cast<int>(stride.length() / pace) + 1
                              : 1;
        for (int i = 1; i <= paces; ++i) {
            const Vec2 spot = stride.at(static_cast<double>(i) / paces);
            const double gone = dot(spot - sign.position, arrow);
            const double width = widthAt(spot, arrow);
            if (gone > farthestSight || (gone > ownJunction && width > narrowest + branchWidth)) {
                const std::uint32_t branch = places_.at(spot + arrow * pace);
                return place = branch != routing::none ? branch : next;
            }
            narrowest = std::min(narrowest, width);
        }
    }
    return place;
}

} // namespace muster
