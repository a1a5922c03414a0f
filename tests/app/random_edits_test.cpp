#include "app/workflows/file_workflow.h"
#include "core/io/files.h"
#include "core/io/scenario_file.h"
#include "core/model/kinds/backdrop.h"
#include "core/model/kinds/crowd.h"
#include "core/model/random.h"
#include "core/model/schema.h"
#include "editor/document/arranging.h"
#include "editor/document/edits.h"
#include "tests/support/checks.h"
#include "tests/support/user.h"

#include <QApplication>

using namespace muster;

namespace {

/// Works the window at random. The parts of a gesture are separate acts, so others fall between.
class Monkey {
public:
    Monkey(User& user, int seed)
        : user_(user), document_(user.window().document()), random_(seed, 0, 0) {
        for (const QAction* action : user.window().findChild<QActionGroup*>("tools")->actions()) {
            if (!action->text().contains("Scale")) {
                toolKeys_.push_back(action->shortcut()[0]);
            }
        }
    }

    void act() {
        const std::array<std::pair<int, std::function<void()>>, 12> acts{
            {{6, [this] { press(oneOf(toolKeys_)); }},
             {5, [this] { press(Qt::Key_V); }},
             {18, [this] { user_.drag(place(), place()); }},
             {8,
              [this] { user_.click(place(), below(4) == 0 ? Qt::ShiftModifier : Qt::NoModifier); }},
             {10,
              [this] {
                  if (std::exchange(isHolding_, !isHolding_)) {
                      user_.letGo(place());
                  } else {
                      user_.hold(place(), place());
                  }
              }},
             {2, [this] { user_.doubleClick(place()); }},
             {13, [this] { press(Qt::CTRL | Qt::Key_Z); }},
             {7, [this] { press(Qt::CTRL | Qt::Key_Y); }},
             {16, [this] { press(oneOf(otherKeys_)); }},
             {4,
              [this] { user_.enter(oneOf(QStringList{"@2,1", "@3<40", "#5,5", "@0,0", "#x"})); }},
             {7, [this] { edit(); }},
             {4, [this] { play(); }}}};
        int left = below(100);
        std::ranges::find_if(acts, [&left](const auto& each) {
            return (left -= each.first) < 0;
        })->second();
        user_.window().view().setFocus();
    }

private:
    int below(qsizetype count) {
        return static_cast<int>(random_.share() * static_cast<double>(count));
    }

    template <class List>
    typename List::value_type oneOf(const List& list) {
        return *std::next(list.begin(), below(std::ssize(list)));
    }

    void press(QKeyCombination key) const { user_.press(key.key(), key.keyboardModifiers()); }

    /// Half of them are on an element.
    Vec2 place() {
        if (user_.elements().empty() || below(2) == 0) {
            return {30 * random_.share(), 14 * random_.share()};
        }
        const Points points = oneOf(user_.elements()).points;
        return points.size() > 1 && below(2) == 0 ? lerp(points[0], points[1], random_.share())
                                                  : oneOf(points);
    }

    void edit() {
        if (user_.elements().empty()) {
            return;
        }
        const Element element = oneOf(user_.elements());
        document_.setLevel(element.level);
        document_.select({element.key, oneOf(user_.elements()).key});
        const Field<Element> field = oneOf(kindOf(element).fields);
        try {
            if (field.type == FieldType::Flag) {
                edits::setField(document_, {element.key}, field, below(2) == 0);
            } else if (field.type == FieldType::Number || field.type == FieldType::Integer) {
                edits::setField(document_, {element.key}, field, 1.0 + below(3));
            } else {
                edits::addCopies(document_, arrayed({element}, {2, 2, {1.5, 2}}), "Array");
            }
        } catch (const InputError&) {
            // A refusal changes nothing, which the bytes show in the end.
            return;
        }
    }

    /// An edit pauses the run, but one that is out of date still plays.
    void play() {
        press(Qt::Key_Home);
        press(Qt::Key_L);
    }

    User& user_;
    Document& document_;
    Random random_;
    bool isHolding_ = false;
    QList<QKeyCombination> toolKeys_;
    const QList<QKeyCombination> otherKeys_{Qt::Key_Return,
                                            Qt::Key_Escape,
                                            Qt::Key_Backspace,
                                            Qt::Key_Delete,
                                            Qt::Key_Left,
                                            Qt::Key_Up,
                                            Qt::Key_PageUp,
                                            Qt::Key_PageDown,
                                            Qt::CTRL | Qt::Key_C,
                                            Qt::CTRL | Qt::Key_V,
                                            Qt::CTRL | Qt::Key_X,
                                            Qt::CTRL | Qt::Key_R,
                                            Qt::CTRL | Qt::Key_M,
                                            Qt::CTRL | Qt::Key_H,
                                            Qt::CTRL | Qt::Key_K,
                                            Qt::CTRL | Qt::Key_0,
                                            Qt::CTRL | Qt::SHIFT | Qt::Key_H,
                                            Qt::CTRL | Qt::SHIFT | Qt::Key_K};
};

QImage pictureOf(const DrawnPlan& plan) {
    QImage image(500, 300, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setWorldTransform(planTransform({15, 7}, 15, image.size()));
    plan.paint({painter, PlanColours::light()}, {});
    return image;
}

} // namespace

class RandomEditsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void undoingEverythingGivesBackTheFile_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 3; ++seed) {
            QTest::addRow("seed %d", seed) << seed;
        }
    }

    void undoingEverythingGivesBackTheFile() {
        QFETCH(const int, seed);
        User user;
        user.window().resize(900, 640);
        Scenario start = loadScenario(":/templates/offices.muster");
        start.elements.push_back({Crowd{{}, 40}, {{0, 0}, {30, 0}, {30, 14}, {0, 14}}});
        start.elements.push_back({Backdrop{.lines = {{{-0.4, 0}, {0.4, 0.2}}}}, {{15, 7}}});
        const QByteArray bytes = formatScenario(start);
        writeWholeFile(user.path("a.muster"), bytes);
        user.window().files().open(user.path("a.muster"));
        user.press(Qt::Key_Space);
        QVERIFY(user.waitForRun());

        Document& document = user.window().document();
        const auto& scene = dynamic_cast<const PlanScene&>(*user.window().view().scene());
        Monkey monkey(user, seed);
        int changes = 0;
        int undoneInMidGesture = 0;
        int inPlayback = 0;
        bool wasPlaying = false;
        bool wasInGesture = false;
        connect(&document, &Document::changed, &document, [&] {
            ++changes;
            undoneInMidGesture += wasInGesture && document.undoStack().canRedo() ? 1 : 0;
            inPlayback += wasPlaying ? 1 : 0;
        });
        for (int step = 1; changes < 1200; ++step) {
            // Painting takes most of the time, so only some steps are painted.
            user.window().setUpdatesEnabled(step % 8 == 0);
            wasPlaying = user.player().clock().isPlaying();
            wasInGesture = user.window().view().tool()->aim().has_value();
            monkey.act();
            QCoreApplication::processEvents();
            if (step % 10 == 0) {
                QCOMPARE(pictureOf(scene.plan()), pictureOf(DrawnPlan(document.scenario())));
            }
        }
        QVERIFY2(undoneInMidGesture > 15 && inPlayback > 30,
                 qPrintable(QStringLiteral("%1, %2").arg(undoneInMidGesture).arg(inPlayback)));
        const QByteArray edited = formatScenario(document.scenario());
        QCOMPARE(formatScenario(parseScenario(edited, "edited")), edited);
        const int index = document.undoStack().index();
        document.undoStack().setIndex(0);
        QCOMPARE(formatScenario(document.scenario()), bytes);
        document.undoStack().setIndex(index);
        QCOMPARE(formatScenario(document.scenario()), edited);
        user.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readWholeFile(user.path("a.muster")), edited);
        document.undoStack().setIndex(0);
        user.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readWholeFile(user.path("a.muster")), bytes);
        document.disconnect(&document);
    }
};

QTEST_MAIN(RandomEditsTest)
#include "random_edits_test.moc"
