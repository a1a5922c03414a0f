#include "core/model/kinds/rest_position.h"
#include "core/simulation/run.h"
#include "core/simulation/verdict.h"
#include "editor/report/pdf/chapters.h"
#include "editor/report/pdf/input_tables.h"
#include "editor/style/numbers.h"
#include "editor/style/units.h"
#include "editor/text/traffic_text.h"

namespace muster {
namespace {

struct TrafficDraft : Draft {
    TrafficSummary traffic;
    bool hasSources = false;
    std::optional<Reconstruction> reconstruction{};
    /// Why there is no reconstruction of the evidence.
    QString objection{};
    std::optional<Avoidability> avoidability{};
};

/// The vehicles of the impacts that are told in full, and the run around those.
struct Crash {
    std::vector<Impact> impacts;
    std::vector<std::uint32_t> vehicles{};
    std::vector<std::vector<VehicleSample>> tracks{};
    /// From before the first impact until they are at rest.
    TimeRange range{};
};

Crash crashOf(const TrafficDraft& draft, const Task& task) {
    constexpr std::size_t mostImpacts = 4;
    constexpr double approach = 4;
    const std::vector<Impact>& all = draft.traffic.impacts;
    const Impact hardest = std::ranges::max(all, {}, [](const Impact& impact) {
        return std::max(length(impact.effects[0].deltaV), length(impact.effects[1].deltaV));
    });
    Crash crash;
    for (const Impact& impact : all) {
        const bool belongs =
            !draft.hasSources ||
            std::ranges::find_first_of(impact.parties, hardest.parties) != impact.parties.end();
        if (belongs && crash.impacts.size() < mostImpacts) {
            crash.impacts.push_back(impact);
            for (const Party party : impact.parties) {
                if (party.type == Party::Type::Vehicle &&
                    std::ranges::count(crash.vehicles, party.index) == 0) {
                    crash.vehicles.push_back(party.index);
                }
            }
        }
    }
    crash.tracks = samplesOf(draft.recording, crash.vehicles, task);
    crash.range = {std::max(0.0, crash.impacts.front().time - approach),
                   crash.impacts.back().time + crash.impacts.back().duration};
    for (const std::vector<VehicleSample>& track : crash.tracks) {
        const auto rest = std::ranges::find_if(track, [&](const VehicleSample& sample) {
            return sample.time() > crash.range.to && length(sample.velocity) < 0.02;
        });
        crash.range.to =
            std::max(crash.range.to, (rest != track.end() ? *rest : track.back()).time());
    }
    return crash;
}

Table tableOf(const Impact& impact, const Parties& parties) {
    Table table{{QString()}};
    for (std::size_t side = 0; side < impact.parties.size(); ++side) {
        const auto figures = figuresOf(impact, side, parties);
        if (figures.isEmpty()) {
            continue;
        }
        for (QStringList& row : table) {
            row << (&row == table.data() ? parties.nameOf(impact.parties[side]) : noFigure());
        }
        for (const auto& [label, value] : figures) {
            auto row = std::ranges::find(table, label,
                                         [](const QStringList& cells) { return cells.front(); });
            row = row != table.end()
                      ? row
                      : table.insert(table.end(), QStringList{label} << QStringList(
                                                      table.front().size() - 1, noFigure()));
            row->back() = value;
        }
    }
    return table;
}

void writeDiagram(TrafficDraft& draft, const Crash& crash) {
    const Vec2 origin = draft.recording.origin();
    const double time = crash.impacts.front().time;
    Snapshot rest = draft.snapshots.at(crash.range.to, ColourBy::Plain);
    Box bounds = Box{crash.impacts.front().place, crash.impacts.front().place}.grown(
        6 + crash.impacts.front().throwDistance);
    for (const TrafficSnapshot::Entry& vehicle :
         draft.snapshots.at(time, ColourBy::Plain).traffic.vehicles) {
        if (std::ranges::count(crash.vehicles, vehicle.vehicle) > 0) {
            rest.ghosts.push_back(vehicle.mark);
        }
    }
    for (std::size_t i = 0; i < crash.vehicles.size(); ++i) {
        Points line;
        for (const VehicleSample& sample : crash.tracks[i]) {
            if (sample.time() >= time - 1 && sample.time() <= crash.range.to) {
                line.push_back(sample.position + origin);
            }
        }
        bounds.include(Box::around(line).grown(
            VehicleSpec::of(vehicleOf(draft.recording, crash.vehicles[i])).length / 2 + 1));
        rest.trails.emplace_back(std::move(line), vehicleColour(crash.vehicles[i]));
    }
    draft.addToScale(draft.picture, rest, bounds,
                     Text::tr("The vehicles at the first impact (pale) and at rest, with their "
                              "paths from a second before it, and their tyre marks."));
}

void writeCharts(const TrafficDraft& draft, const Crash& crash) {
    const Parties parties(draft.recording);
    const Impact& first = crash.impacts.front();
    const auto graphOf = [&](const QString& title, SampleFigure figure, TimeRange range) {
        Graph graph{Text::tr("Time, s"), title};
        for (std::size_t i = 0; i < crash.vehicles.size(); ++i) {
            QList<QPointF> points = curveOf(crash.tracks[i], timeOf, figure, range);
            points.removeIf([range](QPointF point) { return !range.contains(point.x()); });
            graph.series.push_back({{parties.nameOf({Party::Type::Vehicle, crash.vehicles[i]}),
                                     vehicleColour(crash.vehicles[i]), points}});
        }
        return graph;
    };
    draft.addGraph(
        graphOf(Text::tr("Speed, %1").arg(ShownUnit::of("km/h").label), speedOf, crash.range),
        Text::tr("Speed, from before the impact to rest."));
    if (!first.strikesPerson()) {
        draft.addGraph(graphOf(Text::tr("Acceleration, g"), accelerationOf,
                               {first.time - 0.02, first.time + first.duration + 0.05}),
                       Text::tr("The pulse of the first impact, at each centre of gravity."));
    }
}

void writeMoments(TrafficDraft& draft, const Crash& crash) {
    const Impact& first = crash.impacts.front();
    draft.pages.subsection(Text::tr("Key moments"));
    const std::array<std::pair<double, QString>, 3> moments{
        {{first.time - 1, Text::tr("A second before the impact, at %1.")},
         {first.time, Text::tr("First contact, at %1.")},
         first.strikesPerson()
             ? std::pair(crash.range.to, Text::tr("At rest, at %1."))
             : std::pair(first.time + first.duration, Text::tr("The end of the impact, at %1."))}};
    for (const auto& [time, text] : moments) {
        const Snapshot snapshot = draft.snapshots.at(std::max(0.0, time), ColourBy::Plain);
        Box bounds =
            Box{first.place, first.place}.grown(time > first.time ? 4 + first.throwDistance : 4);
        for (const TrafficSnapshot::Entry& vehicle : snapshot.traffic.vehicles) {
            bounds.include(
                std::ranges::count(first.parties, Party{Party::Type::Vehicle, vehicle.vehicle}) > 0
                    ? vehicle.mark.outline().bounds().grown(1.5)
                    : Box{});
        }
        if (time >= 0) {
            draft.addView(snapshot, text.arg(inSeconds(time, 3)), bounds);
        }
    }
}

void writeCrash(TrafficDraft& draft, const Task& task) {
    const Crash crash = crashOf(draft, task);
    const Parties parties(draft.recording);
    draft.pages.section(draft.hasSources ? Text::tr("The hardest crash of that run")
                                         : Text::tr("The crash"));
    writeDiagram(draft, crash);
    for (const Impact& impact : crash.impacts) {
        draft.pages.subsection(Text::tr("Impact at %1: %2")
                                   .arg(inSeconds(impact.time, 3), headlineOf(impact, parties)));
        draft.pages.table(tableOf(impact, parties), 3);
    }
    writeCharts(draft, crash);
    writeMoments(draft, crash);
    const ShownUnit metres = ShownUnit::of("m");
    Table ends{{Text::tr("Vehicle"), Text::tr("x, %1").arg(metres.label),
                Text::tr("y, %1").arg(metres.label), Text::tr("Heading, °"), Text::tr("Speed")}};
    for (const std::uint32_t vehicle : crash.vehicles) {
        const VehicleSummary& summary = draft.traffic.vehicles[vehicle];
        ends.push_back({summary.name, metres.figure(summary.end.position.x, 2),
                        metres.figure(summary.end.position.y, 2),
                        localNumber(summary.end.heading(), 1),
                        shownVehicleSpeed(length(summary.end.velocity))});
    }
    draft.pages.subsection(Text::tr("Where they end"));
    draft.pages.table(ends);
}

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
            if (subject.scenario.has<RestPosition>()) {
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
                    Avoidability::of(draft.recording.scenario(), {}, draft.subject.threads, task);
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
        const Settings& settings = draft_->scenario.settings;
        if (draft.scenario.hasTraffic()) {
            facts.push_back({Text::tr("Weather"),
                             Text::tr("%1, tyre grip %2")
                                 .arg(inputs::choiceOf(Settings::weathers, settings.weather),
                                      localNumber(settings.grip()))});
            facts.push_back({Text::tr("Traffic keeps"),
                             inputs::choiceOf(Settings::sides, settings.trafficSide)});
        }
    }

    void writeInputs() const override {
        inputs::writeStreet(*draft_, !draft_->traffic.impacts.empty());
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
            {Text::tr("Vehicles are rigid bodies on four tyres, in a shell that crushes. "
                      "Delta-V is off by 11 % on average in the ten RICSAC collisions, which "
                      "were also used to calibrate the model."),
             Text::tr("The ground is flat. Nothing rolls over, rides up or breaks away, and "
                      "poles and barriers never give."),
             Text::tr("Unless a vehicle's own figures are entered, its side and rear "
                      "stiffness, and all stiffness of trucks and buses, are estimates."),
             Text::tr("Drivers brake and change lanes, but never swerve or reverse. They allow for "
                      "the weather in braking, but not in their cruising speed."),
             Text::tr("Risks of injury are averages from published curves, and say nothing "
                      "of one person. They understate side impacts.")});
        if (draft.hasSources) {
            pages.bullets(
                {Text::tr(
                     "Rates of conflicts and crashes follow from the drivers that were entered, "
                     "and are not calibrated to any real road. Use them to compare designs, and "
                     "not to forecast crashes."),
                 Text::tr(
                     "A conflict has a time to collision of 1.5 s or less and a post-encroachment "
                     "time under 5 s, as in the FHWA's SSAM. A wreck is cleared away after 20 s."),
                 Text::tr("Delay is the time lost against a free run. The queue is in vehicles, "
                          "and is exceeded for 5 % of the time. The level of service (LOS) goes by "
                          "the delay, with the bounds of the Highway Capacity Manual.")});
        }
        if (draft.reconstruction) {
            pages.bullets(
                {Text::tr("A reconstruction takes the point of impact as it is drawn, with "
                          "no vehicle sliding or spinning before it.")});
        }
    }

private:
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
