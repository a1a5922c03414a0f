// Takes the manual's pictures from the real windows. `packaging/quickstart screenshots` runs it.

#include "app/drill/drill_window.h"
#include "app/study_window.h"
#include "app/train_menu.h"
#include "app/training/exercise_window.h"
#include "app/workflows/drawing_dialog.h"
#include "core/io/files.h"
#include "core/io/scenario_file.h"
#include "editor/table/element_table.h"
#include "tests/support/decks.h"
#include "tests/support/program.h"
#include "tests/support/scenes.h"
#include "tests/support/viewer.h"

#include <QComboBox>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>
#include <QTest>

using namespace muster;
using namespace muster::scenes;

namespace {

constexpr int patience = 300'000;
constexpr QSize windowSize(1366, 768);
const QString images = MUSTER_SOURCE_DIR "/docs/images/";

void take(QWidget& widget, const QString& name) {
    // Charts and 3D catch up in the background.
    QTest::qWait(1500);
    QVERIFY(widget.grab().save(images + name + ".png"));
}

struct Photographer : User {
    explicit Photographer(const QString& path = {}) {
        window().resize(windowSize);
        if (!path.isEmpty()) {
            window().files().open(path);
        }
        QTest::qWait(300);
    }

    explicit Photographer(const Scenario& scenario) : Photographer() {
        writeWholeFile(path("attempt.muster"), formatScenario(scenario));
        window().files().open(path("attempt.muster"));
    }

    void runTo(double time) const {
        press(Qt::Key_Space);
        QVERIFY(waitForRun());
        player().clock().pause();
        player().clock().seek(time);
    }
    template <class Window>
    [[nodiscard]] Window& trainee() const {
        return dynamic_cast<Window&>(*window().findChild<TrainMenu*>()->traineeWindow());
    }
};

void take3d(const Viewer& viewer, const QString& name) {
    viewer.view().setParent(nullptr);
    viewer.view().resize(1100, 670);
    viewer.view().show();
    viewer.settle();
    take(viewer.view(), name);
    viewer.view().setParent(&viewer.window());
}

} // namespace

class Screenshots : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void window() {
        const Photographer user(":/examples/conference-centre.muster");
        user.runTo(35);
        take(user.window(), "window");
        constexpr int frames = 60;
        const QString filter =
            "scale=1000:-1:flags=lanczos,split[a][b];[a]palettegen=96[p];[b][p]paletteuse=none";
        for (int frame = 0; frame < frames; ++frame) {
            user.player().clock().seek(user.player().clock().end() * frame / (frames - 1));
            QVERIFY(user.window().grab().save(user.path(QString("%1.png").arg(frame))));
        }
        QCOMPARE(QProcess::execute("ffmpeg",
                                   {"-y", "-loglevel", "error", "-framerate", "8", "-i",
                                    user.path("%d.png"), "-vf", filter, images + "evacuation.gif"}),
                 0);
    }

    void startPage() {
        const Photographer user;
        user.window().files().start({});
        take(user.window(), "start");
    }

    void viewer() {
        const Photographer user;
        QCOMPARE(Program()("run :/examples/conference-centre.muster --record " +
                           user.path("conference.mrec"))
                     .status,
                 0);
        user.window().files().open(user.path("conference.mrec"));
        user.player().clock().pause();
        user.player().clock().seek(35);
        take(user.window(), "viewer");
    }

    void table() {
        const Photographer user(":/examples/building-1-offices.muster");
        user.press(Qt::Key_F4);
        take(*user.window().findChild<ElementTable*>(), "table");
    }

    void firstEvacuation() {
        const Photographer user;
        user.press(Qt::Key_R);
        user.drag({2, 2}, {20, 12});
        user.press(Qt::Key_E);
        user.drag({20, 6}, {20, 8});
        user.press(Qt::Key_H, Qt::ShiftModifier);
        user.click({10, 7});
        QTRY_COMPARE(user.elements().size(), 3U);
        QTest::qWait(300);
        user.typeInto("count", "150");
        user.press(Qt::Key_Return);
        take(user.window(), "first-plan");
        user.activate();
        user.press(Qt::Key_Escape);
        user.runTo(30);
        take(user.window(), "first-run");
    }

    void crash() {
        const Photographer user(":/examples/street-crash.muster");
        take(user.window(), "crossroads");
        user.runTo(0);
        user.player().view().showNextImpact();
        user.player().clock().pause();
        user.player().clock().seek(user.player().cursor().impacts().at(0).time + 0.1);
        take(user.window(), "crash");
    }

    void import() {
        Photographer user;
        user.willUse([](QDialog& dialog) {
            QTRY_VERIFY(dynamic_cast<DrawingDialog&>(dialog).isReady());
            take(dialog, "import");
        });
        user.window().files().open(MUSTER_SOURCE_DIR "/docs/samples/clinic.dxf");
    }

    void lab() {
        const Photographer user(":/examples/lab-5-pendulum.muster");
        user.runTo(2.4);
        take(user.window(), "lab");
    }

    void whatIf() {
        const Photographer user(":/examples/what-if-theatre.muster");
        user.runTo(0);
        user.player().runs().showBranch("The east exit is lost", false, 31);
        QTRY_VERIFY_WITH_TIMEOUT(user.player().runs().original() != nullptr &&
                                     !user.player().runs().isSimulating(),
                                 patience);
        take(user.window(), "what-if");
    }

    void study() {
        const Photographer user(":/examples/imo-4-exit-flow.muster");
        user.click(user.window().document().scenario().elementNamed("east")->ends().at(0.5));
        user.press(Qt::Key_F7);
        auto& window = *user.window().findChild<StudyWindow*>();
        const auto& session = *user.window().findChild<StudySession*>();
        QTRY_VERIFY_WITH_TIMEOUT(!session.isBusy(), patience);
        const auto type = [&window](const char* name, const QString& text) {
            auto* field = window.findChild<QWidget*>(name);
            auto* line = field->inherits("QLineEdit") ? static_cast<QLineEdit*>(field)
                                                      : field->findChild<QLineEdit*>();
            line->setText(text);
            line->setModified(true);
            Q_EMIT line->editingFinished();
        };
        type("available_time", "90");
        type("runs", "80");
        QTest::keyClick(window.findChild<QComboBox*>("owner"), Qt::Key_Down);
        for (QPushButton* button : window.findChildren<QPushButton*>()) {
            if (button->text().remove('&') == "Start") {
                button->click();
            }
        }
        QTRY_VERIFY_WITH_TIMEOUT(session.study() && !session.isBusy(), patience);
        take(window, "study");
    }

    void exercise() {
        Scenario scenario = loadScenario(":/exercises/signs-3-ring.muster");
        scenario.settings.attempts =
            loadScenario(MUSTER_SOURCE_DIR "/tests/solutions/signs-3-ring.muster")
                .settings.attempts;
        // The manual must not give the answer away.
        scenario.settings.attempts.back().added.resize(1);
        const Photographer user(scenario);
        auto& window = user.trainee<ExerciseWindow>();
        window.findChild<QPushButton*>("submit")->click();
        QTRY_VERIFY_WITH_TIMEOUT(
            window.player().runs().recording() && !window.player().runs().isSimulating(), patience);
        window.player().clock().pause();
        window.player().clock().seek(40);
        take(window, "exercise");
    }

    void drill() {
        Scenario scenario = demonstratedDrill("1-let-go");
        std::vector<Intervention>& orders = scenario.settings.interventions;
        orders.erase(std::ranges::find(orders, Job::BrakeEase, decks::jobOf), orders.end());
        const Photographer user(scenario);
        auto& window = user.trainee<DrillWindow>();
        QTRY_VERIFY_WITH_TIMEOUT(
            window.player().runs().recording() && !window.player().runs().isSimulating(), patience);
        window.player().clock().seek(orders.back().time + 7.5);
        QTRY_VERIFY_WITH_TIMEOUT(window.findChild<View3D*>()->isCurrent(), patience);
        take(window, "drill");
    }

    void buildingIn3d() {
        const Viewer viewer(example("conference-centre"));
        viewer.runAndPauseAt(30);
        take3d(viewer, "3d-building");
    }

    void crashIn3d() {
        const Viewer viewer(example("street-crash"));
        viewer.runAndPauseAt(4);
        viewer.director().goTo(viewer.player().cursor().impacts().at(0).place);
        viewer.director().zoom(3.2);
        take3d(viewer, "3d-crash");
    }

    void deckIn3d() {
        const Viewer viewer(demonstratedDrill("1-let-go"));
        viewer.runAndPauseAt(131);
        viewer.director().goTo({18, 4});
        viewer.director().turn({-75, 10});
        viewer.director().zoom(3);
        take3d(viewer, "deck-3d");
    }

    void fromTheCommandLine() {
        const Program muster;
        QCOMPARE(muster("render :/examples/conference-centre.muster --map peak-density --width "
                        "1000 --force -o " +
                        images + "map.png")
                     .status,
                 0);
        QCOMPARE(muster("verify crowd --force --plots " + images).status, 0);
    }
};

QTEST_MAIN(Screenshots)
#include "screenshots.moc"
