#pragma once

#include "core/systems/traffic/traffic_summary.h"
#include "editor/report/pdf/chapters.h"

namespace muster {

struct TrafficDraft : Draft {
    TrafficSummary traffic;
    bool hasSources = false;
    std::optional<Reconstruction> reconstruction{};
    /// Why there is no reconstruction of the evidence.
    QString objection{};
    std::optional<Avoidability> avoidability{};
};

/// The run must have an impact.
void writeCrash(TrafficDraft& draft, const Task& task);
/// How the model does against staged crashes.
void writeMeasuredErrors(const TrafficDraft& draft);

} // namespace muster
