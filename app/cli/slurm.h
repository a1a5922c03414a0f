#pragma once

#include "app/cli/outputs.h"
#include "core/study/study_folder.h"

namespace muster::cli {

struct SlurmJobs {
    /// The numbers of the shards, and the id of their array. Both are empty if none was missing.
    QStringList shards;
    QString array{};
    QString merge{};

    [[nodiscard]] QString describe(const QString& folder) const;
    [[nodiscard]] QString json() const;
};

/// Throws Error if it is not to be found.
QString findSbatch();

/// Throws InputError if the jobs' scripts, logs or results would replace files of the user's.
void requireRoomForJobs(const QDir& folder, const Outputs& outputs);

/// Submits an array of the shards that lack runs, and a merge that follows it however it ends.
/// Throws Error with what sbatch says.
SlurmJobs submit(const QString& sbatch, const StudyFolder& folder, const QStringList& options,
                 bool waits);

} // namespace muster::cli
