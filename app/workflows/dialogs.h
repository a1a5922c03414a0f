#pragma once

#include "core/import/wkt_import.h"
#include "core/task.h"

class QWidget;

namespace muster::dialogs {

/// Enters a value that is still being typed.
void finishTyping();

void showError(QWidget* parent, const QString& headline, const QString& details);

/// The index of the button that was chosen. Enter chooses `usual`, and Esc the last.
int ask(QWidget* parent, const QString& question, const QString& details,
        const QStringList& buttons, int usual = 0);

/// Does the work on another thread; if it takes a while, shows its progress and lets it be
/// cancelled. If it fails, says so under `failure`. Returns whether it got to its end.
bool runWithProgress(QWidget* parent, const QString& activity, const QString& failure,
                     const std::function<void(const Task&)>& work);

/// Where file dialogs start.
QString lastFolder();
void rememberFolderOf(const QString& path);

struct SavePath {
    /// Empty if the user cancels. It has the suffix of one of the filters.
    QString path{};
    qsizetype filter = 0;
};
/// The suggestion has no suffix, and each filter has one.
SavePath askSavePath(QWidget* parent, const QString& title, const QString& suggestion,
                     const QStringList& filters);

/// Shows how large the drawing would be in each unit.
std::optional<LengthUnit> askUnit(QWidget* parent, const Scenario& drawing);

} // namespace muster::dialogs
