#pragma once

#include "core/analysis/maps/crowd_maps.h"
#include "core/study/study.h"

#include <QPageSize>

namespace muster {

struct ReportSubject {
    /// A finished run.
    std::shared_ptr<const Recording> recording;
    /// The run's, perhaps with another title, available time, labels or evidence.
    Scenario scenario;
    /// Without its folder. It may be empty.
    QString fileName{};
    /// It has a run of each variant.
    std::optional<Study> study{};
    double threshold = CrowdMaps::usualThreshold;
    QPageSize paper = usualPaper();
    int threads = 0;
    /// As its file has it, if that has another seed or available time.
    std::optional<Scenario> filed{};

    /// Letter where that is what people print on, and else A4.
    static QPageSize usualPaper();
};

/// The engineer's report, as a PDF. Throws Cancelled.
QByteArray composeReport(ReportSubject subject, const Task& task = {});

} // namespace muster
