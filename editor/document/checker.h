#pragma once

#include "core/analysis/sign_coverage.h"
#include "core/crowd/walker.h"
#include "core/model/problem.h"
#include "editor/document/background_job.h"
#include "editor/document/document.h"

#include <QHash>
#include <QTimer>

namespace muster {

struct CheckResult {
    /// The scenario that the problems' element indices refer to.
    std::shared_ptr<const Scenario> scenario = std::make_shared<const Scenario>();
    std::vector<Problem> problems;
    /// The people of each crowd, with their starts in the scenario's coordinates.
    QHash<ElementKey, std::vector<Walker>> starts;
    /// If there are signs or unfamiliar occupants.
    std::optional<SignCoverage> coverage{};
};

/// Validates the document in the background after each edit.
class Checker : public QObject {
    Q_OBJECT

public:
    explicit Checker(Document& document);

    [[nodiscard]] const CheckResult& result() const { return result_; }
    [[nodiscard]] bool isCurrent() const {
        return result_.scenario == document_.revision()->ifMade();
    }

Q_SIGNALS:
    void updated();
    /// The result is for the scenario before the latest edit.
    void outdated();

private:
    void check();

    Document& document_;
    CheckResult result_;
    QTimer delay_;
    BackgroundJob<CheckResult> job_;
};

} // namespace muster
