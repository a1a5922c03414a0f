#include "core/geometry/polygon.h"
#include "core/model/kinds/door.h"
#include "core/model/kinds/obstacle.h"
#include "core/model/kinds/wall.h"
#include "core/navigation/rooms.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"

using namespace muster;
using namespace muster::scenes;

namespace {

Element thin(Points line) {
    return {Wall{0}, std::move(line)};
}

Element box(double left, double bottom, double right, double top) {
    return thin(closedLine(Box{{left, bottom}, {right, top}}.corners()));
}

double areaAround(const std::vector<Element>& elements, Vec2 point, Reach reach = Reach::Room) {
    return polygonArea(outlineAround({.elements = elements}, 0, point, reach));
}

} // namespace

class RoomsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRoomEndsAtADoorwayWithoutADoor() {
        const std::vector plan{box(0, 0, 10, 5), thin({{4, 0}, {4, 2}}), thin({{4, 3}, {4, 5}})};
        VERIFY_NEAR(areaAround(plan, {1, 1}), 20, 0.15);
        VERIFY_NEAR(areaAround(plan, {9, 1}), 30, 0.15);
        VERIFY_NEAR(areaAround(plan, {9, 1}, Reach::WholeFloor), 50, 0.25);
    }

    void seatRowsBelongToTheirRoom() {
        std::vector plan{box(0, 0, 12, 10)};
        for (int row = 0; row < 6; ++row) {
            plan.push_back({Obstacle{}, Box{{1, 3.0 + row}, {11, 3.5 + row}}.corners()});
        }
        VERIFY_NEAR(areaAround(plan, {6, 1}), 120, 0.3);
        VERIFY_NEAR(areaAround(plan, {6, 4.75}), 120, 0.3);
    }

    void aCorridorLeavesOutTheRoomsThatItRunsRound() {
        const std::vector<Element> plan{
            box(0, 0, 60, 10), box(2, 2, 58, 8), {Door{}, {{4, 2}, {5, 2}}}};
        const Points corridor = outlineAround({.elements = plan}, 0, {1, 1}, Reach::Room);
        VERIFY_NEAR(polygonArea(corridor), 600 - 336, 1.5);
        QVERIFY(!polygonContains(corridor, {30, 5}));
        VERIFY_NEAR(areaAround(plan, {1, 1}, Reach::WholeFloor), 600, 1);
    }

    void aWholeFloorReachesThroughDoorsToItsFarthestRoom() {
        const std::vector<Element> plan{
            box(0, 0, 90, 6), thin({{5, 0}, {5, 6}}), {Door{}, {{5, 2}, {5, 3}}}};
        VERIFY_NEAR(areaAround(plan, {1, 1}, Reach::WholeFloor), 540, 1.5);
    }

    void anAisleGivesTheRoomThatItOpensInto() {
        VERIFY_NEAR(areaAround({box(0, 0, 10, 8), thin({{0, 1}, {6, 1}})}, {1, 0.5}), 80, 0.5);
    }

    void aGapInTheOuterWallDoesNotLeak() {
        const std::vector plan{thin({{3, 0}, {10, 0}, {10, 8}, {0, 8}, {0, 0}, {1, 0}})};
        VERIFY_NEAR(areaAround(plan, {5, 4}), 80, 1.5);
        VERIFY_NEAR(areaAround(plan, {5, 4}, Reach::WholeFloor), 80, 1.5);
    }

    void theOutsideAndTheInsideOfAWallAreRefused() {
        const std::vector plan{room(0, 0, 10, 8)};
        VERIFY_CONTAINS(checks::errorOf([&] { areaAround(plan, {12, 4}); }), "No walls enclose");
        VERIFY_CONTAINS(checks::errorOf([&] { areaAround(plan, {10, 4}); }), "Nobody can stand");
    }
};

QTEST_GUILESS_MAIN(RoomsTest)
#include "rooms_test.moc"
