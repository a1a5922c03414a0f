#include "app/train_menu.h"
#include "app/training/exercise_window.h"
#include "core/io/files.h"
#include "core/io/scenario_file.h"
#include "editor/panels/text_table.h"
#include "tests/support/checks.h"
#include "tests/support/decks.h"
#include "tests/support/program.h"
#include "tests/support/scenes.h"
#include "tests/support/user.h"

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

using namespace muster;

namespace {

/// Works the trainee's window.
struct Trainee {
    ExerciseWindow& window;

    explicit Trainee(const User& user)
        : window(dynamic_cast<ExerciseWindow&>(
              *user.window().findChild<TrainMenu*>()->traineeWindow())) {
        activate();
    }

    void activate() const {
        // A dialog that has just closed takes the focus with it only now.
        QTest::qWait(20);
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
    }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::keyClick(window.windowHandle(), key, modifiers);
    }
    void drag(Vec2 from, Vec2 to) const {
        QWidget* plan = window.view().viewport();
        QTest::mousePress(plan, Qt::LeftButton, {}, window.view().pixelOf(from).toPoint());
        QTest::mouseMove(plan, window.view().pixelOf(to).toPoint());
        QTest::mouseRelease(plan, Qt::LeftButton, {}, window.view().pixelOf(to).toPoint());
    }
    void type(const QString& key, const QString& text) const {
        activate();
        auto* field = window.findChild<QWidget*>(key)->findChild<QLineEdit*>();
        field->setFocus();
        field->selectAll();
        QTest::keyClicks(field, text);
    }
    [[nodiscard]] QString textOf(const QString& name) const {
        return window.findChild<QLabel*>(name)->text();
    }
    [[nodiscard]] QString score() const {
        QTest::mouseClick(window.findChild<QPushButton*>("submit"), Qt::LeftButton);
        activate();
        return textOf("score");
    }
};

void typeIn(QDialog& dialog, const QString& key, const QString& text) {
    auto* field = dialog.findChild<QWidget*>(key)->findChild<QLineEdit*>();
    field->setFocus();
    field->selectAll();
    QTest::keyClicks(field, text);
}

void makeCorridorExercise(User& trainer, const QString& path) {
    Scenario plain = loadScenario(":/exercises/signs-1-corridor.muster");
    plain.settings.exercise.reset();
    trainer.open(plain);
    trainer.willUse([](QDialog& dialog) {
        dialog.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&dialog));
        dialog.findChild<QPlainTextEdit*>()->setFocus();
        QTest::keyClicks(dialog.focusWidget(), "Show them the way out.");
        for (const auto& [key, text] : {std::pair("count", "1"),
                                        {"runs", "10"},
                                        {"gold", "97"},
                                        {"silver", "101"},
                                        {"bronze", "105"}}) {
            typeIn(dialog, key, text);
        }
    });
    trainer.choose("Set Up an Exercise");
    trainer.willPick(path);
    trainer.press(Qt::Key_S, Qt::ControlModifier);
}

} // namespace

class TrainingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anExerciseIsMadeSentAttemptedAndMarked() {
        User user;
        const QString sent = user.path("corridor.muster");
        const QString returned = user.path("returned.muster");
        makeCorridorExercise(user, sent);
        const QByteArray master = readWholeFile(sent);
        VERIFY_CONTAINS(
            QString(master),
            R"("briefing": "Show them the way out.", "goal": "evacuation_time", "runs": 10, "gold": 97, "silver": 101, "bronze": 105)");

        user.window().files().open(sent);
        const Trainee trainee(user);
        QVERIFY(!user.window().isVisible());
        QCOMPARE(unnamedControlsOf(trainee.window), QStringList());
        trainee.drag({22, 1.2}, {18, 1.2});
        VERIFY_CONTAINS(trainee.score(), "No medal");
        VERIFY_CONTAINS(trainee.window.findChild<QListWidget*>("losses")->item(0)->text(),
                        "turn the wrong way");
        trainee.drag({10, 0}, {10, -3});
        trainee.drag({22, 1.2}, {60, 1.2});
        VERIFY_CONTAINS(trainee.textOf("refusal"), "off the plan");
        trainee.type("heading", "0");
        const QString second = trainee.score();
        VERIFY_CONTAINS(second, "Gold");
        QTRY_COMPARE(trainee.window.findChild<TextTable*>()->topLevelItemCount(), 3);
        trainee.type("trainee", "Trainee 1");
        user.willPick(returned);
        trainee.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readWholeFile(sent), master);
        QCOMPARE(loadScenario(returned).settings.attempts.size(), 2U);
        trainee.type("trainee", "Trainee 2");
        trainee.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(loadScenario(returned).settings.trainee, "Trainee 1");
        trainee.press(Qt::Key_N, Qt::ControlModifier);
        const Trainee next(user);
        const Document& record = next.window.session().record();
        QVERIFY(record.path().isEmpty() && next.window.session().count() == 0 &&
                record.scenario().settings.trainee.isEmpty());
        next.window.close();

        user.activate();
        QStringList row;
        user.willPick(returned);
        user.willUse([&row](QDialog& dialog) {
            for (int column = 0; column < 6; ++column) {
                row << dialog.findChild<TextTable*>()->topLevelItem(0)->text(column);
            }
        });
        user.choose("Mark a Class");
        QCOMPARE(row.value(0) + ", " + row.value(2) + ", " + row.value(5) + ": " + row.value(4),
                 "Trainee 1, 2, " + second);

        user.window().files().open(returned);
        const Trainee later(user);
        QTRY_COMPARE_WITH_TIMEOUT(later.textOf("score"), second, 60'000);
        QVERIFY(user.window().document().scenario().settings.attempts.empty());
    }

    void aLookAtTheExerciseDialogChangesNothing() {
        User user;
        const Scenario plain = scenes::example("signs-1-none");
        user.open(plain);
        user.willUse([](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Escape); });
        user.choose("Set Up an Exercise");
        QCOMPARE(user.window().document().scenario(), plain);
    }

    void aSpeedIsChosenAndUnsavedAttemptsAreAskedAbout() {
        User user;
        user.choose("Road 1");
        const Trainee trainee(user);
        trainee.type("speed", "5");
        trainee.press(Qt::Key_Return);
        QCOMPARE(trainee.window.session().current(), Attempt{});
        trainee.type("speed", "40");
        QCOMPARE(trainee.score(), "No medal");
        trainee.type("speed", "30");
        VERIFY_CONTAINS(trainee.score(), "Gold");
        user.willAnswer("Cancel");
        QVERIFY(!trainee.window.close());
        user.willAnswer("Discard");
        QVERIFY(trainee.window.close() && user.window().isVisible());
    }

    void onlyAsManyAsAllowedAreRemoved() {
        const User user;
        user.window().files().open(":/exercises/street-2-sight.muster");
        const Trainee trainee(user);
        for (const Vec2 place : {Vec2{-40, -35}, {-20, -5.5}, {13, -7}, {11, 13}}) {
            trainee.drag(place, place);
            trainee.press(Qt::Key_Delete);
        }
        QCOMPARE(trainee.window.session().current().removed, (QStringList{"hedge", "straw bales"}));
        VERIFY_CONTAINS(trainee.textOf("refusal"), "No more may be removed");
        trainee.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(trainee.window.session().current().removed, QStringList{"hedge"});
    }

    void theCommandLineMarksAClass() {
        const Program muster;
        Scenario ice = loadScenario(MUSTER_SOURCE_DIR "/resources/exercises/street-1-ice.muster");
        muster.store("ice.muster", ice);
        ice.settings.attempts =
            loadScenario(MUSTER_SOURCE_DIR "/tests/solutions/street-1-ice.muster")
                .settings.attempts;
        muster.store("a.muster", ice);
        const Program::Result result = muster("mark ice.muster a.muster --json --csv class.csv");
        QCOMPARE(result.status, 0);
        QCOMPARE(result.json()["trainees"][0]["attempts"][0]["medal"].toString(), "gold");
        VERIFY_CONTAINS(QString(muster.contents("class.csv")), ",1,gold,\n");
        QCOMPARE(muster("mark ice.muster a.muster missing.muster").status, 2);
        VERIFY_CONTAINS(muster("mark ice.muster a.muster --csv a.muster").errors, "would be lost");
    }

    void drillsAreMarkedOnTheTrainersDeck() {
        const Program muster;
        const Scenario sent = decks::drill("2-weigh");
        muster.store("sent.muster", sent);
        const auto handIn = [&](const QString& name, Drill::Mode mode,
                                const std::function<void(Scenario&)>& change) {
            Scenario own = decks::demonstrated(sent);
            own.settings.trainee = name;
            own.settings.drill->mode = mode;
            change(own);
            muster.store(name + ".muster", own);
        };
        handIn("good", Drill::Mode::Exam, [](Scenario& /*own*/) {});
        handIn("watched", Drill::Mode::Demonstration, [](Scenario& /*own*/) {});
        handIn("short", Drill::Mode::Guided, [](Scenario& own) {
            own.settings.drill->steps.resize(2);
            own.settings.interventions.resize(2);
        });
        muster.store("other.muster", decks::demonstrated(decks::drill("1-let-go")));
        QCOMPARE(muster("mark sent.muster good.muster --json")
                     .json()["trainees"][0]["drill"]["points"]
                     .toInt(),
                 100);
        const Program::Result result = muster("mark sent.muster good.muster watched.muster "
                                              "short.muster other.muster --csv class.csv");
        QCOMPARE(result.status, 2);
        VERIFY_CONTAINS(result.errors, "other.muster: It belongs to another exercise");
        QCOMPARE(QString(muster.contents("class.csv")),
                 "trainee,file,mode,passed,points,order,safety,time,remarks\n"
                 "good,good.muster,exam,true,100,50,35,15,\n"
                 "watched,watched.muster,,,,,,,It holds no attempt.\n"
                 "short,short.muster,guided,false,43,8,35,0,Its copy of the exercise differs from "
                 "this one.\n"
                 ",other.muster,,,,,,,It could not be marked.\n");
    }
};

QTEST_MAIN(TrainingTest)
#include "training_test.moc"
