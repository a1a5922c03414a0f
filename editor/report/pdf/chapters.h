#pragma once

#include "editor/charts/graph.h"
#include "editor/maps/map_maker.h"
#include "editor/report/pdf/pages.h"
#include "editor/report/pdf/report.h"
#include "editor/report/plan_picture.h"
#include "editor/text/findings_text.h"

namespace muster {

/// What the chapters of a report share while it is being put together.
struct Draft {
    Draft(const ReportSubject& about, Pages& onto, SnapshotReader& reader, MapMaker& maker);

    const ReportSubject& subject;
    const Scenario& scenario;
    const Recording& recording;
    Pages& pages;
    QStringList names;
    SnapshotReader& snapshots;
    MapMaker& maps;
    /// With all levels side by side.
    std::shared_ptr<PlanPicture> picture;

    /// At the largest usual scale that fits, which the caption states.
    void addToScale(const std::shared_ptr<PlanPicture>& plan, const Snapshot& snapshot,
                    const Box& bounds, const QString& caption) const;
    /// Small enough for two on a page, unless it has several levels. By default, it shows all there
    /// is.
    void addView(const Snapshot& snapshot, const QString& caption,
                 std::optional<Box> bounds = std::nullopt,
                 const std::shared_ptr<PlanPicture>& plan = nullptr) const;
    void addGraph(const Graph& graph, const QString& caption) const;
    void addFindings(const FindingsText& findings, int textColumns) const;
};

/// Of the scenario as Muster saves it.
QString sha256Of(const Scenario& scenario);

/// Each level, to scale.
void addPlans(const Draft& draft, const Scenario& scenario);
void writeStudy(const Draft& draft, const Study& study);

/// The first page, while the chapters put it together.
struct FrontPage {
    /// No chapter lists more of one sort of point.
    static constexpr std::size_t mostListed = 3;

    /// Such as "Evacuation report".
    QString kind{};
    Table provenance{};
    QString verdict{};
    /// What stands out in place of the verdict, if anything does.
    QString headline{};
    bool isBad = false;
    /// The first are shown only with that headline.
    QStringList ofHeadline{}, points{};
    /// Another seed would give another result.
    bool isByChance = false;
};

/// One system's part of a report. Its functions are called in this order, each on all chapters
/// before the next.
class Chapter {
public:
    virtual ~Chapter() = default;

    /// It may put another run in place of the subject's.
    virtual void prepare(ReportSubject& /*subject*/, const Task& /*task*/) {}
    /// It keeps the draft, and works out what it will tell.
    virtual void open(const Draft& draft, const Task& task) = 0;
    virtual void addTo(FrontPage& /*front*/) const {}
    virtual void addInputFacts(Table& /*facts*/) const {}
    virtual void writeInputs() const {}
    virtual void write(const Task& task) = 0;
    virtual void writeLimits() const {}
};

void writeInputs(const Draft& draft, std::span<const std::unique_ptr<Chapter>> chapters,
                 const Task& task);

std::unique_ptr<Chapter> evacuationChapter();
std::unique_ptr<Chapter> trafficChapter();
std::unique_ptr<Chapter> mechanicsChapter();
std::unique_ptr<Chapter> logChapter();

} // namespace muster
