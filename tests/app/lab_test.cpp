#include "core/io/scenario_file.h"
#include "editor/charts/body_charts.h"
#include "editor/charts/time_chart.h"
#include "editor/panels/results_panel.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/scenes.h"
#include "tests/support/streets.h"
#include "tests/support/user.h"

#include <QLineEdit>
#include <QLineSeries>
#include <QPdfDocument>

using namespace muster;

class LabTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPendulumIsDrawnMovedAndTimed() {
        const User user;
        user.open(streets::fromTemplate("mechanics-lab"));
        user.press(Qt::Key_D, Qt::ShiftModifier);
        user.click({12, 6});
        user.press(Qt::Key_I, Qt::ShiftModifier);
        user.drag({10, 10}, {12.2, 6.1});
        QCOMPARE(user.elements().back().points, (Points{{10, 10}, {12, 6}}));
        user.press(Qt::Key_V);
        user.drag({12.3, 5.8}, {13.3, 5.8});
        QCOMPARE(user.elements().back().points, (Points{{10, 10}, {13, 6}}));
        QLineEdit* sideways =
            user.window().findChild<QWidget*>("velocity")->findChild<QLineEdit*>();
        sideways->setFocus();
        sideways->selectAll();
        user.enter("1,5");
        VERIFY_CONTAINS(QString(formatScenario(user.window().document().scenario())),
                        "\"velocity\": [1.5,0]");

        const QImage before = user.window().view().grab().toImage();
        user.press(Qt::Key_Space);
        QVERIFY(user.waitForRun());
        user.player().clock().seek(1);
        QVERIFY(user.player().cursor().bodies().bodies.front().sample.position.x < 12 &&
                user.window().view().grab().toImage() != before);
        const QString result = user.window().findChild<QListWidget*>("bodies")->item(0)->text();
        QVERIFY2(result.contains(QRegularExpression(R"(period of (4\.\d\d\d).*pendulum gives \1)")),
                 qPrintable(result));
        const QChart* energy =
            user.window().findChild<BodyCharts*>()->findChildren<TimeChart*>().back()->chart();
        QTRY_COMPARE(energy->series().size(), 3);
        const QList<QPointF> total = static_cast<QLineSeries*>(energy->series().back())->points();
        VERIFY_NEAR(total.back().y(), total.front().y(), 1e-3);

        user.press(Qt::Key_Z, Qt::ControlModifier);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.elements().back().points.back(), (Vec2{12, 6}));
    }

    void aSlopeIsDrawnAlongItsFace() {
        const User user;
        user.press(Qt::Key_Z, Qt::ShiftModifier);
        user.drag({8, 1}, {2, 4});
        QCOMPARE(user.elements().back().points, (Points{{8, 1}, {2, 4}, {2, 1}}));
    }

    void theCommandLineTellsAndDrawsIt() {
        const Program muster;
        muster.store("spring.muster", scenes::example("lab-7-spring"));
        const Program::Result result = muster("run spring.muster --json --tracks t.csv");
        QCOMPARE(result.status, 0);
        VERIFY_NEAR(result.json()["bodies"]["mass"]["period"].toDouble(),
                    result.json()["bodies"]["mass"]["closed_form_period"].toDouble(), 1e-4);
        VERIFY_CONTAINS(QString(muster.contents("t.csv")), "\n1.0,mass,3.355,0.000,0,0.00,4.315\n");
        QCOMPARE(muster("report spring.muster -o r.pdf").status, 0);
        QPdfDocument report;
        report.load(muster.path("r.pdf"));
        VERIFY_CONTAINS(report.getAllText(0).text().simplified(), "a period of 1.2566");
    }
};

QTEST_MAIN(LabTest)
#include "lab_test.moc"
