#include "app/comparison_window.h"
#include "app/study_window.h"
#include "app/workflows/file_workflow.h"
#include "core/io/files.h"
#include "core/io/scenario_file.h"
#include "core/model/evidence.h"
#include "core/model/kinds/pole.h"
#include "core/model/kinds/sign.h"
#include "editor/playback/timeline.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"
#include "tests/support/streets.h"
#include "tests/support/user.h"

#include <QApplication>
#include <QComboBox>
#include <QCryptographicHash>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPageSize>
#include <QPdfDocument>
#include <QPushButton>

using namespace muster;
using namespace muster::scenes;

namespace {

constexpr int patience = 120'000;

Scenario hall() {
    return {{.title = "Hall"},
            {room(0, 0, 10, 6), exitAt("<b>east", {10, 2}, {10, 3}),
             crowdIn(rectangle(0, 0, 10, 6), 50, "guests")}};
}

void pressButton(QWidget& window, const QString& text) {
    const QList<QPushButton*> buttons = window.findChildren<QPushButton*>();
    const auto found = std::ranges::find_if(buttons, [&](const QPushButton* button) {
        return button->isVisible() && button->text().remove('&').startsWith(text);
    });
    QVERIFY2(found != buttons.end() && (*found)->isEnabled(), qPrintable(text));
    QTest::mouseClick(*found, Qt::LeftButton);
}

template <class Window>
Window* otherWindow(const QWidget* known = nullptr) {
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        if (auto* window = qobject_cast<Window*>(widget);
            window != nullptr && widget != known && widget->isVisible()) {
            return window;
        }
    }
    return nullptr;
}

/// Works the study's window.
struct Analyst {
    explicit Analyst(const User& user) : session(*user.window().findChild<StudySession*>()) {
        user.press(Qt::Key_F7);
        window = user.window().findChild<StudyWindow*>();
        wait();
    }

    void wait() const { QTRY_VERIFY_WITH_TIMEOUT(!session.isBusy(), patience); }
    void type(const char* name, const QString& text) const {
        auto* field = window->findChild<QWidget*>(name);
        auto* line = field->inherits("QLineEdit") ? static_cast<QLineEdit*>(field)
                                                  : field->findChild<QLineEdit*>();
        line->selectAll();
        QTest::keyClicks(line, text);
        Q_EMIT line->editingFinished();
    }
    [[nodiscard]] QString textOf(const char* label) const {
        return window->findChild<QLabel*>(label)->text();
    }

    StudySession& session;
    StudyWindow* window = nullptr;
};

} // namespace

class AnalysisTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSweepIsRunReadOpenedAndReported() {
        User user;
        user.open(hall());
        user.click({10, 2.5});
        const Analyst analyst(user);
        analyst.type("runs", "6");
        auto* owner = analyst.window->findChild<QComboBox*>("owner");
        QTest::keyClick(owner, Qt::Key_Down);
        QCOMPARE(owner->currentText(), "Selected: <b>east");
        QCOMPARE(analyst.window->findChild<QLineEdit*>("values")->text(), "0.8; 1; 1.2");
        analyst.type("values", "80cm; 2");
        pressButton(*analyst.window, "Start");
        analyst.wait();
        QCOMPARE(analyst.session.study()->plan().values, (std::vector{0.8, 2.0}));
        VERIFY_CONTAINS(analyst.textOf("remarks"), "More runs are needed");
        analyst.type("available_time", "10");
        VERIFY_CONTAINS(analyst.textOf("headline"), "exceeds the available time of 10 s");
        QCOMPARE(unnamedControlsOf(*analyst.window), QStringList());

        const RunResult worst = analyst.session.study()->worstFirst(0).front();
        pressButton(*analyst.window, "Open Run");
        auto* opened = otherWindow<MainWindow>(&user.window());
        QTRY_VERIFY_WITH_TIMEOUT(opened->player().runs().recording() &&
                                     !opened->player().runs().isSimulating(),
                                 patience);
        VERIFY_NEAR(opened->player().cursor().tally().escapeTimes().back(), *worst.safeTime, 1e-3);
        QCOMPARE(user.elements(), hall().elements);
        delete opened;

        pressButton(*analyst.window, "Side by Side");
        auto* both = otherWindow<ComparisonWindow>();
        QVERIFY(both->player(0).clock().end() > 1.5 * both->player(1).clock().end());
        both->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(both));
        QTest::keyClick(both->windowHandle(), Qt::Key_K);
        const auto* timeline = both->findChild<Timeline*>();
        QTest::mouseClick(both->findChild<Timeline*>(), Qt::LeftButton, {},
                          {qRound(timeline->xOf(8)), 18});
        VERIFY_NEAR(both->player(1).clock().time(), 8, 0.1);
        QVERIFY(both->player(0).clock().time() == both->player(1).clock().time() &&
                both->player(0).cursor().people().size() >
                    both->player(1).cursor().people().size());
        delete both;

        user.activate();
        user.willPick(user.path("report"));
        user.choose("Report");
        QPdfDocument report;
        report.load(user.path("report.pdf"));
        VERIFY_CONTAINS(report.getAllText(0).text().simplified(), "compares 2 variant");
    }

    void aCancelledStudyIsThereForTheNextWindow() {
        User user;
        user.open(hall());
        const Analyst analyst(user);
        analyst.type("runs", "300");
        pressButton(*analyst.window, "Start");
        QTRY_VERIFY_WITH_TIMEOUT(
            analyst.session.study() != nullptr && analyst.session.study()->done() > 0, patience);
        pressButton(*analyst.window, "Cancel");
        analyst.wait();
        const std::size_t done = analyst.session.study()->done();
        QVERIFY(done < 300);
        StudySession later;
        later.recall(std::make_shared<const Scenario>(hall()));
        QTRY_VERIFY(!later.isBusy());
        QCOMPARE(later.study()->done(), done);
        pressButton(*analyst.window, "Resume");
        analyst.wait();
        QVERIFY(analyst.session.study()->isComplete());
        user.activate();

        user.choose("Pole");
        user.click({5, 3});
        QCOMPARE(user.elements().size(), 4U);
        QVERIFY(analyst.window->findChild<QLabel*>("banner")->isVisible());
    }

    void aStudyIsOfTheBranchThatIsShownAndComesBackForTheReport() {
        User user;
        Scenario scenario = hall();
        scenario.elements.push_back(exitAt("west", {0, 2}, {0, 3}));
        scenario.settings.branches = {{"lost", {{1, acts::Block{"west"}}}}};
        const QString path = user.path("hall v1.2.muster");
        user.open(scenario);
        user.willPick(user.path("hall v1.2"));
        user.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(loadScenario(path), scenario);
        user.activate();
        user.player().runs().showBranch("lost", false);
        QVERIFY(user.waitForRun());
        const Analyst analyst(user);
        analyst.type("runs", "1");
        pressButton(*analyst.window, "Start");
        analyst.wait();
        VERIFY_NEAR(*analyst.session.study()->worstFirst(0).front().safeTime,
                    user.player().cursor().tally().escapeTimes().back(), 1e-3);
        VERIFY_CONTAINS(analyst.textOf("note"), "no pre-movement time");

        MainWindow later;
        later.show();
        later.files().open(path);
        later.player().runs().showBranch("lost", false);
        QTRY_VERIFY(later.player().runs().recording() && !later.player().runs().isSimulating());
        QString offered;
        user.willUse([&offered](QDialog& dialog) {
            auto& chooser = dynamic_cast<QFileDialog&>(dialog);
            offered = chooser.selectedFiles().front();
            chooser.selectNameFilter("PDF on A3 paper (*.pdf)");
            dialog.accept();
        });
        later.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&later));
        QTest::keyClick(later.windowHandle(), Qt::Key_P, Qt::ControlModifier);
        QCOMPARE(offered, user.path("hall v1.2 - lost.pdf"));
        QPdfDocument report;
        report.load(offered);
        QCOMPARE(report.pagePointSize(0).toSize(), QPageSize(QPageSize::A3).sizePoints());
        const QString front = report.getAllText(0).text().simplified();
        VERIFY_CONTAINS(front, "Seeds of the study");
        VERIFY_CONTAINS(front, "no pre-movement time");
        VERIFY_CONTAINS(
            front, QString(QCryptographicHash::hash(readWholeFile(path), QCryptographicHash::Sha256)
                               .toHex()
                               .left(20)));
    }

    void theWorstCongestionIsAClickAwayAndEachMapShows() {
        const User user;
        user.open(hall());
        user.press(Qt::Key_Space);
        QVERIFY(user.waitForRun());
        RunMaps& maps = user.player().view().maps();
        QTRY_VERIFY_WITH_TIMEOUT(maps.congestion().has_value(), patience);
        const Congestion worst = maps.congestion()->at(0);
        auto* timeline = user.window().findChild<Timeline*>();
        QTest::mouseClick(timeline, Qt::LeftButton, {}, {qRound(timeline->xOf(worst.peakTime)), 6});
        QVERIFY(user.player().clock().time() == worst.peakTime &&
                !user.player().clock().isPlaying());
        QTRY_VERIFY(maps.shown() != nullptr);
        VERIFY_NEAR(maps.shown()->values().at(worst.place), worst.peak, 0.01);
        user.player().clock().seek(0);
        QTRY_VERIFY(maps.shown()->values().top < 0.7 * worst.peak);
        QImage before = user.window().view().grab().toImage();
        for (const Choice& kind : std::span(mapKinds).subspan(1, 6)) {
            user.choose(kind.label);
            QTRY_VERIFY(maps.shown() != nullptr);
            QVERIFY2(!maps.shown()->legend().entries.empty() &&
                         std::exchange(before, user.window().view().grab().toImage()) != before,
                     kind.key);
        }
        user.choose("4 people");
        QTRY_VERIFY(maps.congestion().has_value());
        QVERIFY(maps.congestion()->empty() || maps.congestion()->front().duration < worst.duration);
    }

    void placedSignsAreOneStepOfUndo() {
        User user;
        user.open(
            {{},
             {enclosure({{-8, 0}, {8, 0}, {8, 6}, {6, 6}, {6, 2}, {-6, 2}, {-6, 12}, {-8, 12}}),
              exitAt("out", {6, 6}, {8, 6}),
              with(crowdIn(rectangle(-2, 0, 2, 2), 3),
                   [](Occupants& people) { people.familiarity = 0; }),
              {Sign{180}, {{0, 1}}, "wrong"}}});
        const std::vector<Element> before = user.elements();
        QString headline;
        user.willType({{"count", "2"}});
        user.willUse([&headline](QDialog& dialog) {
            headline = dialog.findChild<QLabel*>("headline")->text();
            pressButton(dialog, "Place Them");
        });
        user.choose("Place Signs");
        VERIFY_CONTAINS(headline, "quicker");
        QVERIFY(user.elements().size() == 5 &&
                std::ranges::count(user.elements(), "wrong", &Element::id) == 0);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.elements(), before);
    }

    void evidenceIsMarkedAndGivesTheSpeed() {
        User user;
        Scenario scenario{{}, {streets::vehicleAt("car", {}, 0, 5), {Pole{}, {{30, 10}}}}};
        streets::vehicleNamed(scenario, "car").brake = 1;
        user.open(scenario);
        user.press(Qt::Key_X, Qt::ShiftModifier);
        user.drag({20, 0}, {25, 0});
        QCOMPARE(user.elements().back().as<RestPosition>()->vehicle, "car");
        user.press(Qt::Key_V);
        user.click({0, 0});
        user.typeInto("id", "saloon");
        user.press(Qt::Key_Return);
        QCOMPARE(user.elements().back().as<RestPosition>()->vehicle, "saloon");
        user.willUse([](QDialog& dialog) { pressButton(dialog, "Use the Best Fit"); });
        user.choose("Reconstruct Crash");
        VERIFY_NEAR(user.elements().front().as<Vehicle>()->speed, std::sqrt(2 * 0.8 * gravity * 20),
                    0.3);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.elements().front().as<Vehicle>()->speed, 5);
    }

    void aMotorcycleIsPlacedAndItsBrakingMarked() {
        constexpr auto both = Qt::ControlModifier | Qt::ShiftModifier;
        User user;
        user.open({{}, {{Pole{}, {{-25, -10}}}, {Pole{}, {{30, 10}}}}});
        user.press(Qt::Key_Y, both);
        user.drag({0, 0}, {5, 0});
        QCOMPARE(user.elements().back().as<Vehicle>()->vehicleClass, VehicleClass::Motorcycle);
        const QString id = user.elements().back().id;
        user.press(Qt::Key_G, both);
        user.drag({-15, 0}, {-3, 0});
        QCOMPARE(subjectOf(user.elements().back()), id);
        user.press(Qt::Key_X, both);
        user.click({20, 0});
        QCOMPARE(user.elements().back().as<PersonRest>()->of, id);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.elements().back().is<RoadMark>());
    }

    void aTrafficSourceIsPlacedTypedAndPlayed() {
        const User user;
        user.open(streets::fromTemplate("crossroads"));
        user.press(Qt::Key_N, Qt::ShiftModifier);
        user.click({-68, -6});
        user.enter("900");
        const TrafficSource source = *user.elements().back().as<TrafficSource>();
        QVERIFY(source.flow == 900 && source.left == 20 && !user.elements().back().id.isEmpty());
        user.press(Qt::Key_Space);
        QVERIFY(user.waitForRun());
        user.player().clock().seek(60);
        QVERIFY(sourcedVehiclesOf(*user.player().runs().recording()).size() == 30 &&
                !user.player().cursor().traffic().vehicles.empty());
        user.choose("Road conflicts");
        QTRY_VERIFY(user.player().view().maps().shown() != nullptr);
    }
};

QTEST_MAIN(AnalysisTest)
#include "analysis_test.moc"
