#include "core/geometry/polygon.h"
#include "core/geometry/segment_grid.h"
#include "core/model/kinds/door.h"
#include "core/model/kinds/wall.h"
#include "core/model/random.h"
#include "core/navigation/wall_pieces.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"

#include <rapidcheck.h>

using namespace muster;
using namespace muster::scenes;

namespace {

Vec2 anyPoint() {
    const auto coordinate = rc::gen::resize(100, rc::gen::inRange(-2000, 2000));
    return {*coordinate / 100.0, *coordinate / 100.0};
}

double standingLength(const Scenario& scenario) {
    double total = 0;
    const std::vector<std::vector<WallPiece>> walls = wallPieces(scenario);
    for (const WallPiece& piece : walls.front()) {
        total += polylineLength(piece.line);
    }
    return total;
}

} // namespace

class GeometryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void gridFindsWhatASearchOfAllFinds() {
        QVERIFY(rc::check([] {
            std::vector<Segment> segments(*rc::gen::inRange<std::size_t>(1, 40));
            for (Segment& segment : segments) {
                segment = {anyPoint(), anyPoint()};
                segment.b.y = *rc::gen::arbitrary<bool>() ? segment.a.y : segment.b.y;
            }
            const SegmentGrid grid(segments, 1.5);
            for (int i = 0; i < 200; ++i) {
                const Vec2 point = anyPoint();
                double least = 1.5;
                for (const Segment& segment : segments) {
                    least = std::min(least, segment.distanceTo(point));
                }
                RC_ASSERT(std::abs(grid.clearanceAt(point) - least) < 1e-9);
            }
        }));
    }

    void enclosedCellsAreThoseWithTheirCentreInside() {
        QVERIFY(rc::check([] {
            const Points shape = translated(
                {anyPoint(), anyPoint(), anyPoint(), anyPoint(), anyPoint()}, {0.00137, 0.00291});
            int expected = 0;
            for (int y = -21; y < 21; ++y) {
                for (int x = -21; x < 21; ++x) {
                    expected += polygonContains(shape, {x + 0.5, y + 0.5}) ? 1 : 0;
                }
            }
            for (const CellSpan& span : enclosedCells({shape}, 1)) {
                RC_ASSERT(polygonContains(shape, {span.first + 0.5, span.row + 0.5}));
                expected -= span.last - span.first + 1;
            }
            RC_ASSERT(expected == 0);
        }));
    }

    void aMoveMeetsASegmentOnlyBetweenItsEnds() {
        const Segment line{{0, 0}, {0, 2}};
        QCOMPARE(line.metBy({{-1, 1}, {3, 1}}), std::optional(0.25));
        QCOMPARE(line.metBy({{0, 1}, {1, 1}}), std::optional(0.0));
        QVERIFY(!line.metBy({{-1, 3}, {1, 3}}));
        QVERIFY(!line.metBy({{1, 1}, {2, 1}}));
    }

    void anOpeningCutsItsWidth_data() {
        QTest::addColumn<Points>("ends");
        QTest::addColumn<double>("cut");
        QTest::newRow("on the line") << Points{{2, 0}, {3, 0}} << 1.0;
        QTest::newRow("backwards") << Points{{3, 0}, {2, 0}} << 1.0;
        QTest::newRow("a little off") << Points{{2, 0.15}, {3, 0.15}} << 1.0;
        QTest::newRow("over a vertex") << Points{{4, 0}, {6, 0}} << 2.0;
        QTest::newRow("past the end") << Points{{9, 0}, {12, 0}} << 1.0;
        QTest::newRow("far off") << Points{{2, 0.5}, {3, 0.5}} << 0.0;
        QTest::newRow("across") << Points{{2, -0.1}, {2, 0.1}} << 0.0;
    }

    void anOpeningCutsItsWidth() {
        QFETCH(const Points, ends);
        QFETCH(const double, cut);
        Scenario scenario{.elements = {{Wall{0}, {{0, 0}, {5, 0}, {10, 0}}}, {Door{}, ends}}};
        VERIFY_NEAR(standingLength(scenario), 10 - cut, 1e-9);
        scenario.elements[1].as<Door>()->closed = true;
        VERIFY_NEAR(standingLength(scenario), 10, 1e-9);
    }

    void distributionsHaveTheirMoments() {
        using enum Distribution::Form;
        const auto moments = [](const Distribution& distribution) {
            constexpr int draws = 40'000;
            Random random(1, 0, 0);
            Vec2 sums;
            for (int i = 0; i < draws; ++i) {
                const double value =
                    random.draw(distribution, PersonType::premovementField, random.rank());
                sums = sums + Vec2{value, value * value} / draws;
            }
            return Vec2{sums.x, std::sqrt(sums.y - sums.x * sums.x)};
        };
        VERIFY_NEAR(distance(moments({Uniform, 10, 22}), {16, std::sqrt(12)}), 0, 0.05);
        VERIFY_NEAR(distance(moments({Normal, 30, 4}), {30, 4}), 0, 0.08);
        VERIFY_NEAR(moments({Lognormal, 3.44, 0.94}).x, std::exp(3.44 + 0.94 * 0.94 / 2), 1);
        // Negative times are drawn again, which leaves a half-normal.
        VERIFY_NEAR(moments({Normal, 0, 1}).x, std::sqrt(2 / std::numbers::pi), 0.02);
    }
};

QTEST_GUILESS_MAIN(GeometryTest)
#include "geometry_test.moc"
