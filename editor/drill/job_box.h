#pragma once

#include "editor/drill/commander.h"
#include "editor/drill/drill_session.h"

#include <QComboBox>
#include <QToolButton>

namespace muster {

/// The guided trainee's toolbox: a button for each job at one machine, which shows how it is set.
class JobBox : public QWidget {
    Q_OBJECT

public:
    JobBox(DrillSession& session, Player& player, Commander& commander);

private:
    void refresh();

    DrillSession& session_;
    Player& player_;
    QComboBox* machine_;
    std::map<Job, QToolButton*> buttons_;
    /// The machine of the last advice, which the box has turned to.
    std::optional<std::size_t> advised_;
};

} // namespace muster
