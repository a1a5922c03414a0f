#include "core/analysis/verification/guideline_scenes.h"

namespace muster::guidelines {
namespace {

using namespace scenes;

Scenario titled(const QString& title, std::vector<Element> elements,
                CrowdProfile profile = CrowdProfile::Design) {
    return {{.title = title, .crowdProfile = profile}, std::move(elements)};
}

Element counterAt(const QString& id, Vec2 from, Vec2 to) {
    return {Counter{}, {from, to}, id};
}

Element assigned(Element people, const QString& exit) {
    peopleOf(people).exit = exit;
    return people;
}

} // namespace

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

Scenario filledCorridor(double density, double width, CrowdProfile profile) {
    return titled(
        "RiMEA 4: speed against density",
        {room(0, 0, 50, width), exitAt("end", {50, 0}, {50, width}),
         crowdIn(rectangle(0, 0, 50, width), static_cast<int>(50 * width * density), "stream")},
        profile);
}

Scenario exitFlow() {
    return titled("IMO 4: flow through an exit", {room(0, 0, 8, 5), exitAt("east", {8, 2}, {8, 3}),
                                                  crowdIn(rectangle(0, 0, 8, 5), 100, "room")});
}

Scenario delays() {
    return titled("IMO 5, RiMEA 5: pre-movement times",
                  {room(0, 0, 8, 5), exitAt("east", {8, 2}, {8, 3}),
                   with(crowdIn(rectangle(0, 0, 7, 5), 10, "room"), [](Occupants& people) {
                       people.premovement = {Distribution::Form::Uniform, 10, 100};
                   })});
}

Scenario corner() {
    return titled("IMO 6, RiMEA 6: rounding a corner",
                  {enclosure({{0, 0}, {12, 0}, {12, 12}, {10, 12}, {10, 2}, {0, 2}}),
                   exitAt("north", {10, 12}, {12, 12}),
                   crowdIn(rectangle(0, 0, 4, 2), 20, "walkers")});
}

Scenario speedsOfAType() {
    Scenario scenario = titled("IMO 7, RiMEA 7: the speeds of a type",
                               {room(0, 0, 26, 100), counterAt("start", {4, 0}, {4, 100}),
                                exitAt("finish", {26, 0}, {26, 100})});
    for (int lane = 0; lane < 50; ++lane) {
        scenario.elements.push_back({Person{{.type = "imo_women_over_50"}}, {{1, 1 + 2.0 * lane}}});
    }
    return scenario;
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
                   assigned(crowdIn(rectangle(0.5, 0, 4.5, 10), 100, "eastbound"), "east"),
                   assigned(crowdIn(rectangle(25.5, 0, 29.5, 10), oncoming, "westbound"), "west")});
}

Scenario largeRoom(bool withHalfTheExits) {
    const Exit north{{.closed = withHalfTheExits}};
    return titled("IMO 9, RiMEA 9: a large room with four exits",
                  {room(0, 0, 30, 20),
                   exitAt("south-west", {7, 0}, {8, 0}),
                   exitAt("south-east", {22, 0}, {23, 0}),
                   {north, {{7, 20}, {8, 20}}, "north-west"},
                   {north, {{22, 20}, {23, 20}}, "north-east"},
                   crowdIn(rectangle(0, 0, 30, 20), 1000, "public")});
}

Scenario cabins() {
    Scenario scenario = titled("IMO 10, RiMEA 10: assigned exits",
                               {room(0, 0, 19.2, 11.2),
                                {Wall{0}, {{0, 5}, {19.2, 5}}},
                                {Wall{0}, {{0, 6.2}, {9, 6.2}, {9, 11.2}}},
                                {Wall{0}, {{10.2, 11.2}, {10.2, 6.2}, {19.2, 6.2}}},
                                exitAt("main", {9, 11.2}, {10.2, 11.2}),
                                exitAt("secondary", {19.2, 5}, {19.2, 6.2})});
    for (int cabin = 0; cabin < 12; ++cabin) {
        const int column = cabin % 6;
        const bool isNorth = cabin < 6;
        const double left = 3 * column + (column >= 3 ? 1.2 : 0);
        const double front = isNorth ? 6.2 : 5;
        const double back = isNorth ? 11.2 : 0;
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

Scenario twoExitsInOneWall() {
    return titled("RiMEA 11: choosing between two exits",
                  {room(0, 0, 30, 20), exitAt("nearer", {21, 20}, {22, 20}),
                   exitAt("farther", {27, 20}, {28, 20}),
                   crowdIn(rectangle(0, 0, 15, 20), 1000, "public")});
}

Scenario twoRoomsInARow() {
    return titled("RiMEA 12: one bottleneck after another",
                  {enclosure({{0, 0},
                              {10, 0},
                              {10, 4.5},
                              {15, 4.5},
                              {15, 0},
                              {25, 0},
                              {25, 10},
                              {15, 10},
                              {15, 5.5},
                              {10, 5.5},
                              {10, 10},
                              {0, 10}}),
                   exitAt("out", {25, 4.5}, {25, 5.5}),
                   crowdIn(rectangle(0, 0, 5, 10), 150, "first room")});
}

Scenario jamAtAStair() {
    return titled("IMO 11, RiMEA 13: a jam at a stair",
                  {{Wall{0}, {{17, 3}, {5, 3}, {5, 0}, {0, 0}, {0, 8}, {5, 8}, {5, 5}, {17, 5}}},
                   {Stair{{.width = 2}}, {{17, 4}, {22.2, 4}}, "stair"},
                   {Floor{}, rectangle(22.2, 3, 26, 5), {}, 1},
                   onLevel(1, exitAt("out", {26, 3}, {26, 5})),
                   crowdIn(rectangle(0, 0, 5, 8), 150, "room")});
}

Scenario stairsOrLevel(StairUse use) {
    return titled(
        "RiMEA 14: over two stairs, or the long way round",
        {{Floor{}, {{0, 0}, {6, 0}, {6, 26}, {20, 26}, {20, 0}, {26, 0}, {26, 30}, {0, 30}}},
         {Floor{}, rectangle(11, 2, 15, 4), {}, 1},
         {Stair{{.width = 2}}, {{6, 3}, {11, 3}}, "up"},
         {Stair{{.width = 2}}, {{20, 3}, {15, 3}}, "down"},
         counterAt("level way", {13, 26}, {13, 30}),
         exitAt("out", {26, 2}, {26, 4}),
         with(crowdIn(rectangle(0, 0, 4, 6), 20, "start"),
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
