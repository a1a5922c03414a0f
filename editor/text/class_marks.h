#pragma once

#include "core/model/scenario.h"
#include "core/task.h"
#include "editor/text/table.h"

namespace muster {

/// A class's files, marked as the trainer's scenario asks: as an exercise, or else as a drill.
struct ClassMarks {
    /// What earns a medal, or a pass.
    QString standard;
    Table table;
    /// A line for each, after the name of its file.
    QStringList remarks;
    /// Each file has something that counts.
    bool isComplete = true;
    QByteArray json, csv;

    /// Throws InputError if the scenario is neither, and Cancelled.
    static ClassMarks of(const Scenario& scenario, const QStringList& files, int threads,
                         const Task& task);
};

} // namespace muster
