#include "core/import/opendrive_links.h"

namespace muster::opendrive {

LaneLinks::LaneLinks(const Map& map, const std::vector<SurveyedRoad>& roads, Skipped& skipped)
    : roads_(roads) {
    for (std::size_t road = 0; road < roads.size(); ++road) {
        indices_[map.roads[road].id] = road;
    }
    int broken = 0;
    for (std::size_t road = 0; road < roads.size(); ++road) {
        for (std::size_t section = 1; section < map.roads[road].sections.size(); ++section) {
            joinByOwnLinks({road, section - 1, 1}, {road, section, 0});
            joinByOwnLinks({road, section, 0}, {road, section - 1, 1});
        }
        for (const std::size_t side : {0U, 1U}) {
            const std::optional<RoadLink>& link = map.roads[road].links.at(side);
            if (!link || link->isJunction) {
                continue;
            }
            if (const std::optional<End> other = find(*link, endOf(road, side))) {
                joinByOwnLinks(endOf(road, side), *other);
            } else {
                ++broken;
            }
        }
    }
    for (const JunctionLink& link : map.junctionLinks) {
        broken += joinAtJunction(link) ? 0 : 1;
    }
    skipped[Text::tr("links to roads that the file does not have")] += broken;
}

LaneLinks::End LaneLinks::endOf(std::size_t road, std::size_t side) const {
    return {road, side * (roads_[road].record->sections.size() - 1), side};
}

double LaneLinks::sOf(const End& end) const {
    const RoadRecord& road = *roads_[end.road].record;
    const std::size_t next = end.section + end.side;
    return next < road.sections.size() ? road.sections[next].s : road.length;
}

std::map<int, Vec2> LaneLinks::middlesAt(const End& end) const {
    const SurveyedRoad& road = roads_[end.road];
    std::map<int, Vec2> middles;
    for (const auto& [id, strip] : stripsAt(*road.record, end.section, sOf(end))) {
        middles[id] = road.line.at(sOf(end), strip.middle());
    }
    return middles;
}

/// Where the link does not say which end of the road it means, the one nearer to `from`.
std::optional<LaneLinks::End> LaneLinks::find(const RoadLink& link, std::optional<End> from) const {
    const auto road = indices_.find(link.id);
    if (road == indices_.end()) {
        return std::nullopt;
    }
    if (link.end || !from) {
        return endOf(*road, link.end.value_or(0));
    }
    const Vec2 place = roads_[from->road].line.at(sOf(*from), 0);
    const Points& line = roads_[*road].line.points();
    return endOf(*road, distance(line.back(), place) < distance(line.front(), place) ? 1 : 0);
}

void LaneLinks::join(const End& one, const End& other,
                     const std::vector<std::pair<int, int>>& lanes) {
    touching_[one].insert(other);
    touching_[other].insert(one);
    for (const auto& [from, to] : lanes) {
        linked_[{one, from}].insert({other, to});
        linked_[{other, to}].insert({one, from});
    }
}

void LaneLinks::joinByOwnLinks(const End& one, const End& other) {
    std::vector<std::pair<int, int>> lanes;
    for (const auto& [id, lane] : roads_[one.road].record->sections[one.section].lanes) {
        for (const int next : lane.links.at(one.side)) {
            lanes.emplace_back(id, next);
        }
    }
    join(one, other, lanes);
}

bool LaneLinks::joinAtJunction(const JunctionLink& link) {
    const std::optional<End> onward = find(link.onward, std::nullopt);
    const auto road = indices_.find(link.incoming);
    if (!onward || road == indices_.end()) {
        return false;
    }
    const auto isAtJunction = [&](std::size_t side) {
        const std::optional<RoadLink>& own = roads_[*road].record->links.at(side);
        return own && own->isJunction && own->id == link.junction;
    };
    RoadLink incoming{link.incoming};
    if (isAtJunction(0) != isAtJunction(1)) {
        incoming.end = isAtJunction(1) ? 1 : 0;
    }
    const End from = find(incoming, onward).value_or(End{});
    join(from, find(link.onward, from).value_or(End{}), link.lanes);
    return true;
}

std::size_t LaneLinks::overlapOf(const End& one, const End& other) const {
    constexpr std::size_t longest = 100;
    constexpr double slack = 0.7;
    const auto stationOf = [this](const End& end, std::size_t index) {
        const std::vector<SurveyedRoad::Station>& all = roads_[end.road].stations;
        index = std::min(index, all.size() - 1);
        return all[end.side == 0 ? index : all.size() - 1 - index];
    };
    std::size_t count = 0;
    // Both start at one joint, so stations with the same number lie about abreast.
    for (; count < std::min(longest, roads_[other.road].stations.size()); ++count) {
        const SurveyedRoad::Station own = stationOf(one, count);
        const SurveyedRoad::Station beside = stationOf(other, count);
        const Vec2 way = roads_[one.road].line.poseAt(own.s()).forward;
        if (beside.lanes[0] + beside.lanes[1] == 0 ||
            std::abs(cross(way, beside.place - own.place)) + slack >
                (own.carriageway.width() + beside.carriageway.width()) / 2) {
            break;
        }
    }
    return count;
}

std::array<Joint, 2> LaneLinks::jointsOf(std::size_t road) const {
    static constexpr std::size_t mostSiblings = 16;
    const auto othersAt = [this](const End& end) {
        std::vector<End> others;
        if (const auto found = touching_.find(end); found != touching_.end()) {
            std::ranges::copy_if(found->second, std::back_inserter(others), [this](End other) {
                return !roads_[other.road].record->isInJunction;
            });
        }
        others.resize(std::min(others.size(), mostSiblings));
        return others;
    };
    std::array<Joint, 2> joints;
    for (const std::size_t side : {0U, 1U}) {
        const End own = endOf(road, side);
        Joint& joint = joints.at(side);
        for (const End& other : othersAt(own)) {
            joint.meetsARoad = true;
            for (const End& sibling : othersAt(other)) {
                joint.overlap =
                    std::max(joint.overlap, sibling == own ? 0 : overlapOf(own, sibling));
            }
        }
    }
    return joints;
}

bool LaneLinks::isEntry(const LaneEnd& end) const {
    const RoadRecord& road = *roads_[end.first.road].record;
    const std::map<int, LaneRecord>& lanes = road.sections[end.first.section].lanes;
    const auto lane = lanes.find(end.second);
    return lane != lanes.end() && leads(road, end.second, lane->second, end.first.side == 0);
}

std::vector<LaneLinks::Run> LaneLinks::after(const Run& run) const {
    constexpr double sameLane = 1.5;
    const End exit{run.road, run.section, run.forward ? 1U : 0U};
    std::set<LaneEnd> entries;
    if (const auto found = linked_.find({exit, run.lane}); found != linked_.end()) {
        entries = found->second;
    } else if (const auto others = touching_.find(exit); others != touching_.end()) {
        // Many files link only the roads, and leave the lanes to lie end to end.
        const Vec2 own = middlesAt(exit).at(run.lane);
        for (const End& other : others->second) {
            for (const auto& [id, middle] : middlesAt(other)) {
                if (distance(middle, own) < sameLane) {
                    entries.insert({other, id});
                }
            }
        }
    }
    std::vector<Run> runs;
    for (const LaneEnd& entry : entries) {
        if (isEntry(entry)) {
            runs.push_back(
                {entry.first.road, entry.first.section, entry.second, entry.first.side == 0});
        }
    }
    return runs;
}

} // namespace muster::opendrive
