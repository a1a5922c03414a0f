#include "core/import/osm_controls.h"

#include "core/import/signal_layout.h"
#include "core/model/kinds/zebra.h"
#include "core/roads/fittings.h"
#include "core/roads/lane_routes.h"

namespace muster {
namespace {

struct RoadNode {
    OsmMap::Tags tags;
    Vec2 place;
    /// The nearest link of its road, if that has one.
    const Link* link = nullptr;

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

double distanceTo(const Link& link, Vec2 place) {
    return distance(place, link.centre.at(std::clamp(link.centre.footOf(place).along, 0.0,
                                                     link.centre.length())));
}

class Controls {
public:
    Controls(Scenario& scenario, Skipped& skipped)
        : scenario_(scenario), skipped_(skipped), street_(Street::of(scenario)),
          network_(street_.network) {}

    void findNodes(const OsmMap& map, const std::vector<const MappedRoad*>& roads,
                   const Task& task) {
        // A junction's mouth may be this far from its middle.
        constexpr double reach = 45;
        std::map<OsmMap::Id, RoadNode> found;
        for (const Link& link : network_.links) {
            task.throwIfCancelled();
            for (const OsmMap::Id id : roads[link.element]->nodes) {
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
        for (auto& [id, node] : found) {
            skipped_[Text::tr("mini-roundabouts, which are plain junctions here")] +=
                node.is("mini_roundabout") ? 1 : 0;
            nodes_.push_back(std::move(node));
        }
    }

    void addCrossings() {
        Points taken;
        for (const RoadNode& node : nodes_) {
            if (!node.isCrossing()) {
                continue;
            }
            if (!node.isMarked() || isWithinAJunction(*node.link) || node.link->isRoundabout) {
                ++skipped_[node.isMarked() ? Text::tr("crossings within a junction")
                                           : Text::tr("unmarked crossings")];
                continue;
            }
            const Polyline& lane = network_.lanes[node.link->firstLane].line;
            const double inset = std::min(0.5, lane.length() / 2);
            const double along =
                std::clamp(lane.footOf(node.place).along, inset, lane.length() - inset);
            for (Element& crossing : crossingAt(street_, lane.at(along)).added) {
                const Vec2 middle = crossing.ends().at(0.5);
                const auto same = std::ranges::find_if(taken, [middle](Vec2 other) {
                    return distance(other, middle) < Zebra{}.breadth + 2;
                });
                if (node.hasSignals()) {
                    signalledCrosswalks_.insert(static_cast<std::uint32_t>(same - taken.begin()));
                }
                if (same == taken.end()) {
                    taken.push_back(middle);
                    scenario_.elements.push_back(std::move(crossing));
                }
            }
        }
        Street withCrossings = Street::of(scenario_);
        street_.crosswalks = std::move(withCrossings.crosswalks);
        street_.crosswalkGrid = std::move(withCrossings.crosswalkGrid);
    }

    void addSignalPlans() {
        for (const RoadNode& node : nodes_) {
            const auto junction = node.hasSignals()
                                      ? junctionNear(node.place, node.isCrossing() ? 20 : 35)
                                      : std::nullopt;
            if (junction && !isOnRoundabout(network_, network_.junctions[*junction])) {
                signalledJunctions_.insert(*junction);
            } else if (node.hasSignals() && !node.isCrossing() &&
                       !isAtASignalledCrosswalk(node.place)) {
                ++skipped_[Text::tr("signals at no junction or crossing, or on a roundabout")];
            }
        }
        addSignals(scenario_, street_, signalledJunctions_, signalledCrosswalks_);
    }

    void addSigns() {
        std::set<Leg> done;
        for (const RoadNode& node : nodes_) {
            if (!node.is("stop") && !node.is("give_way")) {
                continue;
            }
            const auto junction = junctionNear(node.place, farthestLine);
            if (!junction || signalledJunctions_.contains(*junction)) {
                ++skipped_[Text::tr("stop and give-way signs at no junction, or at signals")];
                continue;
            }
            // On the junction's own node, it holds for every approach.
            const bool isForAll = distance(node.place, network_.junctions[*junction].centre) < 2;
            for (const Junction::Arm& arm : network_.junctions[*junction].arms) {
                const Leg leg{arm.outwards.link, !arm.outwards.forward};
                if (network_.laneCount(leg) > 0 &&
                    (isForAll || &network_.links[leg.link] == node.link) &&
                    done.insert(leg).second) {
                    const Polyline& lane = network_.lanes[network_.laneOf(leg, 0)].line;
                    std::ranges::move(
                        stopLineAt(street_, lane.at(std::max(lane.length() - 1, lane.length() / 2)),
                                   node.is("stop") ? Control::Stop : Control::GiveWay)
                            .added,
                        std::back_inserter(scenario_.elements));
                }
            }
        }
    }

private:
    [[nodiscard]] std::optional<std::uint32_t> junctionNear(Vec2 place, double reach) const {
        std::optional<std::uint32_t> nearest;
        for (std::uint32_t index = 0; index < network_.junctions.size(); ++index) {
            const Junction& junction = network_.junctions[index];
            if (const double away = distance(junction.centre, place);
                junction.arms.size() > 2 && away < reach) {
                reach = away;
                nearest = index;
            }
        }
        return nearest;
    }

    [[nodiscard]] bool isAtASignalledCrosswalk(Vec2 place) const {
        return std::ranges::any_of(signalledCrosswalks_, [&](std::uint32_t index) {
            return distance(street_.crosswalks[index].area.centre, place) < 20;
        });
    }

    Scenario& scenario_;
    Skipped& skipped_;
    Street street_;
    const RoadNetwork& network_;
    std::vector<RoadNode> nodes_;
    std::set<std::uint32_t> signalledJunctions_, signalledCrosswalks_;
};

} // namespace

void addControls(Scenario& scenario, const OsmMap& map, const std::vector<const MappedRoad*>& roads,
                 Skipped& skipped, const Task& task) {
    Controls controls(scenario, skipped);
    controls.findNodes(map, roads, task);
    controls.addCrossings();
    controls.addSignalPlans();
    controls.addSigns();
}

} // namespace muster
