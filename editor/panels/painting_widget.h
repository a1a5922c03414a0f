#pragma once

#include "editor/report/plan_picture.h"

#include <QWidget>

namespace muster {

/// Shows whatever it is given to paint, such as a graph.
class PaintingWidget : public QWidget {
public:
    using Painting = std::function<void(QPainter&, const QRect& frame)>;

    explicit PaintingWidget(const QString& name) {
        setAccessibleName(name);
        setMinimumSize(320, 200);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

    void display(Painting painting) {
        painting_ = std::move(painting);
        update();
    }

    /// All of a plan at one moment.
    void display(const Scenario& scenario, const Snapshot& snapshot) {
        display([snapshot, picture = std::make_shared<PlanPicture>(
                               scenario, PlanPicture::Options{.colours = &PlanColours::current()})](
                    QPainter& painter, const QRect& frame) {
            picture->paint(painter, frame, snapshot,
                           PlanPicture::View::fitting(
                               picture->boundsAt(snapshot), frame.size(),
                               snapshot.map ? QMarginsF(8, 8, 8, 8)
                                            : picture->marginsFor(snapshot, painter.font()) / 2));
        });
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), palette().base());
        if (painting_) {
            painting_(painter, rect());
        }
    }

private:
    Painting painting_;
};

} // namespace muster
