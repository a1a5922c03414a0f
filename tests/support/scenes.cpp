#include "tests/support/scenes.h"

#include "core/import/wkt_import.h"
#include "core/io/scenario_file.h"
#include "core/model/kinds/door.h"
#include "core/model/kinds/flight.h"
#include "core/model/kinds/obstacle.h"
#include "core/model/kinds/wall.h"

#include <QFileInfo>

namespace muster::scenes {
namespace {

Scenario filledPlan(const QString& path, int people) {
    Scenario scenario = outlineIn(path);
    scenario.elements.push_back(crowdIn(scenario.bounds().corners(), people));
    return scenario;
}

} // namespace

Scenario example(const QString& name) {
    return loadScenario(MUSTER_SOURCE_DIR "/resources/examples/" + name + ".muster");
}

Scenario referenceHall(int people) {
    const double side = rounded(std::sqrt(people), 2);
    const double middle = side / 2;
    Scenario hall{.elements = {room(0, 0, side, side),
                               exitAt("south", {middle - 1, 0}, {middle + 1, 0}),
                               exitAt("north", {middle - 1, side}, {middle + 1, side}),
                               exitAt("west", {0, middle - 1}, {0, middle + 1}),
                               exitAt("east", {side, middle - 1}, {side, middle + 1}),
                               crowdIn(rectangle(0, 0, side, side), people)}};
    hall.settings.duration = 10;
    for (int x = 8; x < side - 1; x += 8) {
        for (int y = 8; y < side - 1; y += 8) {
            hall.elements.push_back(
                {Obstacle{}, rectangle(x - 0.25, y - 0.25, x + 0.25, y + 0.25)});
        }
    }
    return hall;
}

Scenario tower(int storeys, int people) {
    Scenario scenario{
        .elements = {exitAt("west", {0, 9.5}, {0, 11.5}), exitAt("east", {36, 9.5}, {36, 11.5})}};
    scenario.settings.duration = limits::duration;
    for (int level = 0; level < storeys; ++level) {
        std::vector<Element> storey{room(0, 0, 36, 22, 0.2),
                                    room(0, 9, 3.2, 16.5, 0.2),
                                    room(32.8, 9, 36, 16.5, 0.2),
                                    {Wall{}, {{3.2, 9}, {32.8, 9}}},
                                    {Wall{}, {{3.2, 12}, {32.8, 12}}},
                                    {Door{}, {{3.2, 9.9}, {3.2, 11.1}}},
                                    {Door{}, {{32.8, 9.9}, {32.8, 11.1}}}};
        for (const double x : {8, 17, 26}) {
            storey.insert(storey.end(),
                          {{Door{}, {{x, 9}, {x + 1, 9}}}, {Door{}, {{x, 12}, {x + 1, 12}}}});
        }
        if (level + 1 < storeys) {
            storey.insert(storey.end(),
                          {{Stair{{1.5, Turn::Right}}, {{0.85, 12.2}, {0.85, 14.9}}},
                           {Stair{{1.5, Turn::Left}}, {{35.15, 12.2}, {35.15, 14.9}}}});
        }
        if (level > 0) {
            storey.push_back(
                crowdIn(rectangle(3.4, 0, 32.6, 22), (people + level - 1) / (storeys - 1)));
        }
        for (const Element& element : storey) {
            scenario.elements.push_back(onLevel(level, element));
        }
    }
    return scenario;
}

QString outsidePlan(const QString& name) {
    const QString path = MUSTER_SOURCE_DIR "/../shared/data/plans/" + name;
    return QFileInfo::exists(path) ? path : QString();
}

Scenario outlineIn(const QString& path) {
    return inMetres(readWkt(path), lengthUnits[0], path);
}

Scenario universityFloor(const QString& path) {
    Scenario scenario = filledPlan(path, 600);
    scenario.elements.push_back(exitAt("south", {30.01, 8.44}, {32.07, 8.44}));
    scenario.elements.push_back(exitAt("east", {58.56, 26.8}, {58.56, 28.85}));
    return scenario;
}

Scenario festivalEntrance(const QString& path) {
    Scenario scenario = filledPlan(path, 10'000);
    // The end of the eastern avenue: nearly everyone has to pass the two rows of gates.
    Points outline = scenario.elements.front().points;
    std::ranges::sort(outline, std::greater{}, &Vec2::x);
    scenario.elements.push_back(exitAt("east", outline[0], outline[1]));
    return scenario;
}

} // namespace muster::scenes
