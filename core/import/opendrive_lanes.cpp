#include "core/import/opendrive_lanes.h"

#include "core/geometry/box.h"

namespace muster::opendrive {
namespace {

constexpr Strip noStrip{Box::far, -Box::far};

void widen(Strip& strip, const Strip& other) {
    strip = {std::min(strip.right, other.right), std::max(strip.left, other.left)};
}

double speedAt(const Along<double>& speeds, double s) {
    return speeds.empty() ? 0 : recordAt(speeds, s)->second;
}

} // namespace

std::size_t sectionAt(const RoadRecord& road, double s) {
    return static_cast<std::size_t>(std::ranges::upper_bound(road.sections.begin() + 1,
                                                             road.sections.end(), s, {},
                                                             &LaneSection::s) -
                                    road.sections.begin()) -
           1;
}

std::map<int, Strip> stripsAt(const RoadRecord& road, std::size_t section, double s) {
    const std::map<int, LaneRecord>& lanes = road.sections[section].lanes;
    const double offset = valueAt(road.laneOffset, s);
    std::map<int, Strip> strips;
    double inner = 0;
    const auto add = [&](int id, const LaneRecord& lane) {
        // Files give the borders on the right with either sign.
        const double outer =
            std::max(inner, lane.widths.empty() ? std::abs(valueAt(lane.borders, s))
                                                : inner + valueAt(lane.widths, s));
        strips[id] =
            id > 0 ? Strip{offset + inner, offset + outer} : Strip{offset - outer, offset - inner};
        inner = outer;
    };
    for (auto lane = lanes.upper_bound(0); lane != lanes.end(); ++lane) {
        add(lane->first, lane->second);
    }
    inner = 0;
    for (auto lane = std::reverse_iterator(lanes.upper_bound(0)); lane != lanes.rend(); ++lane) {
        add(lane->first, lane->second);
    }
    return strips;
}

bool leads(const RoadRecord& road, int id, const LaneRecord& lane, bool forward) {
    const bool isUsual = ((id < 0) == (road.side == TrafficSide::Right)) == forward;
    return lane.use == LaneUse::BothWays ||
           lane.use == (isUsual ? LaneUse::Driving : LaneUse::Reversed);
}

CrossSection CrossSection::of(const RoadRecord& road, double s) {
    // A lane that opens or closes counts while it has about half its width.
    constexpr double narrowest = 1.7;
    CrossSection cut{.section = sectionAt(road, s), .carriageway = noStrip};
    std::array<Strip, 2> ways{noStrip, noStrip};
    Strip all = noStrip;
    std::optional<std::pair<int, Strip>> shared;
    for (const auto& [id, strip] : stripsAt(road, cut.section, s)) {
        const LaneRecord& lane = road.sections[cut.section].lanes.at(id);
        widen(all, strip);
        if (lane.use == LaneUse::Footway) {
            cut.footway = std::max(cut.footway, strip.width());
        } else if (lane.use == LaneUse::BothWays && strip.width() >= narrowest) {
            shared = {id, strip};
        } else if (lane.use != LaneUse::Other && strip.width() >= narrowest) {
            const std::size_t way = leads(road, id, lane, true) ? 0 : 1;
            cut.lanes.at(way).push_back(id);
            widen(ways.at(way), strip);
            widen(cut.carriageway, strip);
            cut.speedLimit = std::max(cut.speedLimit, speedAt(lane.speeds, s));
        }
    }
    std::ranges::reverse(cut.lanes.at(road.side == TrafficSide::Right ? 1 : 0));
    if (!cut.lanes[0].empty() && !cut.lanes[1].empty()) {
        cut.median = std::max(0.0, cut.carriageway.width() - ways[0].width() - ways[1].width());
    } else if (shared && !cut.isDriven()) {
        cut.lanes = {{{shared->first}, {shared->first}}};
        cut.carriageway = shared->second;
    } else if (!cut.isDriven()) {
        cut.carriageway = all.width() < 0 ? Strip{} : all;
    }
    cut.speedLimit = cut.speedLimit > 0 ? cut.speedLimit : speedAt(road.speeds, s);
    return cut;
}

Road CrossSection::asRoad() const {
    const auto count = [this](bool along) {
        return std::min(8, static_cast<int>(lanes.at(along ? 0 : 1).size()));
    };
    Road road{.lanesForward = std::max(1, count(!isReversed())),
              .lanesBackward = count(isReversed()),
              .median = rounded(std::min(median, 30.0), 2),
              .footway = rounded(std::min(footway, 20.0), 2),
              .singleTrack = isDriven() && lanes[0] == lanes[1],
              .offset = rounded(carriageway.middle() * (isReversed() ? -1 : 1), 3)};
    const int across = road.singleTrack ? 1 : road.lanesForward + road.lanesBackward;
    road.laneWidth = std::clamp(rounded((carriageway.width() - median) / across, 3), 2.0, 10.0);
    if (speedLimit > 0) {
        road.speedLimit = std::clamp(rounded(speedLimit, 6), 1.0, limits::vehicleSpeed);
    }
    return road;
}

} // namespace muster::opendrive
