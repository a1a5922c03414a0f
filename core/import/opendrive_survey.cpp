#include "core/import/opendrive_survey.h"

#include "core/model/schema.h"

namespace muster::opendrive {
namespace {

void addStations(SurveyedRoad& road, const Map& map) {
    constexpr double step = 2, farthestLane = 100, greatestHeight = 1e5;
    const RoadRecord& record = *road.record;
    const int steps = std::max(1, static_cast<int>(std::ceil(record.length / step)));
    for (int i = 0; i < steps; ++i) {
        const double from = record.length * i / steps;
        const double to = record.length * (i + 1) / steps;
        const double s = (from + to) / 2;
        const CrossSection cut = CrossSection::of(record, s);
        const double height = valueAt(record.elevation, s);
        if (!(std::max(cut.carriageway.left, -cut.carriageway.right) <= farthestLane)) {
            map.fail(
                record.line,
                Text::tr("the lanes of road \"%1\" reach more than %2 m from its reference line")
                    .arg(record.id.left(40), plainNumber(farthestLane)));
        }
        if (!(std::abs(height) <= greatestHeight)) {
            map.fail(record.line, Text::tr("the elevation of road \"%1\" is not a usable number")
                                      .arg(record.id.left(40)));
        }
        road.stations.push_back({from,
                                 to,
                                 road.line.at(s, cut.carriageway.middle()),
                                 height,
                                 cut.carriageway,
                                 {cut.lanes[0].size(), cut.lanes[1].size()},
                                 cut.speedLimit});
    }
}

/// Each pair of roads that lie together costs time later, so a pile of them is refused early.
void countInto(std::map<Vec2, int>& squares, const SurveyedRoad& road, const Map& map) {
    constexpr int mostStationsToASquare = 1000;
    for (const SurveyedRoad::Station& station : road.stations) {
        if (++squares[rounded(station.place, -1)] > mostStationsToASquare) {
            map.fail(road.record->line, Text::tr("too many roads lie over each other"));
        }
    }
}

} // namespace

std::vector<SurveyedRoad> SurveyedRoad::allOf(const Map& map, const Task& task) {
    std::vector<SurveyedRoad> roads;
    Box bounds;
    std::map<Vec2, int> squares;
    for (const RoadRecord& record : map.roads) {
        task.throwIfCancelled();
        SurveyedRoad& road = roads.emplace_back(SurveyedRoad{&record, {record, map}});
        bounds.include(Box::around(road.line.points()));
        if (bounds.longerSide() > limits::extent) {
            map.fail(record.line,
                     Text::tr("with road \"%1\" the map is %2 m across, and the limit is %3 m")
                         .arg(record.id.left(40), plainNumber(std::ceil(bounds.longerSide())),
                              plainNumber(limits::extent)));
        }
        addStations(road, map);
        countInto(squares, road, map);
    }
    return roads;
}

} // namespace muster::opendrive
