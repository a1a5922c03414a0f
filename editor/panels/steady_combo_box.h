#pragma once

#include <QComboBox>
#include <QWheelEvent>

namespace muster {

/// The wheel scrolls what it lies in, and never changes its value.
class SteadyComboBox : public QComboBox {
public:
    SteadyComboBox() {
        setFocusPolicy(Qt::TabFocus);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace muster
