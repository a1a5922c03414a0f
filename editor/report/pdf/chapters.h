#pragma once

#include "core/analysis/summary.h"
#include "editor/charts/graph.h"
#include "editor/maps/map_maker.h"
#include "editor/report/pdf/pages.h"
#include "editor/report/pdf/report.h"
#include "editor/report/plan_picture.h"
#include "editor/text/findings_text.h"

namespace muster {

/// What the chapters of a report share while it is being put together.
struct Draft {
    Draft(const ReportSubject& about, Pages& onto);

    const ReportSubject& subject;
    const Scenario& scenario;
    const Recording& recording;
    Pages& pages;
    QStringList names;
    Summary summary;
    MomentReader moments;
    MapMaker maps;
    /// With all levels side by side.
    std::shared_ptr<PlanPicture> picture;
    /// Of the people, if they are to leave.
    const CrowdMaps* crowd = nullptr;
    std::optional<Reconstruction> reconstruction{};
    /// The run is that of its best fit.
    bool showsBestFit = false;
    std::optional<Avoidability> avoidability{};
    /// Why there is no reconstruction of the evidence.
    QString objection{};

    /// At the largest usual scale that fits, which the caption states.
    void addToScale(const std::shared_ptr<PlanPicture>& plan, const Moment& moment,
                    const Box& bounds, const QString& caption) const;
    /// Small enough for two on a page, unless it has several levels. By default, it shows all there
    /// is.
    void addView(const Moment& moment, const QString& caption,
                 std::optional<Box> bounds = std::nullopt,
                 const std::shared_ptr<PlanPicture>& plan = nullptr) const;
    void addGraph(const Graph& graph, const QString& caption) const;
    void addFindings(const FindingsText& findings, int textColumns) const;
};

/// Of the scenario as Muster saves it.
QString sha256Of(const Scenario& scenario);

/// Each level, to scale.
void addPlans(const Draft& draft, const Scenario& scenario);
void writeInputs(const Draft& draft, const Task& task);
void writeStudy(const Draft& draft, const Study& study);
void writeEvacuation(Draft& draft, const Task& task);
void writeTraffic(Draft& draft, const Task& task);
void writeMechanics(Draft& draft, const Task& task);
void writeLog(Draft& draft);
void writeLimits(const Draft& draft);

} // namespace muster
