#include "core/import/opendrive_import.h"

#include "core/import/map_street.h"
#include "core/import/opendrive_controls.h"
#include "core/import/opendrive_layers.h"
#include "core/import/opendrive_turns.h"
#include "core/model/names.h"

#include <QRegularExpression>

namespace muster {
namespace {

/// That of the greater length of road.
TrafficSide usualSideOf(const opendrive::Map& map) {
    double balance = 0;
    for (const opendrive::RoadRecord& road : map.roads) {
        balance += road.side == TrafficSide::Left ? road.length : -road.length;
    }
    return balance > 0 ? TrafficSide::Left : TrafficSide::Right;
}

QStringList notesOn(const std::vector<opendrive::SurveyedRoad>& roads, TrafficSide side) {
    int otherSide = 0;
    int noLimit = 0;
    for (const opendrive::SurveyedRoad& road : roads) {
        otherSide += road.record->side == side ? 0 : 1;
        noLimit += !road.record->isInJunction && road.stations.front().speedLimit == 0 ? 1 : 0;
    }
    return {side == TrafficSide::Left ? Text::tr("Traffic keeps left.")
                                      : Text::tr("Traffic keeps right."),
            otherSide > 0
                ? Text::tr("In the file, %n road(s) keep to the other side.", nullptr, otherSide)
                : QString(),
            noLimit > 0 ? Text::tr("%n road(s) have no speed limit in the file, and got 50 km/h.",
                                   nullptr, noLimit)
                        : QString()};
}

/// They are named "road-7", or "road-7.1", "road-7.2" and so on along the reference line.
void addPieces(Scenario& scenario, const opendrive::SurveyedRoad& road,
               const std::vector<opendrive::RoadPiece>& pieces, FreshNames& names) {
    static const QRegularExpression odd(R"([^\w.-])");
    const QString stem = "road-" + road.record->id.left(100).replace(odd, "_");
    int number = 0;
    for (const opendrive::RoadPiece& piece : pieces) {
        const QString name = pieces.size() == 1 ? stem : stem + '.' + QString::number(++number);
        Points line = road.line.between(piece.from, piece.to);
        if (piece.isReversed) {
            std::ranges::reverse(line);
        }
        scenario.elements.push_back(
            {piece.road, std::move(line), names.claim(name) ? name : QString()});
    }
}

} // namespace

ImportedMap importOpenDrive(const QString& path, std::optional<TrafficSide> side,
                            const Task& task) {
    opendrive::Map map = opendrive::Map::read(path, task);
    Scenario scenario;
    Skipped skipped;
    scenario.settings.trafficSide = side.value_or(usualSideOf(map));
    for (opendrive::RoadRecord& road : map.roads) {
        road.side = side.value_or(road.side);
    }
    std::vector<opendrive::SurveyedRoad> roads = opendrive::SurveyedRoad::allOf(map, task);
    findLayers(roads, map, task);
    const opendrive::LaneLinks links(map, roads, skipped);
    std::vector<std::vector<opendrive::RoadPiece>> pieces;
    FreshNames names(scenario);
    for (const opendrive::SurveyedRoad& road : roads) {
        task.throwIfCancelled();
        pieces.push_back(piecesOf(road, links.jointsOf(pieces.size())));
        addPieces(scenario, road, pieces.back(), names);
    }
    const RoadNetwork network = runnableStreet(scenario, path).network;
    if (network.lanes.empty()) {
        throw InputError(Text::tr("%1: %2").arg(path, Text::tr("holds no road that cars may use")));
    }
    opendrive::addControls(scenario, map, roads, skipped, task);
    addConnections(scenario, network,
                   opendrive::turnsOf(map, links, pieces, network, skipped, task), skipped);

    QStringList notes = describeStreet(scenario, runnableStreet(scenario, path));
    notes << notesOn(roads, scenario.settings.trafficSide) << describeSkipped(skipped);
    return {std::move(scenario), notes};
}

} // namespace muster
