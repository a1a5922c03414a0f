#include "core/import/osm_paths.h"

#include <span>

namespace muster {
namespace {

using NodeIds = std::vector<OsmMap::Id>;
using WaysById = std::multimap<OsmMap::Id, const OsmMap::Way*>;

/// The nodes of each of these ways that has an end at `node`, from that end on.
std::vector<NodeIds> waysFrom(OsmMap::Id node, const std::vector<OsmMap::Id>& ids,
                              const WaysById& ways) {
    std::vector<NodeIds> found;
    for (const OsmMap::Id id : ids) {
        for (auto [way, end] = ways.equal_range(id); way != end; ++way) {
            const NodeIds& nodes = way->second->nodes;
            if (nodes.front() == node) {
                found.push_back(nodes);
            }
            if (nodes.back() == node) {
                found.emplace_back(nodes.rbegin(), nodes.rend());
            }
        }
    }
    return found;
}

/// The nodes between a restriction's first way and its last, in each order that they join up in.
std::vector<NodeIds> viasOf(const OsmMap::Restriction& restriction, const WaysById& ways) {
    if (restriction.viaWays.empty()) {
        return {{restriction.viaNode}};
    }
    std::vector<NodeIds> vias;
    const auto from = restriction.from.empty() ? ways.end() : ways.find(restriction.from.front());
    if (from == ways.end()) {
        return vias;
    }
    for (const OsmMap::Id start : {from->second->nodes.front(), from->second->nodes.back()}) {
        NodeIds via{start};
        std::vector<OsmMap::Id> left = restriction.viaWays;
        const auto append = [&](OsmMap::Id way) {
            const std::vector<NodeIds> next = waysFrom(via.back(), {way}, ways);
            if (!next.empty()) {
                via.insert(via.end(), next.front().begin() + 1, next.front().end());
            }
            return !next.empty();
        };
        while (std::erase_if(left, append) > 0) {
        }
        if (left.empty()) {
            vias.push_back(std::move(via));
        }
    }
    return vias;
}

} // namespace

OsmPaths::OsmPaths(const OsmMap& map) {
    WaysById ways;
    for (const OsmMap::Way& way : map.ways) {
        const std::optional<MappedRoad> mapped = MappedRoad::of(way);
        if (way.tags.contains("highway")) {
            ways.emplace(way.id, &way);
        }
        for (const bool along : {true, false}) {
            if (!mapped ||
                (mapped->road.lanesBackward == 0 && along != (mapped->nodes == way.nodes))) {
                continue;
            }
            const Arrows arrows{turnArrowsOf(way.tags, along),
                                along ? way.nodes.back() : way.nodes.front()};
            for (std::size_t i = 1; i < way.nodes.size(); ++i) {
                steps_[{way.nodes[along ? i - 1 : i], way.nodes[along ? i : i - 1]}] = arrows;
            }
        }
    }
    for (const OsmMap::Restriction& restriction : map.restrictions) {
        addRules(restriction, ways);
    }
}

void OsmPaths::addRules(const OsmMap::Restriction& restriction, const WaysById& ways) {
    constexpr std::size_t mostMembers = 16;
    const std::size_t index = isHeeded_.size();
    isHeeded_.push_back(false);
    if (restriction.from.size() + restriction.viaWays.size() + restriction.to.size() >
        mostMembers) {
        return;
    }
    for (const NodeIds& via : viasOf(restriction, ways)) {
        for (const NodeIds& from : waysFrom(via.front(), restriction.from, ways)) {
            for (const NodeIds& to : waysFrom(via.back(), restriction.to, ways)) {
                Rule rule{{from[1]}, restriction.isOnly, index};
                rule.nodes.insert(rule.nodes.end(), via.begin(), via.end());
                rule.nodes.push_back(to[1]);
                // A rule at one node needs no junction of its own to be seen whole.
                isHeeded_.back() = via.size() == 1;
                rules_.emplace(Step{from[1], via.front()}, std::move(rule));
            }
        }
    }
}

OsmPaths::Arrows OsmPaths::arrowsOn(Step step) const {
    const auto found = steps_.find(step);
    return found == steps_.end() ? Arrows{} : found->second;
}

bool OsmPaths::allowsLastStep(const NodeIds& path) {
    bool isBanned = false;
    for (std::size_t start = 0; start + 2 < path.size(); ++start) {
        const std::span tail = std::span(path).subspan(start);
        std::optional<bool> keepsToAnOnlyWay;
        for (auto [each, end] = rules_.equal_range({tail[0], tail[1]}); each != end; ++each) {
            const Rule& rule = each->second;
            if (rule.nodes.size() < tail.size() ||
                !std::equal(tail.begin(), tail.end() - 1, rule.nodes.begin())) {
                continue;
            }
            const bool follows = rule.nodes[tail.size() - 1] == tail.back();
            const bool isWhole = follows && rule.nodes.size() == tail.size();
            isHeeded_[rule.restriction] = isHeeded_[rule.restriction] || isWhole;
            isBanned = isBanned || (isWhole && !rule.isOnly);
            if (rule.isOnly) {
                keepsToAnOnlyWay = keepsToAnOnlyWay.value_or(false) || follows;
            }
        }
        isBanned = isBanned || !keepsToAnOnlyWay.value_or(true);
    }
    return !isBanned;
}

void OsmPaths::extend(NodeIds& path, const std::set<Step>& exits, Reach& reach, int& stepsLeft) {
    const OsmMap::Id node = path.back();
    if (const Step last{path[path.size() - 2], node}; exits.contains(last)) {
        reach.exits.insert(last);
        return;
    }
    reach.nodes.insert(node);
    for (auto step = steps_.lower_bound({node, std::numeric_limits<OsmMap::Id>::min()});
         step != steps_.end() && step->first.first == node && reach.isComplete; ++step) {
        // An exit may lead back to a node that is behind, as on a small loop.
        const bool isNew =
            std::ranges::count(path, step->first.second) == 0 || exits.contains(step->first);
        reach.isComplete = --stepsLeft > 0;
        path.push_back(step->first.second);
        if (allowsLastStep(path) && isNew) {
            extend(path, exits, reach, stepsLeft);
        }
        path.pop_back();
    }
}

OsmPaths::Reach OsmPaths::follow(Step entry, const std::set<Step>& exits) {
    Reach reach;
    NodeIds path{entry.first, entry.second};
    int stepsLeft = 500;
    extend(path, exits, reach, stepsLeft);
    return reach;
}

int OsmPaths::unheededRestrictions() const {
    return static_cast<int>(std::ranges::count(isHeeded_, false));
}

} // namespace muster
