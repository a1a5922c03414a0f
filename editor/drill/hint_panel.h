#pragma once

#include "editor/deck/deck_snapshot.h"
#include "editor/drill/drill_session.h"

#include <QFrame>
#include <QLabel>
#include <QPushButton>

namespace muster {

/// The next step of the procedure: who is to do it, why, and what it waits for.
class HintPanel : public QFrame {
    Q_OBJECT

public:
    HintPanel(DrillSession& session, Player& player);

private:
    void refresh();

    DrillSession& session_;
    Player& player_;
    QLabel *count_, *step_, *why_, *urge_;
    QPushButton* skip_;
};

/// Rings, on the plan, the control or the spot that the advice is about.
void paintAdvice(const Canvas& canvas, const deck::Advice& advice, const DeckSnapshot& snapshot);

} // namespace muster
