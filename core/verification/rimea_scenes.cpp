#include "core/verification/rimea_scenes.h"
#include "core/model/kinds/door.h"
#include "core/model/kinds/flight.h"
#include "core/model/kinds/floor.h"
#include "core/model/kinds/obstacle.h"
#include "core/model/kinds/person.h"
#include "core/model/kinds/wall.h"

namespace muster::guidelines {

using namespace scenes;

Scenario filledCorridor(double density, double width, CrowdProfile profile) {
    return titled(
        "RiMEA 4: speed against density",
        {room(0, 0, 50, width), exitAt("end", {50, 0}, {50, width}),
         crowdIn(rectangle(0, 0, 50, width), static_cast<int>(50 * width * density), "stream")},
        profile);
}

Scenario threeStoreys() {
    Scenario scenario = titled("RiMEA 8: three storeys", {exitAt("street", {19, 0}, {21, 0})});
    for (int level = 0; level < 3; ++level) {
        const QString number = QString::number(level);
        scenario.elements.insert(
            scenario.elements.end(),
            {onLevel(level, room(0, 0, 22, 12, 0.2)),
             {Wall{}, {{17, 0}, {17, 12}}, {}, level},
             {Door{}, {{17, 1}, {17, 2.2}}, "door " + number, level},
             onLevel(level, crowdIn(rectangle(0, 0, 17, 12), 60, "level " + number))});
        if (level < 2) {
            scenario.elements.push_back({Stair{{.width = 1.5, .turn = Turn::Right}},
                                         {{18.5, 4}, {18.5, 6.8}},
                                         "stair " + number,
                                         level});
        }
    }
    return scenario;
}

Scenario twoExitsInOneWall() {
    return titled("RiMEA 11: choosing between two exits",
                  {room(0, 0, 30, 20), exitAt("nearer", {21, 20}, {22, 20}),
                   exitAt("farther", {27, 20}, {28, 20}),
                   crowdIn(rectangle(2, 2, 14.5, 18), 1000, "public")});
}

Scenario throughANeck(double width, double length, double toGoal, CrowdProfile profile) {
    const double low = 5 - width / 2;
    const double high = 5 + width / 2;
    const double end = 10 + length;
    const Element goal = toGoal > 0 ? exitAt("goal", {end + toGoal, 0}, {end + toGoal, 10})
                                    : exitAt("goal", {end, low}, {end, high});
    return titled({},
                  {room(0, 0, end + 10, 10),
                   {Obstacle{}, rectangle(10, 0, end, low)},
                   {Obstacle{}, rectangle(10, high, end, 10)},
                   counterAt("neck", {10, low}, {10, high}),
                   goal,
                   crowdIn(rectangle(0, 0, 5, 10), 150)},
                  profile);
}

Scenario twoRoomsInARow(CrowdProfile profile) {
    return titled("RiMEA 12c: one bottleneck after another",
                  {room(0, 0, 25.4, 10),
                   {Wall{0.2}, {{10.1, 0}, {10.1, 10}}},
                   {Wall{0.2}, {{20.3, 0}, {20.3, 10}}},
                   {Door{}, {{10.1, 4.5}, {10.1, 5.5}}, "first"},
                   {Door{}, {{20.3, 4.5}, {20.3, 5.5}}, "second"},
                   exitAt("out", {25.4, 0}, {25.4, 10}),
                   crowdIn(rectangle(0, 0, 5, 10), 150, "first room")},
                  profile);
}

Scenario roomAndStair(bool isUpwards, double width, double going, CrowdProfile profile) {
    const double low = 5 - width / 2;
    const double high = 5 + width / 2;
    const double end = 12 + going;
    const int from = isUpwards ? 0 : 1;
    const Points hall{{0, 0},     {10, 0},    {10, low}, {12, low},
                      {12, high}, {10, high}, {10, 10},  {0, 10}};
    const Vec2 first{12, 5};
    const Vec2 last{end, 5};
    return titled(
        "RiMEA 13: speed against density on a stair",
        {{Floor{}, hall, {}, from},
         {Stair{{.width = width}}, isUpwards ? Points{first, last} : Points{last, first}, "stair"},
         {Floor{}, rectangle(end, low, end + 2, high), {}, 1 - from},
         onLevel(1 - from, exitAt("out", {end + 2, low}, {end + 2, high})),
         onLevel(from, crowdIn(rectangle(0, 0, 10, 10), 100, "room"))},
        profile);
}

Scenario stairsOrLevel(StairUse use) {
    const Points ring{{0, 0}, {6, 0}, {6, 26}, {20, 26}, {20, 0}, {26, 0}, {26, 30}, {0, 30}};
    return titled("RiMEA 14: by two stairs, or the long way round",
                  {{Floor{}, ring, {}, 1},
                   {Floor{}, rectangle(11, 2, 15, 4)},
                   {Stair{{.width = 2}}, {{11, 3}, {6, 3}}, "down"},
                   {Stair{{.width = 2}}, {{15, 3}, {20, 3}}, "up"},
                   onLevel(1, counterAt("level way", {13, 26}, {13, 30})),
                   onLevel(1, exitAt("out", {26, 2}, {26, 4})),
                   with(onLevel(1, crowdIn(rectangle(0, 0, 4, 6), 20, "start")),
                        [use](Occupants& people) { people.stairs = use; })});
}

Scenario wideBend() {
    return titled("RiMEA 15: a large crowd round a corner",
                  {enclosure({{0, 0}, {44, 0}, {44, 40}, {24, 40}, {24, 20}, {0, 20}}),
                   exitAt("end", {24, 40}, {44, 40}),
                   crowdIn(rectangle(0, 0, 6, 20), 500, "public")});
}

Scenario wideStraight(double length) {
    return titled({}, {room(0, 0, length, 20), exitAt("end", {length, 0}, {length, 20}),
                       crowdIn(rectangle(0, 0, 6, 20), 500)});
}

Scenario singleFile(double peoplePerMetre, CrowdProfile profile) {
    Scenario scenario = titled("RiMEA 16: single file",
                               {room(0, 0, 70, 0.5), exitAt("end", {70, 0}, {70, 0.5})}, profile);
    for (int i = 0; 0.3 + i / peoplePerMetre < 69; ++i) {
        scenario.elements.push_back({Person{}, {{rounded(0.3 + i / peoplePerMetre, 3), 0.25}}});
    }
    return scenario;
}

Scenario bottleneck(double width, CrowdProfile profile) {
    const double low = rounded(4 - width / 2, 3);
    const double high = rounded(4 + width / 2, 3);
    return titled(
        QStringLiteral("Bottleneck, %1 m wide").arg(plainNumber(width)),
        {room(0, 0, 14, 8),
         {Obstacle{}, rectangle(10, 0, 11, low)},
         {Obstacle{}, rectangle(10, high, 11, 8)},
         counterAt("neck", {11, low}, {11, high}),
         exitAt("beyond", {14, 0}, {14, 8}),
         with(crowdIn(rectangle(0, 0, 9, 8), 150, "queue"),
              [](Occupants& people) { people.speed = {Distribution::Form::Normal, 1.34, 0.2}; })},
        profile);
}

} // namespace muster::guidelines
