#include "core/model/evidence.h"
#include "core/simulation/run.h"
#include "core/simulation/verdict.h"
#include "editor/report/pdf/crash_pages.h"
#include "editor/report/pdf/input_tables.h"
#include "editor/style/numbers.h"
#include "editor/style/units.h"
#include "editor/text/traffic_text.h"

namespace muster {
namespace {

void writeIncidents(TrafficDraft& draft, const Task& task) {
    const TrafficSummary& traffic = draft.traffic;
    draft.pages.section(Text::tr("Traffic, with seed %1").arg(draft.scenario.settings.seed));
    draft.pages.paragraph(!draft.scenario.isEvacuation() ? verdictOn(draft.recording)
                                                         : traffic.verdict());
    if (const Table movements = movementTable(MovementFigures::of(draft.recording));
        draft.hasSources && movements.size() > 1) {
        draft.pages.table(movements, 3);
    }
    if (const Table counters = counterTable(draft.recording); counters.size() > 1) {
        draft.pages.table(counters);
    }
    const Table table = incidentTable(draft.scenario, traffic);
    if (table.size() == 1) {
        return;
    }
    draft.pages.table(table, 2);
    draft.addView({.map = draft.maps.make(MapKind::Conflicts, 0, task)},
                  Text::tr("Where the conflicts and crashes of this run cluster."));
}

void writeTraffic(TrafficDraft& draft, const Task& task) {
    if (draft.reconstruction || !draft.objection.isEmpty()) {
        draft.pages.section(Text::tr("Reconstruction"));
        if (draft.reconstruction) {
            draft.addFindings(FindingsText::of(*draft.reconstruction), 1);
            inputs::writeFittedInputs(draft);
        } else {
            draft.pages.callout(draft.objection, Pages::Tone::Bad);
        }
    }
    const TrafficSummary& traffic = draft.traffic;
    if (traffic.impacts.empty() || !traffic.nearMisses.empty() || draft.hasSources) {
        writeIncidents(draft, task);
    }
    if (!traffic.impacts.empty()) {
        writeCrash(draft, task);
    } else if (const QStringList remarks = remarksOnEnds(traffic); !remarks.isEmpty()) {
        draft.pages.bullets(remarks);
        draft.addView(draft.snapshots.at(draft.recording.duration(), ColourBy::Plain),
                      Text::tr("The vehicles at the end of the run."));
    }
    if (draft.avoidability) {
        draft.pages.section(Text::tr("Avoidability"));
        draft.addFindings(FindingsText::of(*draft.avoidability), 2);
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

QString highestDeltaVOf(const TrafficDraft& draft) {
    std::pair<double, Party> hardest{-1, {}};
    for (const Impact& impact : draft.traffic.impacts) {
        for (std::size_t side = 0; side < impact.parties.size(); ++side) {
            hardest =
                std::max(hardest, {length(impact.effects[side].deltaV), impact.parties[side]});
        }
    }
    return Text::tr("The highest delta-V is that of \"%1\": %2.")
        .arg(Parties(draft.recording).nameOf(hardest.second), shownVehicleSpeed(hardest.first));
}

class TrafficChapter : public Chapter {
public:
    void prepare(ReportSubject& subject, const Task& task) override {
        try {
            if (hasEvidence(subject.scenario)) {
                found_ = Reconstruction::of(subject.scenario, subject.threads, task);
            }
        } catch (const InputError& error) {
            objection_ = error.message();
        }
        showsBestFit_ =
            found_ && found_->verdict != Reconstruction::Verdict::NoFit && !subject.study;
        if (showsBestFit_) {
            takeBestFit(subject, *found_, {task.stop});
        }
    }

    void open(const Draft& common, const Task& task) override {
        TrafficDraft& draft = draft_.emplace(TrafficDraft{
            common, TrafficSummary::of(common.recording),
            !sourcedVehiclesOf(common.recording).empty(), std::move(found_), objection_});
        // It takes a hundred runs, which only a small scene affords.
        constexpr std::size_t fewPeople = 200;
        if (!draft.traffic.impacts.empty() && !draft.hasSources &&
            vehicleElementsOf(draft.recording).size() <= 4 * fewVehicles &&
            walkersOf(draft.recording).size() <= fewPeople) {
            try {
                draft.avoidability =
                    showsBestFit_
                        ? Avoidability::of(*draft.reconstruction, {}, draft.subject.threads, task)
                        : Avoidability::of(draft.recording.scenario(), {}, draft.subject.threads,
                                           task);
            } catch (const InputError&) {
                // The run starts at its crash.
                draft.avoidability.reset();
            }
        }
    }

    void addTo(FrontPage& front) const override {
        const auto& draft = *draft_;
        const std::vector<Impact>& impacts = draft.traffic.impacts;
        const bool isCrash = !draft.hasSources && !impacts.empty();
        if (front.kind.isEmpty() && !draft.traffic.vehicles.empty()) {
            front.kind = isCrash ? Text::tr("Crash report") : Text::tr("Road safety report");
        }
        front.isByChance = front.isByChance || draft.hasSources;
        front.isBad = front.isBad || draft.traffic.gridlock.has_value();
        if (draft.reconstruction) {
            front.headline = FindingsText::of(*draft.reconstruction).headline;
            front.isBad = draft.reconstruction->verdict >= Reconstruction::Verdict::PoorFit;
            front.ofHeadline
                << (showsBestFit_
                        ? Text::tr(
                              "The rest of this report shows the best fit, from the impact on.")
                        : Text::tr("With the speeds as they are entered: %1").arg(front.verdict));
        } else if (isCrash && !draft.scenario.isEvacuation()) {
            front.headline = front.verdict + ' ' + highestDeltaVOf(draft);
        }
        const Parties parties(draft.recording);
        for (const Impact& impact :
             std::span(impacts).first(std::min(impacts.size(), FrontPage::mostListed))) {
            front.points << Text::tr("Impact at %1: %2.")
                                .arg(inSeconds(impact.time, 2), headlineOf(impact, parties));
        }
        if (draft.avoidability) {
            front.points << FindingsText::of(*draft.avoidability).headline;
        }
    }

    void addInputFacts(Table& facts) const override {
        const auto& draft = *draft_;
        const Settings& settings =
            (draft.subject.filed ? *draft.subject.filed : draft.scenario).settings;
        if (draft.scenario.hasTraffic()) {
            facts.push_back({Text::tr("Weather"),
                             Text::tr("%1, tyre grip %2")
                                 .arg(inputs::choiceOf(Settings::weathers, settings.weather),
                                      localNumber(settings.grip()))});
            facts.push_back({Text::tr("Driving side"),
                             inputs::choiceOf(Settings::sides, settings.trafficSide)});
            facts.push_back({Text::tr("Grade"), Text::tr("%1 to the east, %2 to the north")
                                                    .arg(inputs::percent(settings.grade.x),
                                                         inputs::percent(settings.grade.y))});
        }
        if (draft.reconstruction) {
            facts.push_back({Text::tr("Grip ±"), inputs::percent(settings.frictionTolerance)});
        }
    }

    void writeInputs() const override {
        inputs::writeStreet(*draft_);
        if (isOfACrash()) {
            inputs::writeCrashInputs(*draft_);
        }
    }

    void write(const Task& task) override {
        if (!draft_->traffic.vehicles.empty()) {
            writeTraffic(*draft_, task);
        }
    }

    void writeLimits() const override {
        const auto& draft = *draft_;
        Pages& pages = draft_->pages;
        if (draft.traffic.vehicles.empty()) {
            return;
        }
        pages.subsection(Text::tr("Vehicles"));
        pages.bullets(
            {Text::tr(
                 "Vehicles are rigid bodies on tyres, with a crushable shell. Collisions are "
                 "two-dimensional, so there is no override or underride, and no parts break away."),
             Text::tr("Only tyre forces and kerbs can roll a vehicle over. Poles, trees and walls "
                      "never deform."),
             Text::tr("Unless you enter a vehicle's own values, its side and rear stiffnesses are "
                      "estimates, as are all stiffnesses of trucks and buses."),
             Text::tr("Drivers brake and change lanes, but never swerve or reverse. They allow for "
                      "the weather in braking, but not in their cruising speed."),
             Text::tr(
                 "Injury risks are averages from published curves, and do not predict the outcome "
                 "for an individual. Where no curve covers a case, no risk is given.")});
        if (draft.hasSources) {
            pages.bullets(
                {Text::tr("Conflict and crash rates depend on the driver behaviour that was "
                          "entered, and are not calibrated to any real road. Use them to compare "
                          "designs, not to forecast crashes."),
                 Text::tr(
                     "A conflict has a time to collision of 1.5 s or less and a post-encroachment "
                     "time under 5 s, as in the FHWA's SSAM. A wreck is cleared away after 20 s."),
                 Text::tr(
                     "Delay is the time lost compared with free flow. The queue is the length, in "
                     "vehicles, that is exceeded 5 % of the time. The level of service (LOS) is "
                     "based on the delay, with the thresholds of the Highway Capacity Manual.")});
        }
        if (draft.reconstruction) {
            pages.bullets({Text::tr("A reconstruction assumes that the masses are exact, and that "
                                    "no vehicle was sliding or spinning before the impact.")});
        }
        if (isOfACrash()) {
            writeMeasuredErrors(draft);
        }
    }

private:
    [[nodiscard]] bool isOfACrash() const {
        return hasEvidence(draft_->scenario) ||
               (!draft_->hasSources &&
                (!draft_->traffic.impacts.empty() || !remarksOnEnds(draft_->traffic).isEmpty()));
    }

    std::optional<TrafficDraft> draft_;
    std::optional<Reconstruction> found_;
    QString objection_;
    /// The run is that of its best fit.
    bool showsBestFit_ = false;
};

} // namespace

std::unique_ptr<Chapter> trafficChapter() {
    return std::make_unique<TrafficChapter>();
}

} // namespace muster
