#include "core/verification/imo_scenes.h"
#include "core/model/kinds/door.h"
#include "core/model/kinds/exit.h"
#include "core/model/kinds/flight.h"
#include "core/model/kinds/floor.h"
#include "core/model/kinds/person.h"
#include "core/model/kinds/wall.h"

namespace muster::guidelines {

using namespace scenes;

Scenario corridor(double speed) {
    return titled(
        "IMO 1, RiMEA 1: walking speed in a corridor",
        {room(-1, 0, 40, 2), exitAt("end", {40, 0}, {40, 2}), personAt("walker", {0, 1}, speed)});
}

Scenario stair(bool isUpwards, double speed) {
    const double going = 8.66;
    const double start = isUpwards ? -2 : going + 2;
    const double end = going - start;
    const double landing = isUpwards ? going : 0;
    const int endLevel = isUpwards ? 1 : 0;
    Element walker = onLevel(1 - endLevel, personAt("walker", {start, 1}, 1));
    (isUpwards ? peopleOf(walker).speedUp : peopleOf(walker).speedDown) = {.first = speed};
    Scenario scenario = titled(
        isUpwards ? "IMO 2, RiMEA 2: speed up a stair" : "IMO 3, RiMEA 3: speed down a stair",
        {{Floor{}, rectangle(-3, 0, 0, 2)},
         {Floor{}, rectangle(going, 0, going + 3, 2), {}, 1},
         {Stair{{.width = 2}}, {{0, 1}, {going, 1}}, "stair"},
         onLevel(endLevel, counterAt("far end", {landing, 0}, {landing, 2})),
         onLevel(endLevel, exitAt("out", {rounded(end, 2), 0}, {rounded(end, 2), 2})),
         walker});
    scenario.settings.levels = {{1, {}, 5}};
    return scenario;
}

Scenario exitFlow() {
    return titled("IMO 4: flow through an exit", {room(0, 0, 8, 5), exitAt("east", {8, 2}, {8, 3}),
                                                  crowdIn(rectangle(0, 0, 8, 5), 100, "room")});
}

Scenario delays(const Distribution& premovement) {
    return titled("IMO 5, RiMEA 5: pre-movement times",
                  {room(0, 0, 8, 5), exitAt("east", {8, 2}, {8, 3}),
                   with(crowdIn(rectangle(0, 0, 7, 5), 10, "room"),
                        [&](Occupants& people) { people.premovement = premovement; })});
}

Scenario corner(double startLength) {
    return titled("IMO 6, RiMEA 6: rounding a corner",
                  {enclosure({{0, 0}, {12, 0}, {12, 12}, {10, 12}, {10, 2}, {0, 2}}),
                   exitAt("north", {10, 12}, {12, 12}),
                   crowdIn(rectangle(0, 0, startLength, 2), 20, "walkers")});
}

Scenario speedsOfAType(const QString& type) {
    Scenario scenario = titled("IMO 7, RiMEA 7: the speeds of a type",
                               {room(0, 0, 26, 100), exitAt("finish", {26, 0}, {26, 100})});
    for (int lane = 0; lane < 50; ++lane) {
        scenario.elements.push_back({Person{{.type = type}}, {{1, 1 + 2.0 * lane}}});
    }
    return scenario;
}

Scenario counterflow(int oncoming) {
    return titled("IMO 8: counterflow",
                  {enclosure({{0, 0},
                              {10, 0},
                              {10, 4},
                              {20, 4},
                              {20, 0},
                              {30, 0},
                              {30, 10},
                              {20, 10},
                              {20, 6},
                              {10, 6},
                              {10, 10},
                              {0, 10}}),
                   exitAt("west", {0, 0}, {0, 10}), exitAt("east", {30, 0}, {30, 10}),
                   counterAt("into east room", {20, 4}, {20, 6}),
                   assigned(crowdIn(rectangle(0.5, 0, 2.5, 10), 100, "eastbound"), "east"),
                   assigned(crowdIn(rectangle(27.5, 0, 29.5, 10), oncoming, "westbound"), "west")});
}

Scenario largeRoom(bool withHalfTheExits) {
    const Exit north{{.closed = withHalfTheExits}};
    return titled("IMO 9, RiMEA 9: a large room with four exits",
                  {room(0, 0, 30, 20),
                   exitAt("south-west", {4, 0}, {5, 0}),
                   exitAt("south-east", {25, 0}, {26, 0}),
                   {north, {{4, 20}, {5, 20}}, "north-west"},
                   {north, {{25, 20}, {26, 20}}, "north-east"},
                   crowdIn(rectangle(2, 2, 28, 18), 1000, "public")});
}

Scenario cabins() {
    Scenario scenario = titled("IMO 10, RiMEA 10: assigned exits",
                               {room(0, 0, 19.2, 10.9),
                                {Wall{0}, {{0, 5}, {19.2, 5}}},
                                {Wall{0}, {{0, 5.9}, {9, 5.9}, {9, 10.9}}},
                                {Wall{0}, {{10.2, 10.9}, {10.2, 5.9}, {19.2, 5.9}}},
                                exitAt("main", {9, 10.9}, {10.2, 10.9}),
                                exitAt("secondary", {19.2, 5}, {19.2, 5.9})});
    for (int cabin = 0; cabin < 12; ++cabin) {
        const int column = cabin % 6;
        const bool isNorth = cabin < 6;
        const double left = 3 * column + (column >= 3 ? 1.2 : 0);
        const double front = isNorth ? 5.9 : 5;
        const double back = isNorth ? 10.9 : 0;
        const auto at = [](double x, double y) { return rounded({x, y}, 2); };
        if (column != 0 && (column != 3 || !isNorth)) {
            scenario.elements.push_back({Wall{0}, {at(left, front), at(left, back)}});
        }
        scenario.elements.push_back({Door{}, {at(left + 1, front), at(left + 1.9, front)}});
        scenario.elements.push_back(
            assigned(crowdIn(Box::around({at(left, front), at(left + 3, back)}).corners(),
                             cabin == 2 ? 1 : 2, QStringLiteral("cabin %1").arg(cabin + 1)),
                     column < 4 ? "main" : "secondary"));
    }
    return scenario;
}

Scenario jamAtAStair() {
    return titled("IMO 11: a jam at a stair",
                  {{Wall{0}, {{17, 3}, {5, 3}, {5, 0}, {-1, 0}, {-1, 8}, {5, 8}, {5, 5}, {17, 5}}},
                   {Stair{{.width = 2}}, {{17, 4}, {22.2, 4}}, "stair"},
                   {Floor{}, rectangle(22.2, 3, 26, 5), {}, 1},
                   onLevel(1, exitAt("out", {26, 3}, {26, 5})),
                   crowdIn(rectangle(-1, 0, 5, 8), 150, "room")});
}

} // namespace muster::guidelines
