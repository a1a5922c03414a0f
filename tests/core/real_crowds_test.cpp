#include "core/analysis/statistics.h"
#include "core/geometry/polygon.h"
#include "core/model/kinds/flight.h"
#include "core/model/kinds/source.h"
#include "core/model/kinds/wall.h"
#include "core/verification/crowd_measures.h"
#include "core/verification/crowd_references.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"

#include <QFile>

using namespace muster;
using namespace muster::scenes;
using namespace muster::measures;
using measures::Trial;

namespace {

constexpr int seeds = 6;

QString pathTo(const QString& name) {
    return MUSTER_SOURCE_DIR "/../shared/data/crowds/" + name;
}

/// The words of each line.
QList<QStringList> rowsOf(const QString& name) {
    QFile file(pathTo(name));
    QList<QStringList> rows;
    for (const bool isOpen = file.open(QIODevice::ReadOnly); isOpen && !file.atEnd();) {
        rows.push_back(QString::fromUtf8(file.readLine()).simplified().split(' '));
    }
    return rows;
}

Element oneAt(double time, const Box& area, const Occupants& people = {}) {
    return {Source{people, 1, 1, time}, area.corners()};
}

double countBetween(const Trial& trial, const QString& line, double from, double to) {
    return static_cast<double>(
        std::ranges::count_if(trial.crossingsOf(line), [&](const auto& crossing) {
            return crossing.second >= from && crossing.second <= to;
        }));
}

Scenario officeStair() {
    Scenario office =
        titled({}, {room(0.5, -4.75, 3.25, 11.5), exitAt("street", {1.7, 11.5}, {2.77, 11.5})},
               CrowdProfile::Measured);
    for (int level = 1; level <= 5; ++level) {
        office.settings.levels.push_back({level, {}, 0.5 + 3.5 * level});
        office.elements.push_back(onLevel(level, room(0.5, -4.75, 3.25, 2.5)));
        office.elements.push_back(
            {Stair{{1.25, Turn::Right}}, {{2.625, 0}, {2.625, -3.25}}, {}, level - 1});
    }
    for (const QStringList& entry : rowsOf("office-stair/entries.tsv").mid(1)) {
        const double x = entry[1] == "left" ? 0.6 : 2.45;
        office.elements.push_back(
            onLevel(entry[0].toInt() - 1, oneAt(entry[2].toDouble(), {{x, 1.1}, {x + 0.7, 2.2}})));
    }
    return office;
}

/// People are timed at the finish, and leave a little beyond it.
struct Way {
    Segment finish, exit;
};

struct Experiment {
    QString name;
    /// People are fed in where and when their tracks first lie in it.
    Box stretch;
    std::vector<Way> ways;
    /// What the published outline lacks.
    std::vector<Element> walls{};
    /// A bottleneck sets the flow, and not the inflow.
    bool hasQueue = false;
};

Segment atX(double x, double width) {
    return {{x, 0}, {x, width}};
}

Segment atY(double y, double left, double right) {
    return {{left, y}, {right, y}};
}

/// The last part of the name is the width of its way out, in centimetres.
Experiment oneWayCorridor(const QString& name) {
    Experiment run{name, {{0, -3.5}, {1.8, 3.5}}, {{atY(-3.5, 0, 1.8), atY(-5.5, -1, 2.8)}}};
    if (const int width = name.right(3).toInt(); width < 180) {
        run.walls = {{Wall{0}, {{0, -4}, {0.9 - width / 200.0, -4}}},
                     {Wall{0}, {{0.9 + width / 200.0, -4}, {1.8, -4}}}};
        run.hasQueue = true;
    }
    return run;
}

std::vector<Experiment> juelichRuns() {
    std::vector<Experiment> runs;
    for (const char* name : {"uo-050-180-180", "uo-100-180-180", "uo-145-180-180", "uo-180-180-180",
                             "uo-180-180-120", "uo-180-180-070"}) {
        runs.push_back(oneWayCorridor(name));
    }
    runs.push_back({"uni_corr_500_01", {{-4.3, 0}, {3.7, 5}}, {{atX(-4.3, 5), atX(-5.5, 5)}}});
    runs.push_back({"bi_corr_400_b_03",
                    {{-4.3, 0}, {3.7, 4}},
                    {{atX(-4.3, 4), atX(-5.5, 4)}, {atX(3.7, 4), atX(4.9, 4)}}});
    // The wall shuts the way round the barriers, which nobody was allowed to take.
    runs.push_back({"bottleneck_050_run040",
                    {{-3, -1}, {3, 7}},
                    {{atY(-1, -0.25, 0.25), atY(-1.8, -3.5, 3.5)}},
                    {{Wall{0}, {{-3.5, 6.5}, {3.5, 6.5}}}},
                    true});
    runs.push_back({"bottleneck_300",
                    {{-2.25, -8.5}, {4, 0}},
                    {{atY(0.5, -0.6, 2.4), atY(5, -2.25, 4)}},
                    {},
                    true});
    return runs;
}

struct Recorded {
    Points points;
    std::vector<double> times;
};

std::map<int, Recorded> tracksOf(const QString& run) {
    const QList<QStringList> rows = rowsOf("juelich/" + run + ".txt");
    const double frameRate = rows.front().back().toDouble();
    std::map<int, Recorded> tracks;
    for (const QStringList& row : rows.mid(2)) {
        Recorded& track = tracks[row[0].toInt()];
        track.times.push_back(row[1].toDouble() / frameRate);
        track.points.push_back({row[2].toDouble(), row[3].toDouble()});
    }
    return tracks;
}

/// Of the line through it, since a tracked head can lean over a barrier.
double timeOfCrossing(const Recorded& track, const Segment& line) {
    const auto side = [&](std::size_t i) {
        return cross(line.b - line.a, track.points[i] - line.a);
    };
    for (std::size_t i = 1; i < track.points.size(); ++i) {
        if (side(i) * side(0) <= 0) {
            return std::lerp(track.times[i - 1], track.times[i],
                             side(i - 1) / (side(i - 1) - side(i)));
        }
    }
    return std::numeric_limits<double>::quiet_NaN();
}

struct Replay {
    Scenario scenario;
    /// For each person, as recorded.
    std::vector<double> entries, finishes;
    /// The name of the counter that times them.
    QStringList finishLines;

    explicit Replay(const Experiment& run)
        : scenario(outlineIn(pathTo("juelich/" + run.name + ".wkt"))) {
        scenario.settings.crowdProfile = CrowdProfile::Measured;
        std::vector<Element>& elements = scenario.elements;
        elements.insert(elements.end(), run.walls.begin(), run.walls.end());
        for (std::size_t way = 0; way < run.ways.size(); ++way) {
            const auto& [finish, exit] = run.ways[way];
            elements.push_back(counterAt(QString("finish %1").arg(way), finish.a, finish.b));
            elements.push_back(exitAt(QString("exit %1").arg(way), exit.a, exit.b));
        }
        for (const auto& [id, track] : tracksOf(run.name)) {
            const auto entry = std::ranges::find_if(
                track.points, [&](Vec2 point) { return run.stretch.contains(point); });
            const auto way = std::ranges::min_element(run.ways, {},
                                                      [end = track.points.back()](const Way& each) {
                                                          return distance(each.exit.at(0.5), end);
                                                      });
            entries.push_back(
                track.times.at(static_cast<std::size_t>(entry - track.points.begin())));
            finishes.push_back(timeOfCrossing(track, way->finish));
            finishLines.push_back(QString("finish %1").arg(way - run.ways.begin()));
            elements.push_back(oneAt(entries.back(), Box{*entry, *entry}.grown(0.25),
                                     {.speed = Distribution{Distribution::Form::Normal, 1.45, 0.18},
                                      .exit = QString("exit %1").arg(way - run.ways.begin())}));
        }
    }

    [[nodiscard]] double meanFinish(const Trial& trial) const {
        std::vector<double> times;
        for (std::uint32_t person = 0; person < entries.size(); ++person) {
            const std::map<std::uint32_t, double> crossings =
                trial.crossingsOf(finishLines[person]);
            times.push_back(crossings.contains(person) ? crossings.at(person) : std::nan(""));
        }
        return meanOf(times);
    }
};

} // namespace

class RealCrowdsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        if (!QFile::exists(pathTo("juelich/measured.tsv"))) {
            QSKIP("The experiments are not beside the checkout, in ../shared/data/crowds.");
        }
    }

    void officeDrill() {
        const std::vector<Trial> trials = trialsOf(officeStair(), seeds);
        const double flow = meanOver(trials, flowAt("street"));
        std::vector<double> leads;
        for (const QStringList& row : rowsOf("office-stair/measured.tsv").mid(1)) {
            leads.push_back(meanOver(trials, [&](const Trial& trial) {
                return countBetween(trial, "street", 0, row[0].toDouble()) - row[1].toDouble();
            }));
        }
        const auto [least, most] = std::ranges::minmax(leads);
        qInfo("flow %.2f people/s (drill 1.35); count out %+.1f to %+.1f people from the drill's",
              flow, least, most);
        VERIFY_NEAR(flow / 1.35, 1, 0.1);
        VERIFY_NEAR(least, 0, 20);
        VERIFY_NEAR(most, 0, 20);
    }

    void juelich_data() {
        QTest::addColumn<std::size_t>("index");
        for (std::size_t index = 0; index < juelichRuns().size(); ++index) {
            QTest::newRow(qPrintable(juelichRuns()[index].name)) << index;
        }
    }

    void juelich() {
        QFETCH(const std::size_t, index);
        const Experiment run = juelichRuns()[index];
        const QList<QStringList> table = rowsOf("juelich/measured.tsv");
        const auto row = std::ranges::find(table, run.name,
                                           [](const QStringList& each) { return each.front(); });
        QVERIFY(row != table.end());
        const auto number = [&](int word) { return row->at(word).toDouble(); };
        const double from = number(10), to = number(11), realFlow = number(12);

        Replay replay(run);
        replay.scenario.elements.push_back(
            counterAt("line", {number(2), number(3)}, {number(4), number(5)}));
        const std::vector<Trial> trials = trialsOf(replay.scenario, seeds);
        const double flow = meanOver(trials, [&](const Trial& trial) {
            return countBetween(trial, "line", from, to) / (to - from);
        });
        // A queue adds up every error of the flow, so there the clock starts with the run.
        const double start =
            run.hasQueue ? std::ranges::min(replay.entries) : meanOf(replay.entries);
        const double time =
            meanOver(trials, [&](const Trial& trial) { return replay.meanFinish(trial); }) - start;
        const double realTime = meanOf(replay.finishes) - start;
        qInfo("flow %.2f people/s (experiment %.2f, %+.0f %%); time %.2f s (experiment %.2f, %+.0f "
              "%%)",
              flow, realFlow, 100 * (flow / realFlow - 1), time, realTime,
              100 * (time / realTime - 1));
        const double tolerance = run.hasQueue ? spreadOfStudies / 100 : 0.1;
        VERIFY_NEAR(flow / realFlow, 1, tolerance);
        VERIFY_NEAR(time / realTime, 1, tolerance);
    }
};

QTEST_GUILESS_MAIN(RealCrowdsTest)
#include "real_crowds_test.moc"
