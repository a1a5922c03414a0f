#pragma once

#include "core/study/study.h"

#include <QDir>

namespace muster {

/// A study on disk: its plan, and a line for each run that is done. Any number of processes may add
/// to it, and a kill loses only the runs that were under way.
class StudyFolder {
public:
    static bool holdsStudy(const QString& path);
    /// Whether a study keeps its plan or its runs under such a name.
    static bool isOwnName(const QString& fileName);
    /// Equal for plans whose runs give the same results, however many they ask for.
    static QString fingerprintOf(const StudyPlan& plan);

    /// Throws InputError.
    static StudyFolder open(const QString& path);
    /// Starts it, or takes up the same study there. Throws InputError if the folder holds another,
    /// and Error if it cannot be written. Without `shards`, their number stays. It keeps all runs
    /// that are done, whatever the plan asks for. If it `replaces`, another study or design gives
    /// way.
    static StudyFolder begin(const QString& path, const StudyPlan& plan,
                             std::optional<std::uint32_t> shards = std::nullopt,
                             bool replaces = false);

    [[nodiscard]] QString path() const { return folder_.path(); }
    [[nodiscard]] const StudyPlan& plan() const { return plan_; }
    [[nodiscard]] std::uint32_t shards() const { return shards_; }

    /// With the runs that are done. Throws InputError.
    [[nodiscard]] Study read() const;
    /// Does the runs that `study` lacks of a shard, and adds each to it and to the folder. Throws
    /// what `runStudy` does, and Error.
    void complete(Study& study, Shard shard, int threads, const Task& task,
                  const std::function<void(const RunReport&)>& onResult = {}) const;

private:
    StudyFolder(const QString& path, StudyPlan plan, std::uint32_t shards);

    /// Why its runs cannot be added to, if they cannot.
    [[nodiscard]] std::optional<QString> objectionTo(const StudyPlan& plan) const;

    QDir folder_;
    StudyPlan plan_;
    std::uint32_t shards_;
    QString fingerprint_;
};

} // namespace muster
