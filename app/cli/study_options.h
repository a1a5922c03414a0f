#pragma once

#include "app/cli/outputs.h"
#include "core/study/study_folder.h"

namespace muster::cli {

/// What a study is of, which `study` and `report` share.
QList<QCommandLineOption> planOptions();
/// Of a scenario, or of a study's folder. Throws InputError.
StudyPlan planOf(const Arguments& arguments);
/// Throws InputError if it cannot run.
void tellProblemsOf(const StudyPlan& plan, const QString& file);

/// Throws InputError, naming the shards, if runs are missing.
Study completeStudyIn(const StudyFolder& folder);

/// The ways in which a study's results are given out. It opens its files at once, so that a bad
/// path costs no runs.
class StudyOutputs {
public:
    static QList<QCommandLineOption> options();

    /// `folder` is where the command will keep the study, if it does.
    explicit StudyOutputs(const Arguments& arguments, const QString& folder = {});

    [[nodiscard]] const Outputs& files() const { return files_; }
    ExitStatus present(const Study& study);

private:
    bool isJson_;
    Outputs files_;
    OutputFile* runs_ = nullptr;
    OutputFile* places_ = nullptr;
};

} // namespace muster::cli
