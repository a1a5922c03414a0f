#include "editor/report/pdf/crash_pages.h"

#include "core/simulation/run.h"
#include "core/verification/staged_cases.h"
#include "editor/report/pdf/input_tables.h"
#include "editor/text/traffic_text.h"

namespace muster {
namespace {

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
                       Text::tr("The acceleration pulse of the first impact, at each vehicle's "
                                "centre of gravity."));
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
                    ? vehicle.mark.bounds().grown(1.5)
                    : Box{});
        }
        if (time >= 0) {
            draft.addView(snapshot, text.arg(inSeconds(time, 3)), bounds);
        }
    }
}

/// For each party of the first impact, how far it still had to go.
Graph timeDistanceOf(const Recording& recording, const Impact& impact) {
    constexpr double longest = 5;
    const Parties parties(recording);
    Graph graph{Text::tr("Time from the impact, s"),
                inputs::withUnit(Text::tr("Distance to the impact"), "m")};
    const double factor = ShownUnit::of("m").factor;
    for (const Party party : impact.parties) {
        Curve curve{parties.nameOf(party),
                    party.type == Party::Type::Vehicle ? vehicleColour(party.index)
                                                       : QColor(Qt::black),
                    {}};
        if (party.type == Party::Type::Vehicle) {
            std::vector<VehicleSample> track =
                samplesOf(recording, std::array{party.index}).front();
            std::erase_if(track, [&](const VehicleSample& each) {
                return each.time() < impact.time - longest || each.time() > impact.time;
            });
            for (const VehicleSample& each : track) {
                const double last =
                    length(track.back().velocity) * (impact.time - track.back().time());
                curve.points.push_back({each.time() - impact.time,
                                        factor * (track.back().travelled + last - each.travelled)});
            }
        } else if (party.type == Party::Type::Person) {
            FrameReader reader(
                std::shared_ptr<const Recording>(std::shared_ptr<void>(), &recording));
            for (int frame = static_cast<int>(std::max(0.0, impact.time - longest) / frameTime);
                 frame * frameTime < impact.time; ++frame) {
                const std::vector<PersonState> people = reader.peopleAt(frame * frameTime);
                if (const auto person =
                        std::ranges::find(people, party.index, &PersonState::person);
                    person != people.end()) {
                    curve.points.push_back({frame * frameTime - impact.time,
                                            factor * distance(person->position, impact.place)});
                }
            }
        }
        if (!curve.points.isEmpty()) {
            curve.points.push_back({0, 0});
            graph.series.push_back({std::move(curve)});
        }
    }
    return graph;
}

void writeTimeDistance(const TrafficDraft& draft, const Impact& first, const Task& task) {
    constexpr double shortestApproach = 0.3;
    if (!draft.avoidability || !draft.avoidability->isReconstructed) {
        if (first.time > shortestApproach) {
            draft.addGraph(timeDistanceOf(draft.recording, first),
                           Text::tr("Time-distance diagram: each party's remaining distance to the "
                                    "point of impact."));
        }
        return;
    }
    Recording approach(draft.avoidability->scenario);
    run(approach, {.threads = 1}, {task.stop});
    task.throwIfCancelled();
    const Impact impact = TrafficSummary::of(approach).impacts.front();
    Graph graph = timeDistanceOf(approach, impact);
    for (const Avoidability::Case& each : draft.avoidability->cases) {
        if (each.seesDanger && each.reaction) {
            graph.rules.push_back({Text::tr("%1 sees the danger").arg(each.name), Qt::darkGray,
                                   each.moment - impact.time, Qt::DotLine});
            graph.rules.push_back({Text::tr("%1 brakes").arg(each.name), Qt::darkGray,
                                   each.reaction->actual - impact.time, Qt::DashLine});
        }
    }
    draft.addGraph(graph, Text::tr("Time-distance diagram: each party's remaining distance to the "
                                   "point of impact, at the best-fit speeds."));
}

} // namespace

void writeCrash(TrafficDraft& draft, const Task& task) {
    const Crash crash = crashOf(draft, task);
    const Parties parties(draft.recording);
    draft.pages.section(draft.hasSources ? Text::tr("The most severe crash of that run")
                                         : Text::tr("The crash"));
    writeDiagram(draft, crash);
    for (const Impact& impact : crash.impacts) {
        draft.pages.subsection(Text::tr("Impact at %1: %2")
                                   .arg(inSeconds(impact.time, 3), headlineOf(impact, parties)));
        draft.pages.table(tableOf(impact, parties), 3);
    }
    writeTimeDistance(draft, crash.impacts.front(), task);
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
    draft.pages.subsection(Text::tr("Final positions"));
    draft.pages.table(ends);
    if (const QStringList remarks = remarksOnEnds(draft.traffic); !remarks.isEmpty()) {
        draft.pages.bullets(remarks);
    }
}

void writeMeasuredErrors(const TrafficDraft& draft) {
    Table table{{Text::tr("Staged crash"), Text::tr("Expected"), Text::tr("Measured")}};
    for (const auto check : {crashes::againstRicsac, crashes::againstRunOuts,
                             crashes::againstSmallOverlaps, crashes::againstSideBarriers}) {
        for (const Finding& finding : check()) {
            const QString figure = localNumber(finding.measured, 2);
            table.push_back(
                {finding.name, finding.expected,
                 finding.passed ? figure : Text::tr("%1, out of tolerance").arg(figure)});
        }
    }
    draft.pages.subsection(Text::tr("Errors measured on real tests"));
    draft.pages.paragraph(
        Text::tr("Muster simulated these staged crashes for this report. The model's constants "
                 "were fitted to all of them except those marked \"not fitted\"."));
    draft.pages.table(table, 1);
    if (draft.reconstruction) {
        draft.pages.paragraph(
            Text::tr("Reconstructed from their rest positions and crush, the speeds of five RICSAC "
                     "tests are off by %1 % on average, and by %2 % at worst.")
                .arg(localNumber(crashes::meanErrorOfReconstruction, 0),
                     localNumber(crashes::worstErrorOfReconstruction, 0)));
    }
}

} // namespace muster
