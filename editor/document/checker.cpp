#include "editor/document/checker.h"

#include "core/simulation/validation.h"

namespace muster {

Checker::Checker(Document& document)
    : document_(document), job_([this](CheckResult result) {
          result_ = std::move(result);
          Q_EMIT updated();
      }) {
    delay_.setSingleShot(true);
    delay_.setInterval(std::chrono::milliseconds(60));
    connect(&delay_, &QTimer::timeout, this, &Checker::check);
    connect(&document, &Document::changed, this, [this] {
        job_.cancel();
        delay_.start();
        Q_EMIT outdated();
    });
    connect(&document, &Document::replaced, this, [this] {
        result_ = {};
        Q_EMIT updated();
    });
    delay_.start();
}

void Checker::check() {
    job_.start([revision = document_.revision()](const Task& task) {
        const std::shared_ptr<const Scenario> scenario = revision->scenario();
        Validation validation;
        try {
            validation = Validation::of(*scenario, task);
        } catch (const std::bad_alloc& error) {
            validation.problems = {
                {Problem::Severity::Blocking, "cannot_prepare", messageOf(error)}};
        }
        CheckResult result{scenario, std::move(validation.problems), {}};
        for (Walker& walker : validation.population.walkers) {
            walker.start = walker.start + validation.site.origin;
            if (!walker.arrival) {
                result.starts[scenario->elements[walker.element].key].push_back(walker);
            }
        }
        if (validation.network && SignCoverage::mattersTo(*scenario)) {
            result.coverage = SignCoverage::of(*scenario, task);
        }
        return result;
    });
}

} // namespace muster
