#pragma once

#include "editor/drill/drill_session.h"

#include <QLabel>
#include <QListWidget>

namespace muster {

/// The score of a drill that is over, its faults, and how each step went. A click goes to that
/// moment.
class DrillDebrief : public QWidget {
    Q_OBJECT

public:
    explicit DrillDebrief(Player& player);

    void display();

private:
    void add(const QString& picture, const QString& text, std::optional<double> time);

    Player& player_;
    QLabel *verdict_, *points_;
    QListWidget* list_;
};

} // namespace muster
