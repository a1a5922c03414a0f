#include "core/import/opendrive_pieces.h"

#include <span>

namespace muster::opendrive {
namespace {

using Stations = std::span<const SurveyedRoad::Station>;

double lengthOf(Stations run) {
    return run.back().to - run.front().from;
}

/// Stretches with the same lanes, whose middle and kerbs stay about where they are.
std::vector<Stations> runsOf(Stations stations) {
    constexpr double mostShift = 1.2, mostWidening = 3;
    std::vector<Stations> runs;
    Box range;
    for (const SurveyedRoad::Station& station : stations) {
        const Vec2 shape{station.carriageway.middle(), station.carriageway.width()};
        range.include(shape);
        const SurveyedRoad::Station& first = runs.empty() ? station : runs.back().front();
        if (runs.empty() || range.size().x > mostShift || range.size().y > mostWidening ||
            std::tie(first.lanes, first.speedLimit, first.layer) !=
                std::tie(station.lanes, station.speedLimit, station.layer)) {
            runs.emplace_back(&station, 1);
            range = {shape, shape};
        } else {
            runs.back() = {&first, runs.back().size() + 1};
        }
    }
    return runs;
}

/// With the cross-section that is nearest to the run's usual one.
RoadPiece pieceOf(const RoadRecord& record, Stations run) {
    const auto middleOf = [run](double (Strip::*measure)() const) {
        std::vector<double> values;
        for (const SurveyedRoad::Station& station : run) {
            values.push_back((station.carriageway.*measure)());
        }
        std::ranges::sort(values);
        return values[values.size() / 2];
    };
    const Vec2 usual{middleOf(&Strip::middle), middleOf(&Strip::width)};
    const auto typical = std::ranges::min_element(run, {}, [usual](const auto& station) {
        return distance(usual, {station.carriageway.middle(), station.carriageway.width()});
    });
    const CrossSection cut = CrossSection::of(record, typical->s());
    RoadPiece piece{run.front().from, run.back().to, cut.asRoad(), cut.isReversed()};
    piece.road.layer = typical->layer;
    return piece;
}

Stations stationsBetween(Stations all, double from, double to) {
    const auto first =
        std::ranges::upper_bound(all.begin(), all.end() - 1, from, {}, &SurveyedRoad::Station::to);
    return {first,
            std::ranges::lower_bound(first + 1, all.end(), to, {}, &SurveyedRoad::Station::from)};
}

/// Wide enough to touch the lanes at both its ends.
RoadPiece connectingPiece(const SurveyedRoad& road, double from, double to) {
    const Stations run = stationsBetween(road.stations, from, to);
    const auto widest = std::ranges::max_element(
        run, {}, [](const auto& station) { return station.lanes[0] + station.lanes[1]; });
    CrossSection cut = CrossSection::of(*road.record, widest->s());
    for (const SurveyedRoad::Station& station : {run.front(), run.back()}) {
        if (station.lanes[0] + station.lanes[1] > 0) {
            cut.carriageway = {std::min(cut.carriageway.right, station.carriageway.right),
                               std::max(cut.carriageway.left, station.carriageway.left)};
        }
    }
    RoadPiece piece{from, to, cut.asRoad(), cut.isReversed()};
    piece.road.layer = std::ranges::max(run, {}, &SurveyedRoad::Station::layer).layer;
    piece.road.connecting = true;
    return piece;
}

/// Those with lanes of their own, which are not yet cut back.
std::vector<RoadPiece> drivenPiecesOf(const SurveyedRoad& road,
                                      const std::array<Joint, 2>& joints) {
    constexpr double shortestAlone = 4, shortestAmongOthers = 10;
    // Drivers heed those on other roads only within a junction, so that takes in any overlap.
    const Stations all = road.stations;
    const std::size_t spare = all.size() * 3 / 4;
    const std::size_t head = std::min(joints[0].overlap, spare);
    const std::size_t tail = std::min(joints[1].overlap, spare - head);
    std::vector<Stations> runs = runsOf(all.subspan(head, all.size() - head - tail));
    std::erase_if(runs, [&](Stations run) {
        return road.record->isInJunction || run.front().lanes[0] + run.front().lanes[1] == 0;
    });
    std::vector<RoadPiece> pieces;
    const auto longest = std::ranges::max_element(runs, {}, lengthOf);
    for (const Stations& run : runs) {
        if (lengthOf(run) >= (&run == &*longest ? shortestAlone : shortestAmongOthers)) {
            pieces.push_back(pieceOf(*road.record, run));
        }
    }
    return pieces;
}

Strip stripOf(const RoadPiece& piece) {
    const double middle = piece.road.offset * (piece.isReversed ? -1 : 1);
    return {middle - piece.road.carriageway() / 2, middle + piece.road.carriageway() / 2};
}

/// How much a piece gives up at one end, where its lanes shift into these.
double setbackBefore(const RoadPiece& piece, const Strip& next) {
    constexpr double least = 2, most = 15, lengthPerShift = 5;
    const Strip own = stripOf(piece);
    const double shift = std::max(std::abs(own.left - next.left), std::abs(own.right - next.right));
    return std::min({least + lengthPerShift * shift, most, (piece.to - piece.from) / 3});
}

} // namespace

std::vector<RoadPiece> piecesOf(const SurveyedRoad& road, const std::array<Joint, 2>& joints) {
    const std::vector<RoadPiece> driven = drivenPiecesOf(road, joints);
    std::vector<RoadPiece> pieces;
    const auto fillUpTo = [&](double s) {
        if (const double reached = pieces.empty() ? 0 : pieces.back().to; s > reached + 0.01) {
            pieces.push_back(connectingPiece(road, reached, s));
        }
    };
    for (std::size_t i = 0; i < driven.size(); ++i) {
        RoadPiece piece = driven[i];
        const Stations run = stationsBetween(road.stations, piece.from, piece.to);
        if (i > 0 || joints[0].meetsARoad) {
            piece.from +=
                setbackBefore(driven[i], i > 0 ? stripOf(driven[i - 1]) : run.front().carriageway);
        }
        if (const bool isLast = i + 1 == driven.size(); !isLast || joints[1].meetsARoad) {
            piece.to -=
                setbackBefore(driven[i], isLast ? run.back().carriageway : stripOf(driven[i + 1]));
        }
        const Stations kept = stationsBetween(road.stations, piece.from, piece.to);
        piece.ends = {CrossSection::of(*road.record, kept.front().s()),
                      CrossSection::of(*road.record, kept.back().s())};
        fillUpTo(piece.from);
        pieces.push_back(std::move(piece));
    }
    fillUpTo(road.record->length);
    return pieces;
}

} // namespace muster::opendrive
