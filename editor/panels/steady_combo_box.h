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

    /// Wide enough for its entries, within reason, so that a form gives it a line of its own.
    [[nodiscard]] QSize minimumSizeHint() const override {
        constexpr int mostMeasured = 30, arrowAndMargins = 32;
        int widest = 0;
        for (int i = 0; i < std::min(count(), mostMeasured); ++i) {
            widest = std::max(widest, fontMetrics().horizontalAdvance(itemText(i)));
        }
        return {std::min(widest + arrowAndMargins, 15 * fontMetrics().height()),
                QComboBox::minimumSizeHint().height()};
    }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace muster
