#pragma once

#include <QFrame>

#include <functional>

class QLabel;
class QLineEdit;

namespace muster {

/// Pops up over the plan, where a length or a point is typed.
class TypingBox : public QFrame {
    Q_OBJECT

public:
    /// `enter` throws InputError to refuse the text, which then stays to be mended.
    TypingBox(QWidget& plan, std::function<void(const QString&)> enter);

    void open(const QString& text, QPoint near);
    void dismiss();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void submit();

    std::function<void(const QString&)> enter_;
    QLineEdit* text_;
    QLabel* hint_;
};

} // namespace muster
