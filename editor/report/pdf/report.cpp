#include "editor/report/pdf/report.h"

#include "core/io/scenario_file.h"
#include "core/model/levels.h"
#include "editor/report/pdf/chapters.h"
#include "editor/report/study_text.h"
#include "editor/report/traffic_text.h"
#include "editor/style/numbers.h"

#include <QCryptographicHash>
#include <QDate>

namespace muster {
namespace {

using Tone = Pages::Tone;

QString profileOf(const Settings& settings) {
    return Text::tr(Settings::profiles.at(static_cast<std::size_t>(settings.crowdProfile)).label);
}

QString kindOf(const Draft& draft) {
    return !draft.summary.isTrafficOnly ? Text::tr("Evacuation report")
           : draft.summary.hasSources || draft.summary.traffic.impacts.empty()
               ? Text::tr("Road safety report")
               : Text::tr("Crash report");
}

void analyse(Draft& draft, const Task& task) {
    if (draft.summary.total > 0 && !draft.summary.isTrafficOnly) {
        draft.crowd = &draft.maps.crowd(task.part(0, 0.4));
    }
    try {
        if (draft.scenario.has<RestPosition>()) {
            draft.reconstruction = Reconstruction::of(draft.scenario, 0, task.part(0.4, 0.9));
        }
    } catch (const InputError& error) {
        draft.objection = error.message();
    }
    // It takes a hundred runs, which only a small scene affords.
    constexpr std::size_t fewPeople = 200;
    if (!draft.summary.traffic.impacts.empty() && !draft.summary.hasSources &&
        draft.recording.layout().vehicles <= 4 * fewVehicles && draft.summary.total <= fewPeople) {
        Avoidability found = Avoidability::of(draft.recording.scenario(), {}, 0, task.part(0.9, 1));
        // A scene that starts at its impact says nothing of what went before.
        constexpr double shortestApproach = 0.3;
        draft.avoidability = found.time >= shortestApproach && !marginsOf(found).empty()
                                 ? std::optional(std::move(found))
                                 : std::nullopt;
    }
}

void writeProvenance(const Draft& draft) {
    const Settings& settings = draft.scenario.settings;
    Table facts{{Text::tr("Date"), QDate::currentDate().toString(Qt::ISODate)},
                {Text::tr("Program"), QStringLiteral("Muster " MUSTER_VERSION)}};
    if (!draft.subject.fileName.isEmpty()) {
        facts.push_back({Text::tr("File"), draft.subject.fileName});
    }
    facts.push_back({Text::tr("Scenario's SHA-256"),
                     QString::fromLatin1(QCryptographicHash::hash(formatScenario(draft.scenario),
                                                                  QCryptographicHash::Sha256)
                                             .toHex())});
    facts.push_back({Text::tr("Seed of the run shown"), QString::number(settings.seed)});
    if (const std::optional<Study>& study = draft.subject.study) {
        facts.push_back(
            {Text::tr("Seeds of the study"), Text::tr("%1 to %2, run by Muster %3")
                                                 .arg(study->plan().seedOf(0))
                                                 .arg(study->plan().seedOf(study->plan().runs - 1))
                                                 .arg(study->plan().version)});
    }
    facts.push_back({Text::tr("Crowd profile"), profileOf(settings)});
    draft.pages.facts(facts);
}

void summariseStudy(const Draft& draft, const Study& study) {
    using enum VariantFigures::Verdict;
    if (study.plan().variantCount() > 1) {
        draft.pages.paragraph(Text::tr("The study compares %n variant(s), each on the same seeds.",
                                       nullptr, static_cast<int>(study.plan().variantCount())));
        draft.pages.table(variantTable(study));
        return;
    }
    const VariantFigures figures = VariantFigures::of(study, 0);
    draft.pages.callout(headlineOf(figures), figures.verdict == Passes  ? Tone::Good
                                             : figures.verdict == Fails ? Tone::Bad
                                                                        : Tone::Neutral);
    draft.pages.bullets(remarksOn(figures));
}

void writeSummary(const Draft& draft) {
    const Summary& summary = draft.summary;
    Pages& pages = draft.pages;
    pages.section(Text::tr("Summary"));
    const std::optional<double> available =
        summary.isTrafficOnly ? std::nullopt : draft.scenario.settings.availableTime;
    const bool isLate = !summary.isTrafficOnly && summary.total > 0 &&
                        summary.safeTime.value_or(Box::far) >= available.value_or(Box::far);
    QString verdict = summary.verdict();
    if (available && summary.safeTime) {
        verdict += ' ' + (isLate ? Text::tr("That exceeds the available time of %1.")
                                 : Text::tr("That is within the available time of %1."))
                             .arg(inSeconds(*available, -1));
    }
    QStringList points;
    if (draft.subject.study) {
        summariseStudy(draft, *draft.subject.study);
        pages.subsection(Text::tr("The run shown, with seed %1").arg(draft.scenario.settings.seed));
        points << verdict;
    } else if (draft.reconstruction) {
        pages.callout(FindingsText::of(*draft.reconstruction).headline,
                      draft.reconstruction->verdict == Reconstruction::Verdict::NoFit
                          ? Tone::Bad
                          : Tone::Neutral);
        points << Text::tr("With the speeds as they are entered: %1").arg(verdict);
    } else {
        pages.callout(verdict, isLate ? Tone::Bad : Tone::Neutral);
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
    if (draft.avoidability) {
        points << FindingsText::of(*draft.avoidability).headline;
    }
    if (!draft.subject.study && (!summary.isTrafficOnly || summary.hasSources)) {
        points << Text::tr("This is one run, and another seed gives another. A design should rest "
                           "on a study of many.");
    }
    pages.bullets(points);
}

void writePlan(const Draft& draft) {
    draft.pages.section(Text::tr("Plan"));
    const std::vector<int> levels = levelsOf(draft.scenario);
    const Moment start = Moment::atStartOf(draft.scenario);
    for (const int level : levels) {
        // Only its own elements, so that a tall building is not copied whole for each level.
        const auto plan =
            levels.size() == 1
                ? draft.picture
                : std::make_shared<PlanPicture>(LevelPart::of(draft.scenario, level).scenario,
                                                PlanPicture::Options{level});
        Box bounds = plan->boundsAt(level == 0 ? start : Moment{});
        bounds.include(draft.scenario.bounds());
        draft.addToScale(
            plan,
            level == 0 ? Moment::atStartOf(LevelPart::of(draft.scenario, level).scenario)
                       : Moment{},
            bounds,
            levels.size() == 1 ? Text::tr("The plan.")
                               : Text::tr("%1.").arg(levelName(level, draft.scenario.settings)));
    }
}

} // namespace

QPageSize ReportSubject::usualPaper() {
    const QLocale::Territory territory = QLocale().territory();
    return QPageSize(territory == QLocale::UnitedStates || territory == QLocale::Canada
                         ? QPageSize::Letter
                         : QPageSize::A4);
}

QByteArray composeReport(const ReportSubject& subject, const Task& task) {
    const Settings& settings = subject.scenario.settings;
    const QString name = !settings.title.isEmpty()     ? settings.title
                         : !subject.fileName.isEmpty() ? subject.fileName
                                                       : Text::tr("Untitled");
    Pages pages(subject.paper, name,
                Text::tr("Muster %1 · seed %2 · %3")
                    .arg(MUSTER_VERSION, QString::number(settings.seed), profileOf(settings)));
    Draft draft(subject, pages);
    analyse(draft, task.part(0, 0.8));
    pages.title(kindOf(draft), name);
    writeProvenance(draft);
    writeSummary(draft);
    pages.contents();
    writePlan(draft);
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
    writeLimits(draft);
    return pages.finish(task.part(0.8, 1));
}

} // namespace muster
