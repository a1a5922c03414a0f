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
    /// Throws InputError to refuse the text, which then stays to be mended.
    using Enter = std::function<void(const QString&, Qt::KeyboardModifiers)>;

    TypingBox(QWidget& plan, Enter enter);

    void open(const QString& text, QPoint near);
    void dismiss();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void submit(Qt::KeyboardModifiers modifiers);

    Enter enter_;
    QLineEdit* text_;
    QLabel* hint_;
};

} // namespace muster
