#include "core/geometry/polygon.h"
#include "core/model/kinds/crowd.h"
#include "core/model/kinds/exit.h"
#include "core/model/kinds/floor.h"
#include "core/model/kinds/obstacle.h"
#include "core/model/kinds/pole.h"
#include "core/model/kinds/wall.h"
#include "core/simulation/validation.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"

using namespace muster;
using namespace muster::scenes;

namespace {

Scenario office(const std::vector<Element>& extras = {}) {
    Scenario scenario{.elements = {room(0, 0, 10, 6, 0.2), exitAt("east", {10, 2}, {10, 4}),
                                   crowdIn(rectangle(0, 0, 10, 6), 30, "staff")}};
    scenario.elements.insert(scenario.elements.end(), extras.begin(), extras.end());
    return scenario;
}

QString problemsOf(const Scenario& scenario) {
    QString text;
    for (const Problem& problem : Validation::of(scenario).problems) {
        text += problem.describe() + '\n';
    }
    return text;
}

Scenario withCount(Scenario scenario, int count) {
    named(scenario, "staff").as<Crowd>()->count = count;
    return scenario;
}

} // namespace

class ProblemsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSoundPlanHasNone() { QCOMPARE(problemsOf(office()), QString()); }

    void noExit() {
        Scenario scenario = office();
        named(scenario, "east").as<Exit>()->closed = true;
        VERIFY_CONTAINS(problemsOf(scenario), "error: There is no exit");
        VERIFY_CONTAINS(problemsOf({}), "There is no exit");
    }

    void walledInPeopleAreCountedAndPlaced() {
        const Validation validation = Validation::of(office({room(1, 1, 5, 5)}));
        const Box cell{{1, 1}, {5, 5}};
        QCOMPARE(validation.population.walkers.size(), 30U);
        for (const Walker& walker : validation.population.walkers) {
            QCOMPARE(walker.trapped, cell.contains(walker.start + validation.site.origin));
        }
        QCOMPARE(validation.problems.size(), 1U);
        VERIFY_CONTAINS(
            validation.problems[0].message,
            QString("\"staff\" has %1 ")
                .arg(std::ranges::count(validation.population.walkers, true, &Walker::trapped)));
        QVERIFY(cell.contains(validation.problems[0].place.value_or(Vec2{})));
    }

    void blockedExits() {
        VERIFY_CONTAINS(problemsOf(office({{Obstacle{}, rectangle(9.5, 1.5, 10.5, 4.5)}})),
                        "error at (10, 3): \"east\" is blocked");
        VERIFY_CONTAINS(problemsOf(office({{Obstacle{}, rectangle(9.5, 1.5, 10.5, 3)}})),
                        "partly blocked: 1 m of its 2 m");
        Scenario screened = office({{Wall{}, {{9, 0}, {9, 6}}}, exitAt("west", {0, 2}, {0, 4})});
        named(screened, "staff").points = rectangle(0, 0, 9, 6);
        VERIFY_CONTAINS(problemsOf(screened), "Nobody can reach \"east\"");
        VERIFY_CONTAINS(problemsOf(office({exitAt("slot", {0, 2}, {0, 2.3})})),
                        "\"slot\" is too narrow");
    }

    void anExitThatIsWorthLessThanItLooksIsNamed() {
        VERIFY_CONTAINS(problemsOf(office({{Obstacle{}, rectangle(9.5, 1.5, 10.5, 2.2)}})),
                        "1.8 m of its 2 m");
        VERIFY_CONTAINS(problemsOf(office({exitAt("long", {0, 5}, {0, 8})})),
                        "\"long\" is partly blocked");
        VERIFY_CONTAINS(problemsOf(office({{Obstacle{}, rectangle(10.25, 1, 12, 5)}})),
                        "stands right by \"east\"");
    }

    void anExitThatMissesItsWall() {
        VERIFY_CONTAINS(problemsOf(office({exitAt("west", {0.6, 2}, {0.6, 3})})),
                        "\"west\" stands indoors");
    }

    void anExitAsWideAsAPersonIsAWayOut() {
        for (const double thickness : {0.0, 0.2}) {
            for (int cm = 50; cm < 400; cm += 5) {
                const double y = cm / 100.0;
                QCOMPARE(problemsOf({.elements = {room(0, 0, 8, 5, thickness),
                                                  exitAt("e", {8, y}, {8, y + 0.4}),
                                                  personAt("p", {1, 1}, 1)}})
                             .section(": ", 1),
                         "\"e\" is only 0.4 m wide, which is narrower than any real door.\n");
            }
        }
    }

    void peopleWhereTheyWereNotMeantToBe() {
        Scenario sloppy = office();
        named(sloppy, "staff").points = rectangle(-2, -2, 12, 8);
        VERIFY_CONTAINS(problemsOf(sloppy), "outside the walls");
        VERIFY_CONTAINS(problemsOf(office(std::vector(2, personAt({}, {5, 3}, 1)))),
                        "warning at (5, 3): \"person-2\" overlaps");
        VERIFY_CONTAINS(problemsOf(office(std::vector(20, personAt({}, {5, 3}, 1)))),
                        "more people than fit");
    }

    void morePeopleThanFit() {
        VERIFY_CONTAINS(problemsOf(withCount(office(), 500)), "more people than fit: 500");
        const Validation crush = Validation::of(withCount(office(), 330));
        QVERIFY(crush.problems.empty());
        for (const Walker& a : crush.population.walkers) {
            QVERIFY(std::ranges::all_of(crush.population.walkers, [&](const Walker& b) {
                return &a == &b || distance(a.start, b.start) > 0.399;
            }));
        }
    }

    void nobodyStartsInAWallOrOffTheFloor() {
        const Points floor{{0, 0}, {10, 0}, {10, 6}, {4, 6}};
        const Validation validation = Validation::of(withCount(
            office({{Wall{2}, {{6, 0}, {6, 4}}}, {Floor{}, floor}, {Pole{0.5}, {{8.5, 5}}}}), 80));
        QCOMPARE(validation.population.walkers.size(), 80U);
        for (const Walker& walker : validation.population.walkers) {
            const Vec2 spot = walker.start + validation.site.origin;
            QVERIFY(polygonContains(floor, spot) &&
                    !polygonContains(rectangle(4.9, 0, 7.1, 4.1), spot) &&
                    distance(spot, {8.5, 5}) > 0.69);
        }
        VERIFY_CONTAINS(problemsOf(office({personAt("ghost", {5, 0}, 1)})),
                        "\"ghost\" has no room to stand");
    }

    void assignedExitsMustExistAndBeReachable() {
        Scenario scenario = office({exitAt("far", {20, 0}, {20, 2})});
        named(scenario, "staff").as<Crowd>()->exit = "far";
        VERIFY_CONTAINS(problemsOf(scenario), "no way to their assigned exit, \"far\"");
        named(scenario, "staff").as<Crowd>()->exit = "fra";
        VERIFY_CONTAINS(problemsOf(scenario), "no exit has been given that id");
    }

    void namesAndSizes() {
        VERIFY_CONTAINS(problemsOf(office({exitAt("east", {0, 2}, {0, 3})})),
                        "Two elements are named \"east\"");
        VERIFY_CONTAINS(problemsOf(office({exitAt("dot", {0, 2}, {0, 2})})), "\"dot\" has no size");
        VERIFY_CONTAINS(problemsOf(office({{Pole{}, {{9e7, 0}}, "stray"}})),
                        "\"stray\" reaches farthest");
        VERIFY_CONTAINS(
            problemsOf(withCount(office({crowdIn(rectangle(0, 0, 1, 1), limits::people)}), 1)),
            "the limit is 500000");
    }

    void whetherAGapIsOpenDoesNotDependOnHowItLies() {
        for (int degrees = 0; degrees < 90; degrees += 7) {
            for (const double gap : {0.29, 0.41}) {
                Scenario scenario{.elements = {room(0, 0, 8, 4),
                                               {Obstacle{}, rectangle(3, 0, 5, 2)},
                                               {Obstacle{}, rectangle(3, 2 + gap, 5, 4)},
                                               exitAt("east", {8, 1}, {8, 3}),
                                               personAt("p", {1, 1}, 1)}};
                for (Element& element : scenario.elements) {
                    for (Vec2& point : element.points) {
                        point = unitAt(degrees) * point.x + unitAt(degrees + 90) * point.y;
                    }
                }
                QCOMPARE(Validation::of(scenario).population.walkers.at(0).trapped, gap < 0.3);
            }
        }
    }
};

QTEST_GUILESS_MAIN(ProblemsTest)
#include "problems_test.moc"
