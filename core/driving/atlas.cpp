#include "core/driving/atlas.h"
#include "core/driving/priority.h"

namespace muster {
namespace {

template <class Map, class Make>
const auto& keptIn(Map& kept, std::size_t most, typename Map::key_type key, const Make& make) {
    if (const auto found = kept.find(key); found != kept.end()) {
        return found->second;
    }
    auto made = make();
    if (kept.size() >= most) {
        kept.clear();
    }
    using Value = typename Map::mapped_type::element_type;
    return kept[std::move(key)] = std::make_shared<Value>(std::move(made));
}

} // namespace

bool Atlas::hasRoomToChange(Leg leg, const Chassis& chassis) const {
    constexpr double spare = 14;
    const double needed = chassis.length + spare + chassis.shortestShift() + settlingWay(chassis);
    const std::uint32_t lane = street_.network.laneOf(leg, 0);
    double from = 0;
    for (const Sites::Pinch& pinch : sites_->pinches[lane]) {
        if (pinch.from - from > needed) {
            return true;
        }
        from = pinch.to;
    }
    return street_.network.lanes[lane].line.length() - from > needed;
}

std::shared_ptr<const Trip> Atlas::tripOver(const std::vector<Leg>& legs, const Chassis& chassis) {
    constexpr std::size_t mostTrips = 5000;
    return keptIn(trips_, mostTrips, {chassis, legs}, [&] {
        return Trip(street_.network, legs, [&](Leg leg) { return hasRoomToChange(leg, chassis); });
    });
}

std::shared_ptr<const Course> Atlas::courseOver(const std::vector<std::uint32_t>& lanes,
                                                double from, const Chassis& chassis) {
    constexpr std::size_t mostCourses = 2000;
    return keptIn(courses_, mostCourses, {chassis, from, lanes},
                  [&] { return *courseAlong(Itinerary::over(street_, lanes, from), chassis); });
}

std::shared_ptr<const Course> Atlas::courseAlong(Itinerary way, const Chassis& chassis) {
    auto course = std::make_shared<Course>(
        Course::of(std::move(way), chassis, street_.network, *sites_, scenery_));
    for (Passage& passage : course->passages) {
        passage.path = pathOver(*course, passage);
        if (passage.firstPiece < passage.lastPiece) {
            passage.followUp = GapAcceptance::at(*course, passage.firstPiece, street_).followUp;
        }
    }
    return course;
}

/// Courses share a path where they take the same lanes in the same way. It is worked out on those
/// lanes alone, so that it does not depend on which course asked first.
std::shared_ptr<const SweptPath> Atlas::pathOver(const Course& course, const Passage& passage) {
    constexpr std::size_t mostPaths = 20'000;
    constexpr double grain = 1.0 / 64;
    const Itinerary& way = course.way;
    const double lookBack = passage.from - 2 * course.chassis.length - course.chassis.nose;
    const std::size_t first = way.pieceAt(lookBack);
    const auto grainsTo = [&](double place) {
        return std::llround((place - way.pieces[first].start) / grain);
    };
    const auto placeOf = [&](double place) { return static_cast<double>(grainsTo(place)) * grain; };
    std::vector<std::uint32_t> lanes;
    for (std::size_t piece = first; piece <= way.pieceAt(passage.to); ++piece) {
        lanes.push_back(way.pieces[piece].lane);
    }
    std::vector<std::int64_t> key(lanes.begin(), lanes.end());
    key.insert(key.end(), {-1, grainsTo(passage.from), grainsTo(passage.to)});
    std::vector<Course::Swing> swings;
    for (const auto& [from, to, forwards] : course.swings) {
        if (to > lookBack - course.chassis.length && from < passage.to + course.chassis.length) {
            swings.push_back({placeOf(from), placeOf(to), forwards});
            key.insert(key.end(), {grainsTo(from), grainsTo(to), std::llround(forwards / grain)});
        }
    }
    return keptIn(paths_, mostPaths, {course.chassis, std::move(key)}, [&] {
        // The second round of a closed road is no turn.
        lanes.resize(way.turns.empty() ? 1 : lanes.size());
        Course part{Itinerary::over(street_, lanes, 0), course.chassis, {}, swings};
        part.layers = layersOf(part.way, street_.network);
        SweptPath path = part.sweptOver({.from = placeOf(passage.from), .to = placeOf(passage.to)});
        path.number = pathCount_++;
        return path;
    });
}

const Atlas::Areas& Atlas::areasOf(const SweptPath& first, const SweptPath& second) {
    constexpr std::size_t mostPairs = 200'000;
    return keptIn(areas_, mostPairs, std::uint64_t{first.number} << 32U | second.number,
                  [&] { return conflictAreasOf(first, second); });
}

void Atlas::forget() {
    trips_.clear();
    courses_.clear();
    paths_.clear();
    areas_ = {};
}

} // namespace muster
