#include "core/roads/turn_lane.h"

#include "core/error.h"
#include "core/model/kinds/connection.h"
#include "core/model/kinds/pole.h"
#include "core/model/kinds/stop_line.h"
#include "core/model/kinds/traffic_source.h"
#include "core/model/kinds/zebra.h"
#include "core/model/names.h"
#include "core/roads/connection_edits.h"
#include "core/roads/connections.h"
#include "core/roads/lane_routes.h"
#include "core/roads/road_pieces.h"
#include "core/roads/street.h"
#include "core/text.h"

#include <QRegularExpression>

#include <map>
#include <set>

namespace muster {
namespace {

constexpr int mostLanesEachWay = static_cast<int>(std::get<0>(Road::fields()).info.max);

/// 1 for the left.
double signOfSide(Route side) {
    return side == Route::Left ? 1 : -1;
}

Polyline centreAlong(const RoadNetwork& network, Leg leg) {
    const Polyline& centre = network.links[leg.link].centre;
    return leg.forward ? centre : centre.reversed();
}

/// The legs that a turn lane would lead to. At a fork, that is the branch on its side.
std::vector<Leg> legsServedBy(const TurnLane& lane, const RoadNetwork& network) {
    constexpr double gentlest = 10 * radiansPerDegree;
    const std::vector<Leg> all = legsAfter(network, lane.approach);
    if (all.size() < 2) {
        return {};
    }
    const auto turnTo = [&](Leg leg) { return turnBetween(network, lane.approach, leg); };
    const Leg outermost =
        std::ranges::max(all, {}, [&](Leg leg) { return turnTo(leg) * signOfSide(lane.side); });
    std::vector<Leg> served;
    std::ranges::copy_if(all, std::back_inserter(served), [&](Leg leg) {
        return wayOf(turnTo(leg)) == lane.side ||
               (leg == outermost && turnTo(leg) * signOfSide(lane.side) > gentlest);
    });
    return served;
}

/// How far the lane beside the middle of the road is to the kerb's side of the one that it leads
/// straight on to: negative if that one is nearer the kerb.
double outOfLine(const RoadNetwork& network, Leg leg) {
    const Lane& lane = network.lanes[network.laneOf(leg, network.laneCount(leg) - 1)];
    for (const std::uint32_t next : lane.next) {
        if (wayOf(turnBetween(network, leg, network.lanes[next].leg)) == Route::Straight) {
            const Pose start = network.lanes[next].start();
            return network.kerbSide * cross(unit(lane.end().forward + start.forward),
                                            lane.end().position - start.position);
        }
    }
    return 0;
}

bool ridesOnALane(const Element& element) {
    return element.is<TrafficSource>() || element.is<Vehicle>() || element.is<StopLine>() ||
           element.is<Zebra>();
}

/// How an approach changes. Shifts are to the left, as its drivers see it.
struct Widening {
    Road road;
    /// Of the approach's lanes, and of those that come the other way.
    double ownShift = 0, oncomingShift = 0;
    /// Along the approach: the middle of the taper, unless the whole link is widened.
    std::optional<double> cut{};
    double halfTaper = 0;

    Widening(const TurnLane& lane, const Scenario& scenario, const RoadNetwork& network)
        : road(network.links[lane.approach.link].road) {
        const double side = signOfSide(lane.side);
        const bool isInTheMiddle = side != network.kerbSide && road.lanesBackward > 0;
        const double fromMedian = isInTheMiddle ? std::min(road.median, road.laneWidth) : 0;
        const double growth = road.laneWidth - fromMedian;
        // Where the road ahead has such a lane already, the two come to face each other.
        const bool facesAnother = isInTheMiddle && outOfLine(network, lane.approach) < -growth / 2;
        const double shift = facesAnother ? -side * growth : side * growth;
        (facesAnother ? ownShift : oncomingShift) = isInTheMiddle ? shift : 0;
        road.median = rounded(road.median - fromMedian, 6);
        road.offset = rounded(road.offset + (lane.approach.forward ? shift : -shift) / 2, 6);
        ++(lane.approach.forward ? road.lanesForward : road.lanesBackward);
        // As the network lays out a change of width.
        halfTaper = std::clamp(4 * growth, 3.0, 20.0);
        cut = cutFor(lane, scenario, network);
    }

private:
    /// A taper has no lanes, so it must keep clear of all that needs one.
    [[nodiscard]] std::optional<double> cutFor(const TurnLane& lane, const Scenario& scenario,
                                               const RoadNetwork& network) const {
        constexpr double shortestRest = 8, clearance = 3, longestToReuse = 75;
        const Polyline centre = centreAlong(network, lane.approach);
        const std::optional<std::uint32_t> before = network.junctionBefore(lane.approach);
        if (before && network.junctions[*before].arms.size() == 2 &&
            centre.length() < longestToReuse) {
            return std::nullopt;
        }
        std::vector<double> taken;
        for (const Element& element : scenario.elements) {
            const Polyline::Foot foot =
                ridesOnALane(element) ? centre.footOf(element.ends().at(0.5)) : Polyline::Foot{};
            if (std::abs(foot.aside) < road.carriageway() / 2) {
                taken.push_back(foot.along);
            }
        }
        for (const double length : {50, 45, 55, 40, 60, 35, 65, 30, 70, 25}) {
            const double middle = centre.length() - length - halfTaper;
            const auto isInTaper = [&](double along) {
                return std::abs(along - middle) < halfTaper + clearance;
            };
            if (middle > halfTaper + shortestRest && std::ranges::none_of(taken, isInTaper)) {
                return middle;
            }
        }
        return std::nullopt;
    }
};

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
        if (new_.laneCount(approach_) != old_.laneCount(lane.approach) + 1) {
            refuse();
        }
        carryAlong();
        refit(ahead);
        if (const auto behind = old_.junctionBefore(lane.approach); behind && behind != ahead) {
            refit(*behind);
        }
        respan();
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
        throw InputError(
            Text::tr("There is no room for a turn lane here: it would change which roads meet."));
    }

    [[nodiscard]] bool isAtTheKerb() const { return signOfSide(lane_.side) == old_.kerbSide; }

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
        const Polyline centre = centreAlong(new_, approach_);
        const double half = widening_.road.carriageway() / 2;
        const Polyline& beside =
            old_.lanes[old_.laneOf(lane_.approach, isAtTheKerb() ? 0 : mostLanesEachWay)].line;
        for (std::size_t i = 0; i < before_.elements.size(); ++i) {
            Element& element = after_.elements[i];
            if (!element.is<StopLine>() && !element.is<Zebra>()) {
                continue;
            }
            const Polyline::Foot foot = centre.footOf(element.ends().at(0.5));
            if (beside.slice(widening_.cut.value_or(-1), beside.length() + 1)
                    .crossingsOf(before_.elements[i].ends())
                    .empty()) {
                continue;
            }
            const Vec2 left = leftOf(centre.directionAt(foot.along));
            const auto [right, leftEnd] = dot(element.points[1] - element.points[0], left) > 0
                                              ? std::pair(&element.points[0], &element.points[1])
                                              : std::pair(&element.points[1], &element.points[0]);
            const double middle =
                centre
                    .footOf(newLane().line.at(newLane().line.footOf(element.ends().at(0.5)).along))
                    .aside;
            const double width = widening_.road.laneWidth / 2;
            const auto reach = [&](Vec2& end, double side) {
                const double needed = element.is<Zebra>() ? half : side * middle + width;
                const double lacking = needed - side * dot(end - centre.at(foot.along), left);
                end = lacking > 0 ? rounded(end + left * (side * lacking), 3) : end;
            };
            reach(*right, -1);
            reach(*leftEnd, 1);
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
        for (const Leg served : legsServedBy(lane_, old_)) {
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

std::optional<TurnLane> TurnLane::at(const RoadNetwork& network, Vec2 point) {
    constexpr double farthestBack = 100, farthestAside = 8;
    std::optional<TurnLane> best;
    double least = Box::far;
    for (const std::uint32_t index :
         network.laneGrid.overlapping(Box{point, point}.grown(6 * farthestAside))) {
        const Lane& lane = network.lanes[index];
        const Link& link = network.links[lane.leg.link];
        const Polyline::Foot foot = centreAlong(network, lane.leg).footOf(point);
        const double back = link.centre.length() - foot.along;
        const double off = std::max(0.0, std::abs(foot.aside) - link.road.carriageway() / 2);
        if (!network.junctionAfter(lane.leg) || link.isRoundabout || back <= 0 || foot.along <= 0 ||
            back > farthestBack || off > farthestAside || off + back / farthestBack >= least) {
            continue;
        }
        const double middle =
            network.kerbSide *
            (link.road.carriageway() - network.laneCount(lane.leg) * link.road.laneWidth) / 2;
        if (const TurnLane found{lane.leg, foot.aside > middle ? Route::Left : Route::Right};
            !legsServedBy(found, network).empty()) {
            best = found;
            least = off + back / farthestBack;
        }
    }
    return best;
}

Polyline TurnLane::middle(const Scenario& scenario, const RoadNetwork& network) const {
    const Widening widening(*this, scenario, network);
    const Polyline& beside =
        network
            .lanes[network.laneOf(approach,
                                  signOfSide(side) == network.kerbSide ? 0 : mostLanesEachWay)]
            .line;
    const double from =
        widening.cut
            ? beside.footOf(centreAlong(network, approach).at(*widening.cut + widening.halfTaper))
                  .along
            : 0;
    return beside.slice(from, beside.length())
        .shiftedLeft(signOfSide(side) * widening.road.laneWidth + widening.ownShift);
}

Patch TurnLane::patch(const Scenario& scenario, const RoadNetwork& network) const {
    const Link& link = network.links[approach.link];
    const Element& road = scenario.elements[link.element];
    if (road.locked) {
        throw InputError(Text::tr("That road is locked. Unlock it first."));
    }
    if (link.road.isSingleTrack() || road.points.front() == road.points.back()) {
        throw InputError(Text::tr("A single track or a closed road cannot take a turn lane."));
    }
    if (network.laneCount(approach) == mostLanesEachWay) {
        throw InputError(Text::tr("That approach has as many lanes as a road can have."));
    }
    return TurnLaneWorks(*this, scenario, network).patch();
}

} // namespace muster
