#pragma once

#include "app/cli/verb.h"
#include "core/io/study_folder.h"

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

    explicit StudyOutputs(const Arguments& arguments)
        : isJson_(arguments.has("json")), files_(arguments.outputFiles({"csv", "places"})) {}

    ExitStatus present(const Study& study);

private:
    bool isJson_;
    std::map<QString, OutputFile> files_;
};

} // namespace muster::cli
