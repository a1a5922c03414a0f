#include "core/import/osm_controls.h"

#include "core/import/map_controls.h"
#include "core/import/osm_values.h"
#include "core/import/signal_layout.h"
#include "core/roads/lane_routes.h"

namespace muster {
namespace {

struct RoadNode {
    OsmMap::Tags tags;
    Vec2 place;
    /// The nearest link of its road, if that has one.
    const Link* link = nullptr;
    /// The way that the traffic goes that its sign is for; zero if the map does not say.
    Vec2 heading{};

    [[nodiscard]] bool is(const char* kind) const { return tags.value("highway") == kind; }
    [[nodiscard]] bool hasSignals() const {
        return is("traffic_signals") ||
               (is("crossing") && (tags.value("crossing") == "traffic_signals" ||
                                   tags.value("crossing:signals") == "yes"));
    }
    /// Signals for people may be tagged on either kind of node.
    [[nodiscard]] bool isCrossing() const {
        return tags.value("crossing") != "no" &&
               (is("crossing") || (is("traffic_signals") && tags.contains("crossing")));
    }
    [[nodiscard]] bool isMarked() const {
        const bool isBare = QStringList{"unmarked", "informal"}.contains(tags.value("crossing"));
        return hasSignals() || tags.value("crossing:markings", isBare ? "no" : "yes") != "no";
    }
};

/// `direction` is either relative to the node's way, or the bearing that the sign faces.
void findHeadings(const OsmMap& map, std::map<OsmMap::Id, RoadNode>& nodes) {
    for (const OsmMap::Way& way : map.ways) {
        for (std::size_t i = 0; i < way.nodes.size(); ++i) {
            const auto found = nodes.find(way.nodes[i]);
            if (found == nodes.end() || !found->second.tags.contains("direction") ||
                !MappedRoad::of(way)) {
                continue;
            }
            const QString direction = found->second.tags.value("direction");
            const Vec2 along =
                unit(map.places.at(way.nodes[std::min(i + 1, way.nodes.size() - 1)]) -
                     map.places.at(way.nodes[i == 0 ? 0 : i - 1]));
            const std::optional<double> bearing = osm::bearingOf(direction);
            found->second.heading = direction == "forward"    ? along
                                    : direction == "backward" ? along * -1
                                    : bearing                 ? unitAt(270 - *bearing)
                                                              : Vec2{};
        }
    }
}

class Controls {
public:
    Controls(Scenario& scenario, const std::vector<const MappedRoad*>& roads, Skipped& skipped)
        : roads_(roads), skipped_(skipped), controls_(scenario), network_(controls_.network()) {}

    void findNodes(const OsmMap& map, const Task& task) {
        // A junction's mouth may be this far from its middle.
        constexpr double reach = 45;
        std::map<OsmMap::Id, RoadNode> found;
        for (const Link& link : network_.links) {
            task.throwIfCancelled();
            for (const OsmMap::Id id : roads_[link.element]->nodes) {
                const auto tags = map.nodeTags.find(id);
                if (const Vec2 place = map.places.at(id);
                    tags != map.nodeTags.end() && distanceTo(link, place) < reach) {
                    RoadNode& node =
                        found.try_emplace(id, RoadNode{tags->second, place, &link}).first->second;
                    node.link =
                        distanceTo(link, place) < distanceTo(*node.link, place) ? &link : node.link;
                }
            }
        }
        findHeadings(map, found);
        for (auto& [id, node] : found) {
            skipped_[Text::tr("mini-roundabouts, which are plain junctions here")] +=
                node.is("mini_roundabout") ? 1 : 0;
            nodes_.push_back(std::move(node));
        }
    }

    void addCrossings() {
        for (const RoadNode& node : nodes_) {
            if (!node.isCrossing()) {
                continue;
            }
            if (!node.isMarked() || isWithinAJunction(*node.link) || node.link->isRoundabout) {
                ++skipped_[node.isMarked() ? Text::tr("crossings within a junction")
                                           : Text::tr("unmarked crossings")];
                continue;
            }
            controls_.addCrossing(*node.link, node.place, node.hasSignals());
        }
    }

    void addSignalPlans() {
        for (const RoadNode& node : nodes_) {
            const auto junction =
                node.hasSignals() ? junctionNear(node, node.isCrossing() ? 20 : 35) : std::nullopt;
            if (junction && !isOnRoundabout(network_, network_.junctions[*junction])) {
                controls_.signalJunction(*junction);
            } else if (node.hasSignals() && !node.isCrossing() &&
                       !controls_.isAtASignalledCrossing(node.place)) {
                ++skipped_[Text::tr("signals at no junction or crossing, or on a roundabout")];
            }
        }
        controls_.addSignalPlans();
    }

    void addSigns() {
        for (const RoadNode& node : nodes_) {
            if (!node.is("stop") && !node.is("give_way")) {
                continue;
            }
            const std::vector<Leg> legs = approachesHeldBy(node);
            skipped_[Text::tr("stop and give-way signs at no junction, or at signals")] +=
                legs.empty() ? 1 : 0;
            for (const Leg leg : legs) {
                controls_.addSign(leg, node.is("stop") ? Control::Stop : Control::GiveWay);
            }
        }
    }

private:
    [[nodiscard]] std::optional<std::uint32_t> junctionNear(const RoadNode& node,
                                                            double reach) const {
        std::optional<std::uint32_t> nearest;
        const int layer = node.link->road.layer;
        for (std::uint32_t index = 0; index < network_.junctions.size(); ++index) {
            const Junction& junction = network_.junctions[index];
            if (const double away = distance(junction.centre, node.place);
                junction.arms.size() > 2 && away < reach && layer >= junction.lowestLayer &&
                layer <= junction.highestLayer) {
                reach = away;
                nearest = index;
            }
        }
        return nearest;
    }

    /// A sign on the junction's own node is for every approach, or for all but the main road's.
    [[nodiscard]] std::vector<Leg> approachesTo(const Junction& junction, bool minorOnly) const {
        std::vector<Leg> legs;
        legs.reserve(junction.arms.size());
        for (const Junction::Arm& arm : junction.arms) {
            legs.push_back({arm.outwards.link, !arm.outwards.forward});
        }
        const auto rankOf = [this](Leg leg) {
            return roads_[network_.links[leg.link].element]->rank;
        };
        const auto [least, most] = std::ranges::minmax(legs, {}, rankOf);
        if (const int top = rankOf(most); minorOnly && rankOf(least) < top) {
            std::erase_if(legs, [&](Leg leg) { return rankOf(leg) == top; });
        }
        return legs;
    }

    [[nodiscard]] std::vector<Leg> approachesHeldBy(const RoadNode& node) const {
        if (const auto own = junctionNear(node, 2); own && !controls_.hasSignals(*own)) {
            return approachesTo(network_.junctions[*own],
                                node.is("give_way") || node.tags.value("stop") == "minor");
        }
        const Polyline& centre = node.link->centre;
        const double along = centre.footOf(node.place).along;
        const double agreement = dot(node.heading, centre.directionAt(along));
        std::vector<Leg> nearest;
        double least = farthestLine;
        for (const bool forward : {true, false}) {
            Leg leg{static_cast<std::uint32_t>(node.link - network_.links.data()), forward};
            if (network_.laneCount(leg) == 0 || (forward ? agreement : -agreement) < 0) {
                continue;
            }
            double away = forward ? centre.length() - along : along;
            while (const std::optional<std::uint32_t> ahead =
                       away < least ? network_.junctionAfter(leg) : std::nullopt) {
                const std::vector<Junction::Arm>& arms = network_.junctions[*ahead].arms;
                if (arms.size() > 2) {
                    least = away;
                    nearest.assign(controls_.hasSignals(*ahead) ? 0 : 1, leg);
                    break;
                }
                // The road only changes its lanes here.
                leg = arms[arms[0].outwards == Leg{leg.link, !leg.forward} ? 1 : 0].outwards;
                away += 1 + network_.links[leg.link].centre.length();
            }
        }
        return nearest;
    }

    const std::vector<const MappedRoad*>& roads_;
    Skipped& skipped_;
    MapControls controls_;
    const RoadNetwork& network_;
    std::vector<RoadNode> nodes_;
};

} // namespace

void addControls(Scenario& scenario, const OsmMap& map, const std::vector<const MappedRoad*>& roads,
                 Skipped& skipped, const Task& task) {
    Controls controls(scenario, roads, skipped);
    controls.findNodes(map, task);
    controls.addCrossings();
    controls.addSignalPlans();
    controls.addSigns();
}

} // namespace muster
