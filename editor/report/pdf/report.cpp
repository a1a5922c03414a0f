#include "editor/report/pdf/report.h"

#include "core/model/schema.h"
#include "core/sample_text.h"
#include "core/simulation/verdict.h"
#include "editor/report/pdf/chapters.h"
#include "editor/system_view.h"
#include "editor/text/study_text.h"

#include <QDate>

namespace muster {
namespace {

using Tone = Pages::Tone;

QString profileOf(const Settings& settings) {
    return Text::tr(Settings::profiles.at(static_cast<std::size_t>(settings.crowdProfile)).label);
}

void writeProvenance(const Draft& draft, const FrontPage& front) {
    const Settings& settings = draft.scenario.settings;
    Table facts;
    for (const Field<Settings>& field : fieldsOf<Settings>()) {
        if (std::string_view(field.key).starts_with("case_") &&
            field.get(settings) != FieldValue(QString())) {
            facts.push_back({Text::tr(field.label), std::get<QString>(field.get(settings))});
        }
    }
    facts.push_back({Text::tr("Date"), QDate::currentDate().toString(Qt::ISODate)});
    facts.push_back({Text::tr("Program"), QStringLiteral("Muster " MUSTER_VERSION)});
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
    draft.pages.facts(facts + front.provenance);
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

void writeSummary(const Draft& draft, const FrontPage& front) {
    Pages& pages = draft.pages;
    pages.section(Text::tr("Summary"));
    if (draft.subject.study) {
        summariseStudy(draft, *draft.subject.study);
        pages.subsection(Text::tr("The run shown, with seed %1").arg(draft.scenario.settings.seed));
        pages.bullets(QStringList{front.verdict} + front.points);
        return;
    }
    pages.callout(front.headline.isEmpty() ? front.verdict : front.headline,
                  front.isBad ? Tone::Bad : Tone::Neutral);
    QStringList points = front.ofHeadline + front.points;
    if (front.isByChance) {
        points << Text::tr("This is one run; another seed gives a different result. Base a design "
                           "on a study of many runs.");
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
    std::vector<std::unique_ptr<Chapter>> chapters;
    for (const SystemView* view : systemViews()) {
        chapters.push_back(view->chapter());
    }
    const auto forEachChapter = [&](double from, double to, const auto& work) {
        const double each = (to - from) / static_cast<double>(chapters.size());
        for (const auto& chapter : chapters) {
            work(*chapter, task.part(from, from + each));
            from += each;
        }
    };
    forEachChapter(
        0, 0.3, [&subject](Chapter& chapter, const Task& part) { chapter.prepare(subject, part); });
    const Settings& settings = subject.scenario.settings;
    const QString name = !settings.title.isEmpty()     ? shownText(settings.title)
                         : !subject.fileName.isEmpty() ? subject.fileName
                                                       : Text::tr("Untitled");
    Pages pages(subject.paper, name,
                Text::tr("Muster %1 · seed %2 · %3")
                    .arg(MUSTER_VERSION, QString::number(settings.seed), profileOf(settings)));
    SnapshotReader snapshots(subject.recording);
    MapMaker maps(subject.recording, subject.threshold);
    const Draft draft(subject, pages, snapshots, maps);
    forEachChapter(0.3, 0.8,
                   [&draft](Chapter& chapter, const Task& part) { chapter.open(draft, part); });
    FrontPage front{.verdict = verdictOn(draft.recording)};
    for (const auto& chapter : chapters) {
        chapter->addTo(front);
    }
    pages.title(front.kind.isEmpty() ? Text::tr("Report") : front.kind, name);
    writeProvenance(draft, front);
    writeSummary(draft, front);
    pages.contents();
    pages.section(Text::tr("Plan"));
    addPlans(draft, draft.scenario);
    writeInputs(draft, chapters, {task.stop});
    if (subject.study) {
        writeStudy(draft, *subject.study);
    }
    for (const auto& chapter : chapters) {
        chapter->write({task.stop});
    }
    pages.section(Text::tr("The model and its limits"));
    pages.paragraph(
        Text::tr("These results come from a model, and are only as good as its inputs. Anyone can "
                 "check them: the same scenario, seed and version give the same run. \"muster "
                 "verify\" runs the published test cases, and Muster's manual gives the models, "
                 "their sources and their measured errors."));
    for (const auto& chapter : chapters) {
        chapter->writeLimits();
    }
    return pages.finish(task.part(0.8, 1));
}

} // namespace muster
