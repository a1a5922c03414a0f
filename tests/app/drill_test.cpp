#include "app/drill/drill_window.h"
#include "app/train_menu.h"
#include "core/io/files.h"
#include "core/io/scenario_file.h"
#include "editor/deck/deck_snapshot.h"
#include "editor/view3d/view3d.h"
#include "tests/support/checks.h"
#include "tests/support/decks.h"
#include "tests/support/program.h"
#include "tests/support/user.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDialog>
#include <QJsonArray>
#include <QJsonObject>
#include <QLabel>
#include <QListWidget>
#include <QTest>

using namespace muster;
using namespace muster::decks;
using enum Job;

namespace {

constexpr std::size_t officer = 0, bosun = 1, seaman = 2;
constexpr std::size_t windlass = 0, headLine = 5;

void chooseFromMenu(const QString& entry) {
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    QVERIFY(menu != nullptr);
    const QList<QAction*> actions = menu->actions();
    const auto found = std::ranges::find(actions, entry, &QAction::text);
    QVERIFY2(found != actions.end(), qPrintable(entry));
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*found).center());
}

/// Works the drill's window with the mouse and the keys.
struct Cadet {
    User user;
    DrillWindow* window = nullptr;

    explicit Cadet(const QString& path, const QString& mode = {}) {
        user.window().files().open(path);
        window = qobject_cast<DrillWindow*>(user.window().findChild<TrainMenu*>()->traineeWindow());
        window->resize(1900, 1100);
        activate();
        settle();
        if (!mode.isEmpty()) {
            push(mode);
        }
        activate();
        settle();
    }

    [[nodiscard]] Player& player() const { return window->player(); }
    [[nodiscard]] const deck::State& state() const {
        return DeckSnapshot::in(player().view().overlays()).state;
    }
    [[nodiscard]] bool isBusy() const {
        return std::ranges::any_of(state().crew, &deck::CrewState::isBusy);
    }
    [[nodiscard]] QString score() const { return window->findChild<QLabel*>("score")->text(); }
    [[nodiscard]] QString debrief() const {
        const auto* list = window->findChild<QListWidget*>("debrief");
        QStringList lines;
        for (int row = 0; list->isVisible() && row < list->count(); ++row) {
            lines << list->item(row)->text();
        }
        return lines.join('\n');
    }

    void activate() const {
        QTest::qWait(20);
        window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(window));
    }
    /// The clock is moved by hand, so that the machine's speed changes nothing.
    void settle() const {
        const auto hold =
            QObject::connect(&player().clock(), &PlaybackClock::stateChanged, window, [this] {
                if (player().clock().isPlaying()) {
                    player().clock().pause();
                }
            });
        QVERIFY(QTest::qWaitFor(
            [this] { return player().runs().showsRun() && !player().runs().isSimulating(); },
            60'000));
        QObject::disconnect(hold);
        player().clock().pause();
    }
    void push(const QString& name) const {
        auto* button = window->findChild<QAbstractButton*>(name);
        QVERIFY2(button != nullptr && button->isVisible(), qPrintable(name));
        QTest::mouseClick(button, Qt::LeftButton);
    }
    void press(int key, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::keyClick(window->windowHandle(), static_cast<Qt::Key>(key), modifiers);
    }
    void click(Vec2 place) const {
        window->view().look(place, 40);
        QTest::mouseClick(window->view().viewport(), Qt::LeftButton, {},
                          window->view().pixelOf(place).toPoint());
    }
    void pass(double seconds) const { player().clock().seek(player().clock().time() + seconds); }
    void waitWhile(const std::function<bool()>& holds) const {
        while (holds() && player().clock().time() < player().clock().end()) {
            pass(0.2);
        }
    }

    void give(const deck::Order& order) const {
        const deck::Layout& layout = *DeckSnapshot::in(player().view().overlays()).layout;
        const deck::Machine& machine = layout.machines[order.machine];
        press(Qt::Key_1 + static_cast<int>(order.member));
        if (isCall(order.job)) {
            QTimer::singleShot(0, window, [&order] { chooseFromMenu(labelOf(order.job)); });
            push("calls");
            activate();
        } else if (order.job == Walk) {
            click(order.spot);
        } else if (order.job != Throw && window->findChild<QComboBox*>("machine")->isVisible()) {
            window->findChild<QComboBox*>("machine")->setCurrentText(machine.name);
            push(jobChoices.at(static_cast<std::size_t>(order.job)).key);
        } else {
            const std::optional<deck::Move> move = deck::moveOf(order.job);
            click(move                 ? machine.fittings[move->handle].pivot.flat()
                  : order.job == Throw ? state().aboard(layout, raised(order.spot, 0)).flat()
                                       : machine.drum().flat());
            chooseFromMenu(order.job == Throw ? machine.name : labelOf(order.job));
            activate();
        }
        settle();
        pass(0.3);
        waitWhile([this] { return isBusy(); });
    }

    /// Does what the hints say, or would say, until so many steps are done.
    void followTheProcedure(std::size_t steps = limits::drillSteps) const {
        DrillSession& session = window->session();
        for (int turn = 0; turn < 200 && !session.isFinished() && session.stepsDone() < steps;
             ++turn) {
            if (session.advice()->urge != deck::Advice::Urge::Wait) {
                give(session.advice()->order);
            } else if (session.mode() == Drill::Mode::Guided) {
                push("skip");
            } else {
                waitWhile([&] { return session.advice()->urge == deck::Advice::Urge::Wait; });
            }
        }
    }
    void end() const {
        push("end");
        settle();
        pass(1);
    }
};

} // namespace

class DrillTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachExerciseIsCompleted_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("mode");
        for (const char* name : {"1-let-go", "2-weigh", "3-berth"}) {
            for (const char* mode : {"demonstration", "guided", "exam"}) {
                QTest::addRow("%s, %s", name, mode) << name << mode;
            }
        }
    }

    void eachExerciseIsCompleted() {
        QFETCH(const QString, name);
        QFETCH(const QString, mode);
        const Cadet cadet(":/drills/" + name + ".muster", mode);
        QCOMPARE(cadet.window->findChild<QLabel*>("hint")->isVisible(), mode != "exam");
        QCOMPARE(cadet.window->findChild<QWidget*>("machine")->isVisible(), mode == "guided");
        QCOMPARE(unnamedControlsOf(*cadet.window), QStringList());
        if (mode == "demonstration") {
            cadet.press(Qt::Key_End);
        } else {
            cadet.followTheProcedure();
        }
        QVERIFY2(cadet.score() == "Passed: 100 of 100",
                 qPrintable(cadet.score() + '\n' + cadet.debrief()));
        QCOMPARE(cadet.debrief().count('\n') + 1, std::ssize(drill(name).settings.drill->steps));
    }

    void clutchOutWithTheBrakeOffLetsTheChainRun() {
        const Cadet cadet(":/drills/1-let-go.muster", "exam");
        cadet.followTheProcedure(10);
        cadet.give({bosun, ClutchOut, windlass});
        cadet.pass(3);
        QVERIFY(cadet.state().machines[windlass].speed > 3);
        VERIFY_CONTAINS(cadet.window->findChild<QLabel*>("alarm")->text(), "runs away");
        cadet.end();
        VERIFY_CONTAINS(cadet.score(), "Failed");
        VERIFY_CONTAINS(cadet.debrief(), "The chain of port-windlass runs away");
        VERIFY_CONTAINS(cadet.debrief(), "Clutch out, port-windlass: too early");
        QVERIFY(cadet.player().clock().end() < cadet.player().clock().time() + 1);
    }

    void heavingAgainstTheStopperTripsTheMotor() {
        const Cadet cadet(":/drills/2-weigh.muster");
        cadet.followTheProcedure(3);
        cadet.give({bosun, Heave, windlass});
        cadet.pass(5);
        QCOMPARE(cadet.state().machines[windlass].out, 110);
        QVERIFY(!cadet.state().machines[windlass].isOn(deck::Power));
        cadet.end();
        VERIFY_CONTAINS(cadet.debrief(), "port-windlass is driven against its stopper");
    }

    void whoeverStandsInTheFanIsStruckAsTheLineParts() {
        const Cadet cadet(":/drills/3-berth.muster");
        cadet.followTheProcedure(18);
        cadet.give({seaman, Walk, 0, {12.5, -9.5}});
        cadet.waitWhile(
            [&] { return cadet.state().machines[headLine].stage == deck::Stage::Fast; });
        QCOMPARE(cadet.state().machines[headLine].stage, deck::Stage::Gone);
        QCOMPARE(cadet.state().crew[seaman].doing, deck::Doing::Down);
        QVERIFY(cadet.state().crew[officer].doing != deck::Doing::Down);
        cadet.end();
        VERIFY_CONTAINS(cadet.debrief(), "seaman is in the danger zone of starboard-head-line");
        VERIFY_CONTAINS(cadet.debrief(), "seaman is struck down by the snap-back");
    }

    void aSavedDrillReplaysExactly() {
        Cadet first(":/drills/3-berth.muster", "exam");
        first.followTheProcedure();
        first.user.willAnswer("OK");
        first.press(Qt::Key_S, Qt::ControlModifier);
        VERIFY_CONTAINS(first.user.lastMessage(), "Type your name");
        first.activate();
        QTest::keyClicks(first.window->focusWidget(), "Cadet 1");
        first.user.willPick(first.user.path("mine.muster"));
        first.press(Qt::Key_S, Qt::ControlModifier);
        const QString debrief = first.debrief();
        first.window->hide();

        const Cadet second(first.user.path("mine.muster"));
        QCOMPARE(second.score(), first.score());
        QCOMPARE(second.debrief(), debrief);
        QCOMPARE(second.player().cursor().log(), first.player().cursor().log());
        QCOMPARE(second.player().runs().recording()->frameCount(),
                 first.player().runs().recording()->frameCount());
        for (std::size_t frame = 0; frame < first.player().runs().recording()->frameCount();
             ++frame) {
            QVERIFY(second.player().cursor().overlayReader<DeckSnapshotReader>()->frame(frame) ==
                    first.player().cursor().overlayReader<DeckSnapshotReader>()->frame(frame));
        }
        const QJsonValue summary = Program()("run --json " + first.user.path("mine.muster")).json();
        QCOMPARE(summary["drill"]["points"].toInt(), 100);
        QCOMPARE(summary["drill"]["mode"].toString(), "exam");
        QCOMPARE(summary["log"].toArray().size(), std::ssize(first.player().cursor().log()));
        QCOMPARE(summary["deck"]["machines"]["starboard-spring"]["state"].toString(), "fast");
    }

    void theNextTraineeOfAnExamTakesAnExam() {
        Cadet cadet(":/drills/2-weigh.muster", "exam");
        cadet.followTheProcedure(2);
        cadet.user.willAnswer("Discard");
        cadet.press(Qt::Key_N, Qt::ControlModifier);
        cadet.window = qobject_cast<DrillWindow*>(
            cadet.user.window().findChild<TrainMenu*>()->traineeWindow());
        cadet.activate();
        cadet.settle();
        QCOMPARE(cadet.window->session().mode(), Drill::Mode::Exam);
        QVERIFY(cadet.window->session().scenario().settings.interventions.empty());
        cadet.press(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(!cadet.user.window().isVisible() &&
                cadet.user.window().findChild<TrainMenu*>()->traineeWindow() == nullptr);
    }

    void aGuidedTraineeCanGoBackButNotAnExaminee() {
        const Cadet guided(":/drills/2-weigh.muster");
        guided.followTheProcedure(3);
        guided.press(Qt::Key_Z, Qt::ControlModifier);
        guided.settle();
        QCOMPARE(guided.window->session().stepsDone(), 2U);
        guided.press(Qt::Key_Home);
        guided.pass(0.5);
        guided.give({seaman, Walk, 0, {3, 0}});
        QCOMPARE(guided.window->session().scenario().settings.interventions.size(), 2U);
        guided.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(guided.window->session()
                     .scenario()
                     .settings.interventions.back()
                     .as<acts::Order>()
                     ->job,
                 ClutchIn);
        guided.window->hide();

        const Cadet exam(":/drills/2-weigh.muster", "exam");
        exam.followTheProcedure(3);
        const double time = exam.player().clock().time();
        exam.press(Qt::Key_Z, Qt::ControlModifier);
        exam.press(Qt::Key_Home);
        exam.press(Qt::Key_End);
        QCOMPARE(exam.player().clock().time(), time);
        QCOMPARE(exam.window->session().stepsDone(), 3U);
    }

    void aDrillThatIsOverTakesNoOrdersUntilItIsTakenBack() {
        const Cadet cadet(":/drills/2-weigh.muster");
        cadet.followTheProcedure(3);
        cadet.end();
        const Scenario ended = cadet.window->session().scenario();
        QCOMPARE(ended.settings.duration, drill("2-weigh").settings.duration);
        cadet.press(Qt::Key_Home);
        cadet.click({3, 0});
        QCOMPARE(cadet.window->session().scenario(), ended);
        cadet.press(Qt::Key_Z, Qt::ControlModifier);
        cadet.settle();
        QVERIFY(cadet.window->session().takesOrders());
        QCOMPARE(cadet.window->session().stepsDone(), 3U);
    }

    void aClickIn3dSendsOneOfTheCrew() {
        const Cadet cadet(":/drills/2-weigh.muster");
        const auto* space = cadet.window->findChild<View3D*>();
        QTRY_VERIFY(space->isCurrent());
        QTest::mouseClick(space->surface(), Qt::LeftButton, {}, space->pixelOf({14, 1, 0}).value());
        cadet.settle();
        cadet.pass(0.5);
        QVERIFY(!cadet.state().crew[bosun].path.empty());
        cadet.pass(30);
        VERIFY_NEAR(distance(cadet.state().crew[bosun].position, Vec3{14, 1, 0}), 0, 0.4);
    }

    void anOrderInTheEditorMakesABranch() {
        const User user;
        user.window().files().open(":/templates/mooring-deck.muster");
        user.press(Qt::Key_Space);
        QVERIFY(user.waitForRun());
        user.player().clock().pause();
        user.player().clock().seek(20);
        user.press(Qt::Key_6, Qt::ControlModifier);
        user.click({12, 8});
        QTRY_VERIFY(!user.player().runs().branch().isEmpty() &&
                    !user.player().runs().isSimulating());
        user.player().clock().pause();
        user.player().clock().seek(19.9);
        QCOMPARE(DeckSnapshot::in(user.player().view().overlays()).state.crew[officer].position,
                 (Vec3{12, 0, 0}));
        user.player().clock().seek(60);
        VERIFY_NEAR(
            distance(DeckSnapshot::in(user.player().view().overlays()).state.crew[officer].position,
                     Vec3{12, 8, 0}),
            0, 0.5);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.window().document().scenario().settings.branches.empty());
    }

    void anInstructorWritesAProcedure() {
        User user;
        user.window().files().open(":/templates/mooring-deck.muster");
        QString status;
        user.willUse([&](QDialog& dialog) {
            for (const char* label : {"&Add Step", "&Add Step", "&Remove"}) {
                const QList<QAbstractButton*> buttons = dialog.findChildren<QAbstractButton*>();
                QTest::mouseClick(
                    *std::ranges::find(buttons, QString(label), &QAbstractButton::text),
                    Qt::LeftButton);
            }
            status = dialog.findChild<QLabel*>("status")->text();
        });
        user.choose("Deck Procedure…");
        VERIFY_CONTAINS(status, "Save the scenario");
        QCOMPARE(user.window().document().scenario().settings.drill.value().steps,
                 (std::vector<DrillStep>{{PowerOn, "port-windlass"}}));
        user.activate();
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.window().document().scenario().settings.drill.value().steps.size(), 2U);
    }

    void theCommandLineTellsOfADrill() {
        const Program program;
        program.store("a.muster",
                      loadScenario(MUSTER_SOURCE_DIR "/tests/samples/version-1-deck.muster"));
        const Program::Result result = program("run a.muster --log log.csv --tracks tracks.csv");
        QCOMPARE(result.status, 0);
        VERIFY_CONTAINS(result.out, "is driven against its stopper");
        VERIFY_CONTAINS(program.contents("log.csv"), ",against_stopper,port-windlass,,,1\n");
        VERIFY_CONTAINS(program.contents("tracks.csv"), "\n0.0,bosun,6.000,0.500,0,");
        QCOMPARE(program("report a.muster -o a.pdf").status, 0);
        QCOMPARE(program("render a.muster --time 20 -o a.png").status, 0);
    }
};

QTEST_MAIN(DrillTest)
#include "drill_test.moc"
