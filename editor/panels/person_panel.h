#pragma once

#include "editor/playback/player.h"

#include <QScrollArea>

class QLabel;

namespace muster {

/// Why the person who is being followed goes where they do, and their figures, at the playhead.
class PersonPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit PersonPanel(Player& player, QWidget* parent = nullptr);

private:
    void refresh();
    [[nodiscard]] QString whyOf(std::uint32_t person) const;
    [[nodiscard]] QString historyOf(std::uint32_t person) const;

    Player& player_;
    QStringList names_;
    QLabel* name_;
    QLabel* why_;
    QLabel* history_;
    std::vector<QLabel*> figures_;
};

} // namespace muster
