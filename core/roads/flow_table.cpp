#include "core/roads/flow_table.h"

#include "core/error.h"
#include "core/model/kinds/traffic_source.h"
#include "core/model/names.h"
#include "core/model/schema.h"
#include "core/roads/lane_routes.h"
#include "core/roads/source_flows.h"
#include "core/text.h"

#include <set>

namespace muster {
namespace {

constexpr std::array turnColumns{Route::Left, Route::Straight, Route::Right};
using TurnLegs = std::array<std::vector<Leg>, 3>;

TurnLegs legsOfEachTurn(const RoadNetwork& network, Leg start) {
    TurnLegs legs;
    std::ranges::transform(turnColumns, legs.begin(),
                           [&](Route way) { return legsTurning(network, start, way); });
    return legs;
}

/// The turn whose way keeps with these legs for longest.
std::size_t turnTakenBy(const std::vector<Leg>& legs, const TurnLegs& turns) {
    const auto best = std::ranges::max_element(turns, {}, [&](const std::vector<Leg>& turn) {
        return std::ranges::mismatch(turn, legs).in1 - turn.begin();
    });
    return static_cast<std::size_t>(best - turns.begin());
}

/// Those that take one turn keep their proportions.
Rows destinationsScaledTo(const FlowTable::Row& counts, const std::vector<SourceFlow>& flows,
                          const TurnLegs& turns, const RoadNetwork& network) {
    std::array<double, 3> before{};
    for (const SourceFlow& each : flows) {
        before.at(turnTakenBy(each.legs, turns)) += each.flow;
    }
    Rows destinations;
    for (const auto& [legs, flow, goal] : flows) {
        const std::size_t turn = turnTakenBy(legs, turns);
        if (counts[turn] > 0 && flow > 0) {
            destinations.push_back(
                {goal.x, goal.y, rounded(*counts[turn] * flow / before.at(turn), 3)});
        }
    }
    for (std::size_t turn = 0; turn < turns.size(); ++turn) {
        if (counts[turn] > 0 && before.at(turn) == 0) {
            const Vec2 goal = nearEndOf(network, turns.at(turn).back());
            destinations.push_back({goal.x, goal.y, *counts[turn]});
        }
    }
    return destinations;
}

double sumOfCells(const FlowTable::Row& row) {
    double sum = 0;
    for (const std::optional<double>& cell : row) {
        if (cell.value_or(0) < 0) {
            throw InputError(Text::tr("a flow cannot be negative"));
        }
        sum += cell.value_or(0);
    }
    return rounded(sum, 3);
}

} // namespace

FlowTable::FlowTable(const Scenario& scenario, const Street& street, Form form)
    : scenario_(scenario), network_(street.network), form_(form) {
    Box all;
    for (const Box& box : network_.laneGrid.boxes()) {
        all.include(box);
    }
    middle_ = all.centre();
    listPlaces(street);
    // First, since this can add columns.
    std::map<std::uint32_t, std::map<std::size_t, double>> flows;
    for (const Place& origin : origins_) {
        if (origin.source) {
            flows[*origin.source] = flowsByColumn(scenario.elements[*origin.source]);
        }
    }
    numberPlaces();
    for (const Place& origin : origins_) {
        Row& row =
            rows_.emplace_back(form == Form::Turns ? turnsOf(origin) : reachableFrom(origin));
        if (form == Form::Destinations && origin.source) {
            for (const auto& [column, flow] : flows[*origin.source]) {
                row[column] = flow;
            }
        }
    }
}

void FlowTable::listPlaces(const Street& street) {
    std::set<Leg> fed;
    for (const Inlet& inlet : street.inlets) {
        const Vec2 point = scenario_.elements[inlet.element].points.front();
        if (const std::optional<LanePlace> place = network_.laneAt(point)) {
            const Lane& lane = network_.lanes[place->lane];
            origins_.push_back({lane.leg, point, 0, lane.start().forward * -1, inlet.element});
            fed.insert(lane.leg);
        }
    }
    for (const Lane& lane : network_.trafficLanes()) {
        if (lane.number > 0 || network_.links[lane.leg.link].isRoundabout) {
            continue;
        }
        if (!network_.junctionBefore(lane.leg) && !fed.contains(lane.leg)) {
            const Vec2 point = lane.line.at(std::min(3.0, lane.line.length() / 3));
            origins_.push_back({lane.leg, rounded(point, 3), 0, lane.start().forward * -1});
        }
        if (!network_.junctionAfter(lane.leg)) {
            destinations_.push_back(
                {lane.leg, nearEndOf(network_, lane.leg), 0, lane.end().forward});
        }
    }
    std::ranges::stable_sort(origins_, {},
                             [this](const Place& place) { return rankOf(place.leg); });
    std::ranges::stable_sort(destinations_, {}, [this](const Place& place) {
        return rankOf({place.leg.link, !place.leg.forward});
    });
}

FlowTable::Rank FlowTable::rankOf(Leg inwards) const {
    const Points& line = network_.links[inwards.link].centre.points();
    const Vec2 end = inwards.forward ? line.front() : line.back();
    return {network_.junctionBefore(inwards).has_value(),
            std::fmod(470 - degreesOf(end - middle_), 360), inwards};
}

void FlowTable::numberPlaces() {
    std::map<Rank, std::vector<Place*>> ranked;
    for (Place& origin : origins_) {
        ranked[rankOf(origin.leg)].push_back(&origin);
    }
    for (Place& destination : destinations_) {
        ranked[rankOf({destination.leg.link, !destination.leg.forward})].push_back(&destination);
    }
    int number = 0;
    for (const auto& [rank, places] : ranked) {
        ++number;
        for (Place* place : places) {
            place->number = number;
        }
    }
}

std::optional<std::size_t> FlowTable::columnAt(Vec2 goal) {
    const std::vector<LanePlace> places = network_.lanesAt(goal);
    if (places.empty()) {
        return std::nullopt;
    }
    // On a single track, a destination is for the direction that ends nearer to it.
    const Lane& lane = network_.lanes[places.front().lane];
    const Leg leg{lane.leg.link,
                  lane.leg.forward != network_.links[lane.leg.link].road.isSingleTrack()};
    const auto found = std::ranges::find(destinations_, leg, &Place::leg);
    const auto column = static_cast<std::size_t>(found - destinations_.begin());
    if (found == destinations_.end()) {
        destinations_.push_back(
            {leg, goal, 0, network_.lanes[network_.laneOf(leg, 0)].end().forward});
    }
    return column;
}

std::map<std::size_t, double> FlowTable::flowsByColumn(const Element& source) {
    const TrafficSource& settings = *source.as<TrafficSource>();
    std::map<std::size_t, double> flows;
    const auto add = [&](Vec2 goal, double flow) {
        if (const std::optional<std::size_t> column = flow > 0 ? columnAt(goal) : std::nullopt) {
            flows[*column] += flow;
        }
    };
    if (settings.destinations.empty()) {
        for (const SourceFlow& each : flowsFrom(source, network_)) {
            add(each.goal, each.flow);
        }
    }
    // No route is needed for these, and a full matrix would have very many.
    double shares = 0;
    for (const std::vector<double>& row : settings.destinations) {
        shares += row[TrafficSource::Share];
    }
    for (const std::vector<double>& row : settings.destinations) {
        add({row[TrafficSource::ToX], row[TrafficSource::ToY]},
            shares > 0 ? settings.flow * row[TrafficSource::Share] / shares : 0);
    }
    return flows;
}

FlowTable::Row FlowTable::turnsOf(const Place& origin) const {
    const TurnLegs turns = legsOfEachTurn(network_, origin.leg);
    Row row;
    row.reserve(turns.size());
    for (const std::vector<Leg>& legs : turns) {
        row.push_back(legs.empty() ? std::nullopt : std::optional(0.0));
    }
    if (origin.source) {
        for (const SourceFlow& each : flowsFrom(scenario_.elements[*origin.source], network_)) {
            std::optional<double>& cell = row[turnTakenBy(each.legs, turns)];
            cell = cell ? std::optional(*cell + each.flow) : cell;
        }
        // A flow whose turn has been banned stays in sight until it is set to 0.
        const TrafficSource& source = *scenario_.elements[*origin.source].as<TrafficSource>();
        const std::array shares{source.left, source.straight, source.right};
        for (std::size_t turn = 0; turn < shares.size() && source.destinations.empty(); ++turn) {
            if (!row[turn] && shares.at(turn) * source.flow > 0) {
                row[turn] =
                    source.flow * shares.at(turn) / (source.left + source.straight + source.right);
            }
        }
    }
    return row;
}

FlowTable::Row FlowTable::reachableFrom(const Place& origin) const {
    std::set<Leg> reached{origin.leg};
    for (std::vector<Leg> open{origin.leg}; !open.empty();) {
        const Leg leg = open.back();
        open.pop_back();
        for (const Leg next : legsAfter(network_, leg)) {
            if (reached.insert(next).second) {
                open.push_back(next);
            }
        }
    }
    Row row;
    row.reserve(destinations_.size());
    for (const Place& destination : destinations_) {
        row.push_back(reached.contains(destination.leg) ? std::optional(0.0) : std::nullopt);
    }
    return row;
}

std::vector<Leg> FlowTable::legsOf(std::size_t row, std::size_t column) const {
    if (form_ == Form::Turns) {
        return legsTurning(network_, origins_[row].leg, turnColumns.at(column));
    }
    const std::optional<LanePlace> start = network_.laneAt(origins_[row].point);
    const std::optional<LanePlace> goal = network_.laneAt(destinations_[column].point);
    return start && goal && rows_[row][column] ? legsTo(network_, *start, *goal)
                                               : std::vector<Leg>{};
}

Element FlowTable::sourceFor(std::size_t index, const Row& row) const {
    const Place& origin = origins_[index];
    const Element before = origin.source ? scenario_.elements[*origin.source]
                                         : Element{TrafficSource{}, {origin.point}};
    Element element = before;
    TrafficSource& source = *element.as<TrafficSource>();
    source.flow = sumOfCells(row);
    require(*kindOf(element).find("flow"), source.flow);
    if (source.flow == 0) {
        return element;
    }
    if (form_ == Form::Destinations) {
        source.destinations.clear();
        for (std::size_t column = 0; column < row.size(); ++column) {
            if (const Vec2 goal = destinations_[column].point; row[column] > 0) {
                source.destinations.push_back({goal.x, goal.y, rounded(*row[column], 3)});
            }
        }
    } else if (!source.destinations.empty()) {
        source.destinations = destinationsScaledTo(row, flowsFrom(before, network_),
                                                   legsOfEachTurn(network_, origin.leg), network_);
    } else {
        const auto shareOf = [&](std::size_t turn) {
            return std::min(100.0, rounded(100 * row[turn].value_or(0) / source.flow, 4));
        };
        std::tie(source.left, source.straight, source.right) =
            std::tuple(shareOf(0), shareOf(1), shareOf(2));
    }
    return element;
}

Patch FlowTable::patchFor(const std::map<std::size_t, Row>& rows) const {
    std::map<std::size_t, Element> changed;
    std::vector<Element> added;
    FreshNames names(scenario_);
    for (const auto& [index, row] : rows) {
        if (row == rows_[index]) {
            continue;
        }
        Element source = sourceFor(index, row);
        if (const std::optional<std::uint32_t> element = origins_[index].source) {
            changed.emplace(*element, std::move(source));
        } else if (source.as<TrafficSource>()->flow > 0) {
            source.id = names.next(source);
            added.push_back(std::move(source));
        }
    }
    Patch patch;
    for (auto& [index, source] : changed) {
        patch.removed.push_back({index, scenario_.elements[index]});
        patch.inserted.push_back({index, std::move(source)});
    }
    std::ranges::move(Patch::adding(scenario_, std::move(added)).inserted,
                      std::back_inserter(patch.inserted));
    return patch;
}

} // namespace muster
