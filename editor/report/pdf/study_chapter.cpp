#include "editor/charts/study_graphs.h"
#include "editor/report/pdf/chapters.h"
#include "editor/text/study_text.h"
#include "editor/text/traffic_text.h"

namespace muster {
namespace {

void writeVariant(const Draft& draft, const Study& study, std::uint32_t variant,
                  const VariantFigures& figures) {
    constexpr std::size_t worstListed = 6;
    const StudyPlan& plan = study.plan();
    Pages& pages = draft.pages;
    if (figures.safety) {
        draft.addGraph(histogramOf(study, variant, PlanColours::light()),
                       Text::tr("How the times of the %n run(s) are spread.", nullptr,
                                static_cast<int>(figures.runs)));
    }
    if (!study.totalsOf(variant).movements.empty()) {
        pages.paragraph(Text::tr("Turning movements, averaged over the runs:"));
        pages.table(movementTable(study.movementsOf(variant)), 3);
    }
    if (figures.road && !study.totalsOf(variant).bySpot.empty()) {
        pages.table(placeTable(study, variant), 2);
        draft.addView(
            {.map = conflictMapOf(study, variant)},
            Text::tr("Where conflicts and crashes cluster, over all runs."), std::nullopt,
            std::make_shared<PlanPicture>(plan.scenarioOf({variant, 0}), PlanPicture::Options{0}));
    }
    if (figures.runs > 1) {
        const std::vector<RunResult> runs = study.worstFirst(variant);
        pages.paragraph(Text::tr("The worst runs:"));
        Table across;
        for (const QStringList& run :
             runTable(study, std::span(runs).first(std::min(runs.size(), worstListed)))) {
            across.resize(run.size());
            for (qsizetype row = 0; row < run.size(); ++row) {
                across[row] << run[row];
            }
        }
        pages.table(across);
    }
}

} // namespace

void writeStudy(const Draft& draft, const Study& study) {
    const StudyPlan& plan = study.plan();
    Pages& pages = draft.pages;
    pages.section(Text::tr("Study"));
    pages.paragraph(
        plan.base().has<Exit>()
            ? Text::tr(
                  "Each run has a different seed, and so different starting positions, speeds, "
                  "delays and choices. The 95th percentile is the time within which 95 % of the "
                  "runs finish. A run that leaves people inside counts as taking infinitely long.")
            : Text::tr(
                  "Each run has a different seed, so different drivers arrive at different times. "
                  "The rates are for comparing designs, and do not predict real crashes."));
    if (plan.designs.size() > 1) {
        const Design& rival = plan.designs.back();
        pages.subsection(Text::tr("The other design: %1").arg(rival.name));
        pages.facts({{Text::tr("SHA-256, with this study's seed"), sha256Of(*rival.scenario)},
                     {Text::tr("Inputs"), Text::tr("See that design's own report.")}});
        addPlans(draft, *rival.scenario);
    }
    if (!study.isComplete()) {
        pages.callout(Text::tr("The study is not complete: it has %1 of its %2 runs.")
                          .arg(study.done())
                          .arg(plan.runCount()),
                      Pages::Tone::Bad);
    }
    if (plan.parameter) {
        pages.paragraph(Text::tr("What is varied: %1.").arg(plan.parameter->name()));
    }
    pages.table(variantTable(study));
    if (const std::optional<Graph> sweep = sweepGraphOf(study, PlanColours::light())) {
        draft.addGraph(*sweep, Text::tr("The results for each value. No point is plotted for a "
                                        "value whose runs left people inside."));
    }
    constexpr std::uint32_t mostInDetail = 8;
    if (plan.variantCount() > mostInDetail) {
        pages.paragraph(Text::tr("With more than %1 variants, their charts and maps are left out.")
                            .arg(mostInDetail));
    }
    for (std::uint32_t variant = 0; variant < plan.variantCount(); ++variant) {
        const VariantFigures figures = VariantFigures::of(study, variant);
        if (plan.variantCount() > 1) {
            pages.subsection(variantLabel(plan, variant));
            pages.paragraph(headlineOf(figures));
            pages.bullets(remarksOn(figures));
        }
        if (plan.variantCount() <= mostInDetail) {
            writeVariant(draft, study, variant, figures);
        }
    }
}

} // namespace muster
