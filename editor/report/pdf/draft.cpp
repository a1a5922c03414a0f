#include "core/io/scenario_file.h"
#include "core/model/levels.h"
#include "core/model/names.h"
#include "editor/report/pdf/chapters.h"
#include "editor/style/numbers.h"

#include <QCryptographicHash>

namespace muster {
namespace {

/// The least usual n, of 1:n, that is at least this.
int scaleFrom(double least) {
    constexpr std::array leads{10, 20, 25, 50, 100, 125};
    int power = 1;
    while (least > 125.0 * power) {
        power *= 10;
    }
    return power * *std::ranges::lower_bound(leads, least / power, {},
                                             [](int lead) { return static_cast<double>(lead); });
}

} // namespace

Draft::Draft(const ReportSubject& about, Pages& onto, SnapshotReader& reader, MapMaker& maker)
    : subject(about), scenario(about.scenario), recording(*about.recording), pages(onto),
      names(elementNames(scenario)), snapshots(reader), maps(maker),
      picture(std::make_shared<PlanPicture>(scenario, PlanPicture::Options{.aspect = 1.2})) {}

void Draft::addToScale(const std::shared_ptr<PlanPicture>& plan, const Snapshot& snapshot,
                       const Box& bounds, const QString& caption) const {
    // The same for all levels, so that they get one scale.
    const double beside = std::max(
        {14.0, plan->roomForTags(Pages::figureFont()), picture->roomForTags(Pages::figureFont())});
    const QMarginsF margins(beside, 36, beside, 56);
    const double fitting =
        PlanPicture::View::fitting(bounds, QSize(pages.width(), pages.tallestFigure()), margins)
            .pixelsPerMetre;
    const int scale = scaleFrom(Pages::dotsPerMetre / fitting);
    const double dots = Pages::dotsPerMetre / scale;
    const PlanPicture::View view{
        bounds.centre() - Vec2{0, (margins.bottom() - margins.top()) / (2 * dots)}, dots};
    pages.figure(qCeil(bounds.size().y * dots + margins.top() + margins.bottom()),
                 Text::tr("%1 Scale 1:%2 when printed at actual size on %3.")
                     .arg(caption, QString::number(scale), subject.paper.name()),
                 [plan, snapshot, view](QPainter& painter, const QRect& frame) {
                     plan->paint(painter, frame, snapshot, view);
                 });
}

void addPlans(const Draft& draft, const Scenario& scenario) {
    const std::vector<int> levels = levelsOf(scenario);
    const Snapshot start = Snapshot::atStartOf(scenario);
    for (const int level : levels) {
        // Only its own elements, so that a tall building is not copied whole for each level.
        const auto plan = std::make_shared<PlanPicture>(LevelPart::of(scenario, level).scenario,
                                                        PlanPicture::Options{level});
        Box bounds = plan->boundsAt(level == 0 ? start : Snapshot{});
        bounds.include(scenario.bounds());
        draft.addToScale(
            plan,
            level == 0 ? Snapshot::atStartOf(LevelPart::of(scenario, level).scenario) : Snapshot{},
            bounds,
            levels.size() == 1 ? Text::tr("The plan.")
                               : Text::tr("%1.").arg(levelName(level, scenario.settings)));
    }
}

QString sha256Of(const Scenario& scenario) {
    return QString::fromLatin1(
        QCryptographicHash::hash(formatScenario(scenario), QCryptographicHash::Sha256).toHex());
}

void Draft::addView(const Snapshot& snapshot, const QString& caption, std::optional<Box> bounds,
                    const std::shared_ptr<PlanPicture>& plan) const {
    const std::shared_ptr<PlanPicture> shown = plan ? plan : picture;
    const Box box = bounds.value_or(shown->boundsAt(snapshot));
    const QMarginsF margins =
        bounds ? QMarginsF() : shown->marginsFor(snapshot, Pages::figureFont());
    const int tallest = bounds ? pages.tallestFigure() / 3 - 10
                               : pages.tallestFigure() / (levelsOf(scenario).size() > 1 ? 1 : 2);
    const double scale =
        PlanPicture::View::fitting(box, QSize(pages.width(), tallest), margins).pixelsPerMetre;
    constexpr int roomForALegend = 190;
    const int height = bounds ? tallest
                              : std::max(roomForALegend, qCeil(box.size().y * scale +
                                                               margins.top() + margins.bottom()));
    pages.figure(height, caption,
                 [shown, snapshot, box, margins](QPainter& painter, const QRect& frame) {
                     shown->paint(painter, frame, snapshot,
                                  PlanPicture::View::fitting(box, frame.size(), margins));
                 });
}

void Draft::addGraph(const Graph& graph, const QString& caption) const {
    constexpr int height = 270;
    pages.figure(
        height, caption,
        [graph](QPainter& painter, const QRect& frame) {
            graph.paint(painter, frame, PlanColours::light());
        },
        false);
}

void Draft::addFindings(const FindingsText& findings, int textColumns) const {
    pages.paragraph(findings.headline);
    pages.table(findings.table, textColumns);
    pages.bullets(findings.remarks);
    for (const auto& [title, table, columns] : findings.details) {
        pages.subsection(title);
        pages.table(table, columns);
    }
}

} // namespace muster
