// What Muster's start is measured against: an empty window with a chart.

#include <QApplication>
#include <QChartView>
#include <QLineSeries>
#include <QMainWindow>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    auto* view = new QChartView;
    auto* series = new QLineSeries;
    series->append({{0, 0}, {1, 1}});
    view->chart()->addSeries(series);
    view->chart()->createDefaultAxes();
    QMainWindow window;
    window.setCentralWidget(view);
    window.resize(1440, 852);
    window.show();
    return QApplication::exec();
}
