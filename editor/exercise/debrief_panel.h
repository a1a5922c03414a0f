#pragma once

#include "editor/exercise/attempt_session.h"

#include <QWidget>

class QLabel;

namespace muster {

class PaintingWidget;
class PlaceList;
class TextTable;

/// An attempt's score, where it lost time, and how it compares with the others.
class DebriefPanel : public QWidget {
    Q_OBJECT

public:
    explicit DebriefPanel(AttemptSession& session);

Q_SIGNALS:
    void placeChosen(muster::Vec2 place, std::optional<int> level);
    void wantsRun(int seed);

private:
    void refresh();
    void showScore(std::size_t number, const Score* score);
    void showComparison(std::size_t debriefed);

    AttemptSession& session_;
    QLabel *medal_, *headline_, *verdict_, *lossTitle_;
    PlaceList* losses_;
    QWidget* watching_;
    TextTable* attempts_;
    PaintingWidget* chart_;
};

} // namespace muster
