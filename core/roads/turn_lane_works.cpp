#include "core/roads/turn_lane_works.h"

#include "core/error.h"
#include "core/model/kinds/connection.h"
#include "core/model/kinds/pole.h"
#include "core/model/kinds/stop_line.h"
#include "core/model/kinds/traffic_source.h"
#include "core/model/kinds/zebra.h"
#include "core/model/names.h"
#include "core/roads/connection_edits.h"
#include "core/roads/connections.h"
#include "core/roads/road_pieces.h"
#include "core/roads/street.h"
#include "core/roads/widening.h"
#include "core/text.h"

#include <QRegularExpression>

#include <map>
#include <set>

namespace muster {
namespace {

/// Lengthens a line across a road, where it falls short of either side of this band.
void stretchOver(Points& ends, const Polyline& middle, double width) {
    const double along = middle.footOf(lerp(ends[0], ends[1], 0.5)).along;
    Vec2 outwards = leftOf(middle.directionAt(along));
    outwards = outwards * std::copysign(1.0, dot(ends[0] - ends[1], outwards));
    for (Vec2& end : ends) {
        const double lacking = width / 2 - dot(end - middle.at(along), outwards);
        end = lacking > 0 ? rounded(end + outwards * lacking, 3) : end;
        outwards = outwards * -1;
    }
}

bool crossesALane(const Segment& line, const RoadNetwork& network) {
    return std::ranges::any_of(
        network.laneGrid.overlapping(Box::around({line.a, line.b})), [&](std::uint32_t index) {
            const Polyline& lane = network.lanes[index].line;
            return !lane.slice(-1, lane.length() + 1).crossingsOf(line).empty();
        });
}

/// Carries a turn lane out on a copy of the scenario, in which old elements keep their indices.
class TurnLaneWorks {
public:
    TurnLaneWorks(const TurnLane& lane, const Scenario& scenario, const RoadNetwork& network)
        : lane_(lane), before_(scenario), old_(network), after_(scenario),
          link_(network.links[lane.approach.link]), centre_(centreAlong(network, lane.approach)),
          widening_(lane, scenario, network) {
        splitRoad();
        new_ = networkOfRoadsAlone(after_);
        const std::uint32_t ahead = *old_.junctionAfter(lane.approach);
        approach_ =
            armLike(old_.junctions[ahead], {lane.approach.link, !lane.approach.forward}).outwards;
        approach_.forward = !approach_.forward;
        if (new_.laneCount(approach_) != old_.laneCount(lane.approach) + 1 ||
            new_.junctions.size() != old_.junctions.size() + (widening_.cut ? 1 : 0)) {
            refuse();
        }
        carryAlong();
        refit(ahead);
        if (const auto behind = old_.junctionBefore(lane.approach); behind && behind != ahead) {
            refit(*behind);
        }
        respan();
        requireLinesOnLanes();
        reserveForTheTurn();
        leadIn();
        addConnections();
    }

    [[nodiscard]] Patch patch() const {
        Patch patch;
        std::size_t place = 0;
        for (std::size_t i = 0; i < after_.elements.size(); ++i) {
            const bool isOld = i < before_.elements.size();
            const bool isChanged = !isOld || after_.elements[i] != before_.elements[i];
            if (isOld && (isChanged || dropped_.contains(i))) {
                patch.removed.push_back({i, before_.elements[i]});
            }
            if (!dropped_.contains(i) && isChanged) {
                patch.inserted.push_back({place, after_.elements[i]});
            }
            place += dropped_.contains(i) ? 0U : 1U;
        }
        return patch;
    }

private:
    [[noreturn]] static void refuse() {
        throw InputError(Text::tr("There is no room for a turn lane here."));
    }

    [[nodiscard]] bool isAtTheKerb() const { return lane_.sign() == old_.kerbSide; }

    /// Along the road's base line: the junction at one end of the link if the road runs on through
    /// it, and otherwise the road's own end.
    [[nodiscard]] double endOfLink(const Polyline& base, bool isLast) const {
        constexpr double widestJunction = 60;
        const std::optional<std::uint32_t> junction =
            isLast ? link_.endJunction : link_.startJunction;
        const auto runsOn = [&](const Junction::Arm& arm) {
            return old_.links[arm.outwards.link].element == link_.element &&
                   arm.outwards.forward == isLast;
        };
        if (!junction || std::ranges::none_of(old_.junctions[*junction].arms, runsOn)) {
            return isLast ? base.length() : 0;
        }
        const double mouth = base.footOf(link_.centre.at(isLast ? link_.centre.length() : 0)).along;
        return base
            .footOf(old_.junctions[*junction].centre,
                    isLast ? mouth : std::max(0.0, mouth - widestJunction),
                    isLast ? mouth + widestJunction : mouth)
            .along;
    }

    void splitRoad() {
        const Element& road = before_.elements[link_.element];
        const Polyline base = baseLineOf(road);
        std::array ends{endOfLink(base, false), endOfLink(base, true)};
        if (widening_.cut) {
            ends.at(lane_.approach.forward ? 0 : 1) =
                base.footOf(centre_.at(*widening_.cut), ends[0], ends[1]).along;
        }
        std::vector<Element> pieces;
        if (ends[0] > 0) {
            pieces.push_back(pieceOfRoad(road, 0, ends[0]));
        }
        pieces.push_back(pieceOfRoad(road, ends[0], ends[1]));
        pieces.back().details = widening_.road;
        if (ends[1] < base.length()) {
            pieces.push_back(pieceOfRoad(road, ends[1], base.length()));
        }
        after_.elements[link_.element] = pieces.front();
        FreshNames names(before_);
        static const QRegularExpression numbered(" \\(\\d+\\)$");
        const QString stem = QString(road.id).remove(numbered).left(limits::textLength - 10);
        for (Element& piece : std::span(pieces).subspan(1)) {
            piece.key = 0;
            for (int number = 2; !piece.id.isEmpty() && !names.claim(piece.id); ++number) {
                piece.id = QStringLiteral("%1 (%2)").arg(stem, QString::number(number));
            }
            after_.elements.push_back(piece);
        }
    }

    /// In the new network, what was this arm of this junction.
    [[nodiscard]] const Junction::Arm& armLike(const Junction& junction, Leg outwards) const {
        const auto same = std::ranges::min_element(new_.junctions, {}, [&](const Junction& each) {
            return distance(each.centre, junction.centre);
        });
        if (same == new_.junctions.end() || same->arms.size() != junction.arms.size()) {
            refuse();
        }
        const Pose mouth =
            std::ranges::find(junction.arms, outwards, &Junction::Arm::outwards)->mouth;
        return *std::ranges::min_element(same->arms, {}, [&](const Junction::Arm& arm) {
            constexpr double farOut = 30;
            return distance(arm.mouth.position + arm.mouth.forward * farOut,
                            mouth.position + mouth.forward * farOut);
        });
    }

    /// How a point moves with the lane that it is on.
    [[nodiscard]] Vec2 shiftAt(Vec2 point) const {
        const std::optional<LanePlace> place = old_.laneAt(point);
        const double along = centre_.footOf(point).along;
        if (!place || old_.lanes[place->lane].leg.link != lane_.approach.link ||
            along < widening_.cut.value_or(0)) {
            return {};
        }
        return leftOf(centre_.directionAt(along)) * (old_.lanes[place->lane].leg == lane_.approach
                                                         ? widening_.ownShift
                                                         : widening_.oncomingShift);
    }

    void carryAlong() {
        const Link& wide = new_.links[approach_.link];
        for (std::size_t i = 0; i < before_.elements.size(); ++i) {
            Element& element = after_.elements[i];
            const Vec2 shift = ridesOnALane(element) && !element.is<Zebra>()
                                   ? shiftAt(element.ends().at(0.5))
                                   : Vec2{};
            for (Vec2& point : element.points) {
                point = shift == Vec2{} ? point : rounded(point + shift, 3);
            }
            if (auto* source = element.as<TrafficSource>()) {
                for (std::vector<double>& row : source->destinations) {
                    const Vec2 by =
                        rounded(shiftAt({row[TrafficSource::ToX], row[TrafficSource::ToY]}), 3);
                    row[TrafficSource::ToX] += by.x;
                    row[TrafficSource::ToY] += by.y;
                }
            }
            if (element.is<Pole>() && element.level == 0 && !element.locked &&
                wide.road.layer == 0 && standsInTheWay(element.points.front())) {
                dropped_.insert(i);
            }
        }
    }

    /// On a lane of the widened stretch, or in the way from or to one through the taper.
    [[nodiscard]] bool standsInTheWay(Vec2 point) const {
        const std::optional<std::uint32_t> behind = new_.junctionBefore(approach_);
        const double taper =
            behind && new_.junctions[*behind].arms.size() == 2 ? widening_.halfTaper : 0;
        const Link& wide = new_.links[approach_.link];
        const auto isOn = [&](const Lane& lane) {
            const bool isOwn = lane.leg == approach_;
            const Polyline line =
                lane.line.slice(isOwn ? -taper : 0, lane.line.length() + (isOwn ? 0 : taper));
            return std::abs(line.footOf(point).aside) < wide.road.laneWidth / 2;
        };
        const int count = wide.road.lanesForward + wide.road.lanesBackward;
        return !old_.laneAt(point) &&
               std::ranges::any_of(
                   std::span(new_.lanes).subspan(wide.firstLane, static_cast<std::size_t>(count)),
                   isOn);
    }

    /// A junction grows with its roads, so its lines and crossings move out with its mouths.
    void followMouth(const Junction::Arm& arm, const Junction::Arm& now) {
        const Polyline line = centreAlong(old_, arm.outwards);
        const double growth = dot(now.mouth.position - arm.mouth.position, arm.mouth.forward);
        const double reach = std::min(farthestLine, line.length() / 2);
        for (std::size_t i = 0; i < before_.elements.size() && growth > 0.01; ++i) {
            if (const Element& element = before_.elements[i];
                element.is<StopLine>() || element.is<Zebra>()) {
                const Polyline::Foot foot = line.footOf(element.ends().at(0.5));
                if (foot.along < reach &&
                    std::abs(foot.aside) < old_.links[arm.outwards.link].road.carriageway() / 2) {
                    after_.elements[i] = after_.elements[i].moved(
                        rounded(line.at(foot.along + growth) - line.at(foot.along), 3));
                }
            }
        }
    }

    /// The same lane of the new network, at this junction.
    [[nodiscard]] std::uint32_t laneLike(std::uint32_t lane, const Junction& junction,
                                         bool isInwards) const {
        const Leg leg = old_.lanes[lane].leg;
        Leg now = armLike(junction, {leg.link, leg.forward != isInwards}).outwards;
        now.forward = now.forward != isInwards;
        return new_.laneOf(now,
                           old_.lanes[lane].number + (now == approach_ && isAtTheKerb() ? 1 : 0));
    }

    /// Keeps a junction's lines at its mouths, and its lanes connected as they were.
    void refit(std::uint32_t index) {
        const Junction& junction = old_.junctions[index];
        for (const Junction::Arm& arm : junction.arms) {
            followMouth(arm, armLike(junction, arm.outwards));
            const Leg inwards{arm.outwards.link, !arm.outwards.forward};
            for (int number = 0; number < old_.laneCount(inwards); ++number) {
                const std::uint32_t from = old_.laneOf(inwards, number);
                std::set<std::uint32_t>& next = wanted_[laneLike(from, junction, true)];
                for (const std::uint32_t to : old_.lanes[from].next) {
                    next.insert(laneLike(to, junction, false));
                }
            }
        }
        for (const std::uint32_t element : before_.indicesOf<Connection>()) {
            const auto lanes = lanesJoinedBy(before_.elements[element].ends(), old_);
            if (lanes && old_.junctionAfter(old_.lanes[lanes->front()].leg) == index) {
                dropped_.insert(element);
            }
        }
    }

    /// Crossings reach the new kerb, and a line that held the lane beside the new one holds it too.
    void respan() {
        const Polyline& whole =
            old_.lanes[old_.laneOf(lane_.approach, isAtTheKerb() ? 0 : mostLanesEachWay)].line;
        const Polyline beside = whole.slice(widening_.cut.value_or(-1), whole.length() + 1);
        const Polyline centre = centreAlong(new_, approach_);
        for (std::size_t i = 0; i < before_.elements.size(); ++i) {
            Element& element = after_.elements[i];
            if ((!element.is<StopLine>() && !element.is<Zebra>()) ||
                beside.crossingsOf(before_.elements[i].ends()).empty()) {
                continue;
            }
            if (element.is<Zebra>()) {
                stretchOver(element.points, centre, widening_.road.carriageway());
            } else {
                stretchOver(element.points, newLane().line, widening_.road.laneWidth);
            }
        }
    }

    /// A junction that grows can swallow a short link, and with it a signal.
    void requireLinesOnLanes() const {
        for (const std::uint32_t index : before_.indicesOf<StopLine>()) {
            if (crossesALane(before_.elements[index].ends(), old_) &&
                !crossesALane(after_.elements[index].ends(), new_)) {
                refuse();
            }
        }
    }

    [[nodiscard]] std::uint32_t newLaneIndex() const {
        return new_.laneOf(approach_, isAtTheKerb() ? 0 : mostLanesEachWay);
    }
    [[nodiscard]] const Lane& newLane() const { return new_.lanes[newLaneIndex()]; }

    /// The other lanes give up the turn, unless it is all that they have.
    void reserveForTheTurn() {
        const Junction& junction = old_.junctions[*old_.junctionAfter(lane_.approach)];
        std::set<std::uint32_t>& own = wanted_[newLaneIndex()];
        for (const Leg served : lane_.exits(old_)) {
            const Leg exit = armLike(junction, served).outwards;
            const int outermost = isAtTheKerb() ? 0 : new_.laneCount(exit) - 1;
            own.insert(new_.laneOf(exit, outermost));
            for (int step = 1; step < new_.laneCount(approach_); ++step) {
                const int inwards = isAtTheKerb() ? step : -step;
                std::set<std::uint32_t>& next =
                    wanted_[new_.laneOf(approach_, newLane().number + inwards)];
                const auto lost = std::erase_if(
                    next, [&](std::uint32_t to) { return new_.lanes[to].leg == exit; });
                if (lost > 0 && next.empty()) {
                    next.insert(new_.laneOf(exit, outermost + inwards));
                }
            }
        }
    }

    /// Through the taper each lane keeps its place, and the one beside the new lane also leads into
    /// it. Where the taper is too short for that, drivers change lane after it.
    void leadIn() {
        const std::optional<std::uint32_t> behind = new_.junctionBefore(approach_);
        if (!behind || new_.junctions[*behind].arms.size() != 2) {
            return;
        }
        const Junction::Arm& first = new_.junctions[*behind].arms.front();
        const Leg away =
            (first.outwards == approach_ ? new_.junctions[*behind].arms.back() : first).outwards;
        const Leg feeder{away.link, !away.forward};
        const Leg oncoming{approach_.link, !approach_.forward};
        for (int number = 0; widening_.cut && number < new_.laneCount(feeder); ++number) {
            wanted_[new_.laneOf(feeder, number)] = {
                new_.laneOf(approach_, number + (isAtTheKerb() ? 1 : 0))};
        }
        for (int number = 0; widening_.cut && number < new_.laneCount(oncoming); ++number) {
            wanted_[new_.laneOf(oncoming, number)] = {new_.laneOf(away, number)};
        }
        if (new_.laneCount(feeder) > 0) {
            constexpr double shortestTaper = 15;
            const std::uint32_t beside = new_.laneOf(feeder, isAtTheKerb() ? 0 : mostLanesEachWay);
            if (distance(new_.lanes[beside].end().position, newLane().start().position) >
                shortestTaper) {
                wanted_[beside].insert(newLaneIndex());
            }
        }
    }

    void addConnections() {
        for (const auto& [from, next] : wanted_) {
            const std::vector<std::uint32_t>& usual = new_.lanes[from].next;
            for (const std::uint32_t to : usual) {
                if (!next.contains(to)) {
                    after_.elements.push_back(connectionBetween(new_, from, to, false));
                }
            }
            for (const std::uint32_t to : next) {
                if (std::ranges::count(usual, to) == 0) {
                    after_.elements.push_back(connectionBetween(new_, from, to, true));
                }
            }
        }
    }

    const TurnLane& lane_;
    const Scenario& before_;
    const RoadNetwork& old_;
    Scenario after_;
    const Link& link_;
    Polyline centre_;
    Widening widening_;
    RoadNetwork new_;
    /// In the new network.
    Leg approach_;
    std::map<std::uint32_t, std::set<std::uint32_t>> wanted_;
    std::set<std::size_t> dropped_;
};

} // namespace

Patch builtTurnLane(const TurnLane& lane, const Scenario& scenario, const RoadNetwork& network) {
    return TurnLaneWorks(lane, scenario, network).patch();
}

} // namespace muster
