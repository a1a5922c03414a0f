#include "editor/report/pdf/report.h"

#include "core/analysis/drill/log_text.h"
#include "core/model/kinds/rest_position.h"
#include "core/sample_text.h"
#include "core/simulation/run.h"
#include "editor/report/pdf/chapters.h"
#include "editor/style/numbers.h"
#include "editor/style/units.h"
#include "editor/text/body_text.h"
#include "editor/text/study_text.h"
#include "editor/text/traffic_text.h"
#include "editor/text/verdict_text.h"

#include <QDate>

namespace muster {
namespace {

using Tone = Pages::Tone;

QString profileOf(const Settings& settings) {
    return Text::tr(Settings::profiles.at(static_cast<std::size_t>(settings.crowdProfile)).label);
}

QString kindOf(const Draft& draft) {
    return !draft.summary.hasNoEvacuation           ? Text::tr("Evacuation report")
           : draft.summary.hasDeck                  ? Text::tr("Deck report")
           : draft.summary.traffic.vehicles.empty() ? Text::tr("Mechanics report")
           : draft.summary.hasSources || draft.summary.traffic.impacts.empty()
               ? Text::tr("Road safety report")
               : Text::tr("Crash report");
}

void analyse(Draft& draft, const Task& task) {
    if (draft.summary.total > 0 && !draft.summary.hasNoEvacuation) {
        draft.crowd = &draft.maps.crowd(task.part(0, 0.4));
    }
    // It takes a hundred runs, which only a small scene affords.
    constexpr std::size_t fewPeople = 200;
    if (!draft.summary.traffic.impacts.empty() && !draft.summary.hasSources &&
        draft.recording.layout().vehicles <= 4 * fewVehicles && draft.summary.total <= fewPeople) {
        try {
            draft.avoidability = Avoidability::of(draft.recording.scenario(), {},
                                                  draft.subject.threads, task.part(0.4, 1));
        } catch (const InputError&) {
            // The run starts at its crash.
            draft.avoidability.reset();
        }
    }
}

/// The speeds that are entered are only a guess, so the report is of those that fit.
void takeBestFit(ReportSubject& subject, const Reconstruction& found, const Task& task) {
    subject.filed = subject.filed.value_or(subject.scenario);
    subject.scenario = found.scenario;
    const auto recording =
        std::make_shared<Recording>(std::make_shared<const Scenario>(found.scenario));
    run(*recording, {.threads = subject.threads}, task);
    task.throwIfCancelled();
    subject.recording = recording;
}

void writeProvenance(const Draft& draft) {
    const Settings& settings = draft.scenario.settings;
    Table facts{{Text::tr("Date"), QDate::currentDate().toString(Qt::ISODate)},
                {Text::tr("Program"), QStringLiteral("Muster " MUSTER_VERSION)}};
    if (!draft.subject.fileName.isEmpty()) {
        facts.push_back({Text::tr("File"), draft.subject.fileName});
    }
    facts.push_back(
        {Text::tr("Scenario's SHA-256"), sha256Of(draft.subject.filed.value_or(draft.scenario))});
    facts.push_back({Text::tr("Seed of the run shown"), QString::number(settings.seed)});
    if (const std::optional<Study>& study = draft.subject.study) {
        facts.push_back(
            {Text::tr("Seeds of the study"), Text::tr("%1 to %2, run by Muster %3")
                                                 .arg(study->plan().seedOf(0))
                                                 .arg(study->plan().seedOf(study->plan().runs - 1))
                                                 .arg(study->plan().version)});
    }
    if (!settings.trainee.isEmpty() && settings.drill) {
        facts.push_back({Text::tr("Trainee"), settings.trainee});
    }
    if (settings.drill) {
        facts.push_back(
            {Text::tr("Taken as"),
             Text::tr(Drill::modes.at(static_cast<std::size_t>(settings.drill->mode)).label)});
    }
    if (!draft.summary.hasDeck || draft.summary.total > 0) {
        facts.push_back({Text::tr("Crowd profile"), profileOf(settings)});
    }
    draft.pages.facts(facts);
}

Tone toneOf(Judgement::Verdict verdict) {
    using enum Judgement::Verdict;
    return verdict == Passes ? Tone::Good : verdict == Fails ? Tone::Bad : Tone::Neutral;
}

void summariseStudy(const Draft& draft, const Study& study) {
    if (study.plan().variantCount() > 1) {
        draft.pages.paragraph(Text::tr("The study compares %n variant(s), each on the same seeds.",
                                       nullptr, static_cast<int>(study.plan().variantCount())));
        draft.pages.table(variantTable(study));
        return;
    }
    const VariantFigures figures = VariantFigures::of(study, 0);
    draft.pages.callout(headlineOf(figures), toneOf(figures.verdict));
    draft.pages.bullets(remarksOn(figures));
}

QString hardestBlowOf(const Draft& draft) {
    std::pair<double, Party> hardest{-1, {}};
    for (const Impact& impact : draft.summary.traffic.impacts) {
        for (std::size_t side = 0; side < impact.parties.size(); ++side) {
            hardest = std::max(hardest, {length(impact.blows[side].deltaV), impact.parties[side]});
        }
    }
    return Text::tr("The highest delta-V is that of \"%1\": %2.")
        .arg(Parties(draft.recording).nameOf(hardest.second), shownVehicleSpeed(hardest.first));
}

void writeSummary(const Draft& draft) {
    const Summary& summary = draft.summary;
    Pages& pages = draft.pages;
    pages.section(Text::tr("Summary"));
    const Judgement judgement = Judgement::ofRun(summary, draft.scenario.settings.availableTime);
    const QString verdict = summary.verdict() + verdictSentences(judgement);
    QStringList points;
    if (draft.subject.study) {
        summariseStudy(draft, *draft.subject.study);
        pages.subsection(Text::tr("The run shown, with seed %1").arg(draft.scenario.settings.seed));
        points << verdict;
    } else if (draft.reconstruction) {
        pages.callout(FindingsText::of(*draft.reconstruction).headline,
                      draft.reconstruction->verdict >= Reconstruction::Verdict::PoorFit
                          ? Tone::Bad
                          : Tone::Neutral);
        points << (draft.showsBestFit
                       ? Text::tr("The rest of this report shows the best fit, from the impact on.")
                       : Text::tr("With the speeds as they are entered: %1").arg(verdict));
    } else if (summary.hasNoEvacuation && !summary.hasSources && !summary.traffic.impacts.empty()) {
        pages.callout(verdict + ' ' + hardestBlowOf(draft), Tone::Neutral);
    } else {
        pages.callout(verdict, judgement.verdict == Judgement::Verdict::Fails ||
                                       (summary.drill && !summary.drill->passes())
                                   ? Tone::Bad
                                   : Tone::Neutral);
    }
    points << caveatsOn(draft.scenario);
    if (summary.smoke.people > 0) {
        points << describe(summary.smoke, draft.scenario) + '.';
    }
    constexpr std::size_t mostListed = 3;
    for (const StrandedGroup& group :
         std::span(summary.stranded).first(std::min(summary.stranded.size(), mostListed))) {
        points << group.describe() + '.';
    }
    if (draft.crowd != nullptr) {
        points << (draft.crowd->congestion.empty()
                       ? Text::tr("The density stays under %1 people/m² everywhere.")
                             .arg(localNumber(draft.crowd->threshold))
                       : describe(draft.crowd->congestion.front(), draft.scenario,
                                  draft.crowd->threshold));
    }
    const Parties parties(draft.recording);
    for (const Impact& impact : std::span(summary.traffic.impacts)
                                    .first(std::min(summary.traffic.impacts.size(), mostListed))) {
        points << Text::tr("Impact at %1: %2.")
                      .arg(inSeconds(impact.time, 2), headlineOf(impact, parties));
    }
    for (const BodySummary& body :
         std::span(summary.bodies).first(std::min(summary.bodies.size(), mostListed))) {
        points << describe(body);
    }
    if (draft.avoidability) {
        points << FindingsText::of(*draft.avoidability).headline;
    }
    if (!draft.subject.study && (!summary.hasNoEvacuation || summary.hasSources)) {
        points << Text::tr("This is one run, and another seed gives another. A design should rest "
                           "on a study of many.");
    }
    pages.bullets(points);
}

} // namespace

QPageSize ReportSubject::usualPaper() {
    const QLocale::Territory territory = QLocale().territory();
    return QPageSize(territory == QLocale::UnitedStates || territory == QLocale::Canada
                         ? QPageSize::Letter
                         : QPageSize::A4);
}

QByteArray composeReport(ReportSubject subject, const Task& task) {
    std::optional<Reconstruction> found;
    QString objection;
    try {
        if (subject.scenario.has<RestPosition>()) {
            found = Reconstruction::of(subject.scenario, subject.threads, task.part(0, 0.4));
        }
    } catch (const InputError& error) {
        objection = error.message();
    }
    const bool showsBestFit =
        found && found->verdict != Reconstruction::Verdict::NoFit && !subject.study;
    if (showsBestFit) {
        takeBestFit(subject, *found, {task.stop});
    }
    const Settings& settings = subject.scenario.settings;
    const QString name = !settings.title.isEmpty()     ? shownText(settings.title)
                         : !subject.fileName.isEmpty() ? subject.fileName
                                                       : Text::tr("Untitled");
    Pages pages(subject.paper, name,
                Text::tr("Muster %1 · seed %2 · %3")
                    .arg(MUSTER_VERSION, QString::number(settings.seed), profileOf(settings)));
    Draft draft(subject, pages);
    draft.reconstruction = std::move(found);
    draft.showsBestFit = showsBestFit;
    draft.objection = objection;
    analyse(draft, task.part(draft.reconstruction ? 0.4 : 0, 0.8));
    pages.title(kindOf(draft), name);
    writeProvenance(draft);
    writeSummary(draft);
    pages.contents();
    pages.section(Text::tr("Plan"));
    addPlans(draft, draft.scenario);
    writeInputs(draft, {task.stop});
    if (subject.study) {
        writeStudy(draft, *subject.study);
    }
    if (draft.crowd != nullptr) {
        writeEvacuation(draft, {task.stop});
    }
    if (!draft.summary.traffic.vehicles.empty()) {
        writeTraffic(draft, {task.stop});
    }
    if (!draft.summary.bodies.empty()) {
        writeMechanics(draft, {task.stop});
    }
    if (keepsLog(draft.scenario)) {
        writeLog(draft);
    }
    writeLimits(draft);
    return pages.finish(task.part(0.8, 1));
}

} // namespace muster
