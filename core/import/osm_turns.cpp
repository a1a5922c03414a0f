#include "core/import/osm_turns.h"

#include "core/import/osm_paths.h"
#include "core/import/turn_arrows.h"

namespace muster {
namespace {

/// A junction may take in several of the map's nodes and short ways. So the turns that it allows
/// are found by following the map's ways from each mouth to the others.
class Turns {
public:
    Turns(const OsmMap& map, const std::vector<const MappedRoad*>& roads,
          const RoadNetwork& network, Skipped& skipped)
        : map_(map), roads_(roads), network_(network), skipped_(skipped), paths_(map) {}

    LaneChoices all(const Task& task) {
        for (const Junction& junction : network_.junctions) {
            task.throwIfCancelled();
            std::map<Leg, Step> outwards;
            for (const Junction::Arm& arm : junction.arms) {
                outwards[arm.outwards] = stepOutOf(arm);
            }
            for (const auto& [leg, step] : outwards) {
                if (const Leg inwards{leg.link, !leg.forward}; network_.laneCount(inwards) > 0) {
                    choose(inwards, {step.second, step.first}, outwards);
                }
            }
        }
        skipped_[Text::tr("turn restrictions that are incomplete or span several junctions")] +=
            paths_.unheededRestrictions();
        return std::move(choices_);
    }

private:
    using Step = OsmPaths::Step;

    [[nodiscard]] Step stepOutOf(const Junction::Arm& arm) const {
        const std::vector<OsmMap::Id>& nodes =
            roads_[network_.links[arm.outwards.link].element]->nodes;
        std::pair<double, Step> nearest{Box::far, {}};
        for (std::size_t i = 1; i < nodes.size(); ++i) {
            const Step step =
                arm.outwards.forward ? Step{nodes[i - 1], nodes[i]} : Step{nodes[i], nodes[i - 1]};
            const Segment edge{map_.places.at(step.first), map_.places.at(step.second)};
            nearest = std::min(nearest, {edge.distanceTo(arm.mouth.position) -
                                             dot(edge.direction(), arm.mouth.forward),
                                         step});
        }
        return nearest.second;
    }

    void choose(Leg leg, Step entry, const std::map<Leg, Step>& outwards) {
        std::set<Step> exits;
        for (const auto& [other, step] : outwards) {
            exits.insert(step);
        }
        const OsmPaths::Reach reach = paths_.follow(entry, exits);
        const auto isLawful = [&](std::uint32_t next) {
            return reach.exits.contains(outwards.at(network_.lanes[next].leg));
        };
        std::vector<std::uint32_t> lanes;
        bool leadsOn = false;
        for (int number = 0; number < network_.laneCount(leg); ++number) {
            const std::vector<std::uint32_t>& usual =
                network_.lanes[lanes.emplace_back(network_.laneOf(leg, number))].next;
            choices_[lanes.back()] = {usual.begin(), usual.end()};
            leadsOn = leadsOn || std::ranges::any_of(usual, isLawful);
        }
        if (leadsOn && reach.isComplete) {
            for (const std::uint32_t lane : lanes) {
                std::erase_if(choices_[lane], std::not_fn(isLawful));
            }
            leadIdleLanesOn(lanes);
        }
        // Arrows are for the junction where they end, and not for side roads before it.
        const OsmPaths::Arrows arrows = paths_.arrowsOn(entry);
        const bool goOn = std::ranges::any_of(
            reach.exits, [&](Step exit) { return paths_.arrowsOn(exit).lanes == arrows.lanes; });
        if (arrows.lanes.isEmpty() || outwards.size() < 3 || !reach.nodes.contains(arrows.end)) {
            return;
        }
        if (arrows.lanes.size() != network_.laneCount(leg)) {
            ++skipped_[Text::tr("turn arrows that do not match the number of lanes")];
        } else if (!goOn) {
            followArrows(network_, leg, arrows.lanes, choices_);
        }
    }

    /// A lane whose only turn is banned goes where its nearest neighbour does, beside it if there
    /// is room.
    void leadIdleLanesOn(const std::vector<std::uint32_t>& lanes) {
        const LaneChoices before(choices_.find(lanes.front()), choices_.upper_bound(lanes.back()));
        for (const std::uint32_t lane : lanes) {
            const auto shiftFrom = [lane](std::uint32_t other) {
                return static_cast<int>(lane) - static_cast<int>(other);
            };
            const std::uint32_t nearest = std::ranges::min(lanes, {}, [&](std::uint32_t other) {
                return std::pair(before.at(other).empty(), std::abs(shiftFrom(other)));
            });
            for (const std::uint32_t next : before.at(nearest)) {
                choices_[lane].insert(network_.laneOf(
                    network_.lanes[next].leg, network_.lanes[next].number + shiftFrom(nearest)));
            }
        }
    }

    const OsmMap& map_;
    const std::vector<const MappedRoad*>& roads_;
    const RoadNetwork& network_;
    Skipped& skipped_;
    OsmPaths paths_;
    LaneChoices choices_;
};

} // namespace

LaneChoices turnsOf(const OsmMap& map, const std::vector<const MappedRoad*>& roads,
                    const RoadNetwork& network, Skipped& skipped, const Task& task) {
    return Turns(map, roads, network, skipped).all(task);
}

} // namespace muster
