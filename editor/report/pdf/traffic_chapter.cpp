
#include "editor/report/pdf/chapters.h"
#include "editor/style/numbers.h"
#include "editor/style/units.h"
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

Crash crashOf(const Draft& draft, const Task& task) {
    constexpr std::size_t mostImpacts = 4;
    constexpr double approach = 4;
    const std::vector<Impact>& all = draft.summary.traffic.impacts;
    const Impact hardest = std::ranges::max(all, {}, [](const Impact& impact) {
        return std::max(length(impact.blows[0].deltaV), length(impact.blows[1].deltaV));
    });
    Crash crash;
    for (const Impact& impact : all) {
        const bool belongs =
            !draft.summary.hasSources ||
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

void writeDiagram(Draft& draft, const Crash& crash) {
    const Vec2 origin = draft.recording.cast()->origin;
    const double time = crash.impacts.front().time;
    Moment rest = draft.moments.at(crash.range.to, ColourBy::Plain);
    Box bounds = Box{crash.impacts.front().place, crash.impacts.front().place}.grown(
        6 + crash.impacts.front().throwDistance);
    for (const TrafficMoment::Entry& vehicle :
         draft.moments.at(time, ColourBy::Plain).traffic.vehicles) {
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
            VehicleSpec::of(draft.recording.vehicle(crash.vehicles[i])).length / 2 + 1));
        rest.trails.emplace_back(std::move(line), vehicleColour(crash.vehicles[i]));
    }
    draft.addToScale(draft.picture, rest, bounds,
                     Text::tr("The vehicles at the first impact (pale) and at rest, with their "
                              "paths from a second before it, and their tyre marks."));
}

void writeCharts(const Draft& draft, const Crash& crash) {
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

void writeMoments(Draft& draft, const Crash& crash) {
    const Impact& first = crash.impacts.front();
    draft.pages.subsection(Text::tr("Key moments"));
    const std::array<std::pair<double, QString>, 3> moments{
        {{first.time - 1, Text::tr("A second before the impact, at %1.")},
         {first.time, Text::tr("First contact, at %1.")},
         first.strikesPerson()
             ? std::pair(crash.range.to, Text::tr("At rest, at %1."))
             : std::pair(first.time + first.duration, Text::tr("The end of the impact, at %1."))}};
    for (const auto& [time, text] : moments) {
        const Moment moment = draft.moments.at(std::max(0.0, time), ColourBy::Plain);
        Box bounds =
            Box{first.place, first.place}.grown(time > first.time ? 4 + first.throwDistance : 4);
        for (const TrafficMoment::Entry& vehicle : moment.traffic.vehicles) {
            bounds.include(
                std::ranges::count(first.parties, Party{Party::Type::Vehicle, vehicle.vehicle}) > 0
                    ? vehicle.mark.outline().bounds().grown(1.5)
                    : Box{});
        }
        if (time >= 0) {
            draft.addView(moment, text.arg(inSeconds(time, 3)), bounds);
        }
    }
}

void writeCrash(Draft& draft, const Task& task) {
    const Crash crash = crashOf(draft, task);
    const Parties parties(draft.recording);
    draft.pages.section(draft.summary.hasSources ? Text::tr("The hardest crash of that run")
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
        const VehicleSummary& summary = draft.summary.traffic.vehicles[vehicle];
        ends.push_back({summary.name, metres.figure(summary.end.position.x, 2),
                        metres.figure(summary.end.position.y, 2),
                        localNumber(summary.end.heading(), 1),
                        shownVehicleSpeed(length(summary.end.velocity))});
    }
    draft.pages.subsection(Text::tr("Where they end"));
    draft.pages.table(ends);
}

void writeIncidents(Draft& draft, const Task& task) {
    const TrafficSummary& traffic = draft.summary.traffic;
    draft.pages.section(Text::tr("Traffic, with seed %1").arg(draft.scenario.settings.seed));
    draft.pages.paragraph(draft.summary.hasNoEvacuation ? draft.summary.verdict()
                                                        : traffic.verdict());
    const Table table = incidentTable(draft.scenario, traffic);
    if (table.size() == 1) {
        return;
    }
    draft.pages.table(table, 2);
    draft.addView({.map = draft.maps.make(MapKind::Conflicts, 0, task)},
                  Text::tr("Where the conflicts and crashes of this run cluster."));
}

} // namespace

void writeTraffic(Draft& draft, const Task& task) {
    if (draft.reconstruction || !draft.objection.isEmpty()) {
        draft.pages.section(Text::tr("Reconstruction"));
        if (draft.reconstruction) {
            draft.addFindings(FindingsText::of(*draft.reconstruction), 1);
        } else {
            draft.pages.callout(draft.objection, Pages::Tone::Bad);
        }
    }
    const TrafficSummary& traffic = draft.summary.traffic;
    if (traffic.impacts.empty() || !traffic.nearMisses.empty()) {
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

} // namespace muster
