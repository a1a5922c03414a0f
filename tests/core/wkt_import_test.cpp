#include "core/geometry/polygon.h"
#include "core/import/wkt_import.h"
#include "core/io/files.h"
#include "core/model/kinds/floor.h"
#include "core/model/kinds/obstacle.h"
#include "core/model/kinds/wall.h"
#include "tests/support/checks.h"

#include <QTemporaryDir>

using namespace muster;
using namespace muster::checks;

namespace {

const QByteArray hall = "POLYGON ((0 0, 10 0, 10 6.5, 0 6.5, 0 0), (2 2, 3 2, 3 3, 2 3, 2 2))";

Scenario imported(const QByteArray& text) {
    const QTemporaryDir folder;
    writeWholeFile(folder.filePath("hall.wkt"), text);
    return readWkt(folder.filePath("hall.wkt"));
}

template <class Kind>
double areaOf(const Scenario& scenario) {
    double area = 0;
    for (const Element& element : scenario.elements) {
        area += element.is<Kind>() ? polygonArea(element.points) : 0;
    }
    return area;
}

} // namespace

class WktImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPolygonIsAFloorWithWallAndObstacles() {
        const Scenario plan = imported(hall);
        QCOMPARE(plan.elements.size(), 3U);
        QCOMPARE(areaOf<Floor>(plan), 65);
        QCOMPARE(areaOf<Obstacle>(plan), 1);
        QCOMPARE(polylineLength(plan.elements[1].points), 33);
    }

    void spellingsReadTheSame() {
        const QByteArray withHeights = "POLYGON Z ((0 0 1, 10 0 1, 10 6.5 1, 0 6.5 1, 0 0 1), (2 2 "
                                       "1, 3 2 1, 3 3 1, 2 3 1, 2 2 1))";
        for (const QByteArray& variant :
             QByteArrayList{"\xEF\xBB\xBF" + hall, hall.toLower(),
                            "\r\n" + QByteArray(hall).replace(", ", ",\r\n\t") + "\r\n",
                            "SRID=25832;" + hall + ";", "\"" + hall + "\"",
                            "GEOMETRYCOLLECTION (" + hall + ")", withHeights}) {
            QCOMPARE(imported(variant), imported(hall));
        }
    }

    void aTableGivesItsColumnOfWkt() {
        const QByteArray quoted = '"' + hall + '"';
        for (const QByteArray& table :
             QByteArrayList{"WKT,id,name\r\n" + quoted + ",1,Hall (east)\r\n,2,POINT (0 0)\r\n",
                            "Plan\nname;\"wkt\"\n\"a;\n\"\"b\"\"\";" + hall,
                            "wkt_geom\tid\n" + hall + "\t1", "WKT\n" + quoted}) {
            QCOMPARE(imported(table), imported(hall));
        }
        VERIFY_CONTAINS(errorOf([&] { imported("WKT,id\n" + quoted + ",1\nPOLYGON (x),2"); }),
                        "line 3");
    }

    void nothingAfterTheFirstGeometryIsDropped() {
        const Scenario plan =
            imported(hall + "\nPOLYGON ((10 0, 12 0, 12 2, 10 2, 10 0))\nLINESTRING (5 0, 5 3)");
        QCOMPARE(areaOf<Floor>(plan), 69);
        QCOMPARE(plan.elements.back(), (Element{Wall{0}, {{5, 0}, {5, 3}}}));
    }

    void noWallIsLost() {
        QCOMPARE(imported(hall + "\nLINESTRING EMPTY\nLINESTRING (5 0, 5 3)").elements.size(), 4U);
        const Scenario slit = imported("POLYGON ((0 0, 5 0, 5 9, 5 0, 10 0, 10 10, 0 10, 0 0))");
        QCOMPARE(slit.elements.back().bounds().size(), (Vec2{0, 9}));
    }

    void anIslandInAHoleStaysWalkable() {
        const Scenario plan = imported("MULTIPOLYGON (((0 0, 10 0, 10 10, 0 10, 0 0), (2 2, 8 2, 8 "
                                       "8, 2 8, 2 2)), ((4 4, 6 4, 6 6, 4 6, 4 4)))");
        QCOMPARE(areaOf<Obstacle>(plan), 32);
    }

    void unitsScaleAndAnOddSizeShows() {
        const Scenario drawing = imported("POLYGON ((0 0, 12000 0, 12000 8000, 0 0))");
        QVERIFY(!isPlausible(drawing, lengthUnits[0]));
        QCOMPARE(inMetres(drawing, lengthUnits[2], "a").bounds().size(), (Vec2{12, 8}));
        VERIFY_CONTAINS(errorOf([&] { inMetres(drawing, lengthUnits[0], "a"); }), "12000 m across");
    }

    void badInputNamesFileAndCause_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("empty") << QByteArray() << "holds no polygon";
        QTest::newRow("empty polygon") << QByteArray("POLYGON EMPTY") << "holds no polygon";
        QTest::newRow("cut") << hall.chopped(9) << "cut short";
        QTest::newRow("not closed") << QByteArray("\nPOLYGON ((0 0, 9 0, 9 9, 0 9))")
                                    << "line 2: this is not a WKT floor plan";
        QTest::newRow("trailing words") << QByteArray(hall + " and more") << "not a WKT floor plan";
        QTest::newRow("decimal comma")
            << QByteArray("POLYGON ((0,5 0, 9,5 0, 9,5 9, 0,5 0))") << "decimal comma";
        QTest::newRow("point") << QByteArray("POINT (1 2)") << "lone point";
        QTest::newRow("not a number")
            << QByteArray("POLYGON ((0 0, nan 0, 9 9, 0 0))") << "not a usable number";
        QTest::newRow("nesting") << QByteArray("GEOMETRYCOLLECTION (").repeated(100'000)
                                 << "nested more than";
    }

    void badInputNamesFileAndCause() {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, expected);
        const QString message = errorOf([&] { imported(text); });
        VERIFY_CONTAINS(message, "hall.wkt");
        VERIFY_CONTAINS(message, expected);
    }
};

QTEST_GUILESS_MAIN(WktImportTest)
#include "wkt_import_test.moc"
