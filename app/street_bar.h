#pragma once

#include "editor/document/document.h"

#include <QToolBar>

namespace muster {

class StreetPainter;

/// What is done to a street scene as a whole: its weather, its flows, and staging a crash.
class StreetBar : public QToolBar {
    Q_OBJECT

public:
    StreetBar(Document& document, const StreetPainter& street, QWidget& window);

Q_SIGNALS:
    void notice(const QString& text);
    void refused(const QString& message);

private:
    /// The selected vehicles, or else all that there are, if those are two.
    [[nodiscard]] std::optional<std::array<Element, 2>> pair() const;
    void stageCrash();
    void refresh();

    Document& document_;
    QMenu* weather_ = nullptr;
    QList<QAction*> weathers_;
    QAction* flows_ = nullptr;
    QAction* crash_ = nullptr;
};

} // namespace muster
