#pragma once

#include <QObject>

class QWidget;

namespace muster {

class PlanView;

/// Watches Space all over a window, text fields aside: held, it pans the plan; tapped, it plays.
class SpaceKey : public QObject {
    Q_OBJECT

public:
    /// A widget with this property does not lose the focus to the plan.
    static constexpr const char* keepsFocus = "keepsFocusOnSpace";

    SpaceKey(QWidget& window, PlanView& view);

Q_SIGNALS:
    void tapped();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget& window_;
    PlanView& view_;
    bool held_ = false;
    bool usedToPan_ = false;
};

} // namespace muster
