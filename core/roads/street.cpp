#include "core/roads/street.h"

#include "core/error.h"
#include "core/model/kinds/signal_plan.h"
#include "core/model/kinds/traffic_source.h"
#include "core/model/kinds/zebra.h"
#include "core/model/names.h"
#include "core/roads/signal_timing.h"

namespace muster {
namespace {

constexpr double cellWidth = 50;

class SignalPlans {
public:
    SignalPlans(const Scenario& scenario, Street& street)
        : scenario_(scenario), plans_(street.plans), problems_(street.problems) {
        for (const std::uint32_t index : scenario.indicesOf<SignalPlan>()) {
            TimedPlan& plan = plans_.emplace_back(TimedPlan{index});
            for (const std::vector<double>& row :
                 scenario.elements[index].as<SignalPlan>()->phases) {
                plan.phases.push_back(
                    {row[SignalPlan::Green], row[SignalPlan::Amber], row[SignalPlan::AllRed]});
            }
        }
    }

    /// Of the plan that is nearest to a signal. Null, with a problem noted, if there is none.
    TimedPlan::Phase* phaseFor(std::uint32_t element, int phase) {
        const Vec2 place = scenario_.elements[element].ends().at(0.5);
        const auto nearest = std::ranges::min_element(plans_, {}, [&](const TimedPlan& plan) {
            return squaredLength(scenario_.elements[plan.element].points.front() - place);
        });
        if (nearest == plans_.end()) {
            complain(element, Text::tr("\"%1\" is a signal, but there is no signal plan. Add one "
                                       "with the Signals tool.")
                                  .arg(nameOf(element)));
            return nullptr;
        }
        if (phase > std::ssize(nearest->phases)) {
            complain(
                element,
                Text::tr(
                    "\"%1\" never turns green: it is set to phase %2, which \"%3\" does not have.")
                    .arg(nameOf(element), QString::number(phase), nameOf(nearest->element)));
            return nullptr;
        }
        return &nearest->phases[static_cast<std::size_t>(phase - 1)];
    }

private:
    QString nameOf(std::uint32_t element) {
        if (names_.isEmpty()) {
            names_ = elementNames(scenario_);
        }
        return names_[element];
    }

    void complain(std::uint32_t element, const QString& message) {
        problems_.push_back({Problem::Severity::Blocking, "invalid_street_fitting", message,
                             element, scenario_.elements[element].ends().at(0.5)});
    }

    const Scenario& scenario_;
    std::vector<TimedPlan>& plans_;
    std::vector<Problem>& problems_;
    QStringList names_;
};

/// The one way that lanes cross the line; if they cross both ways, the way to a junction nearby.
Vec2 facingOf(const Segment& line, const RoadNetwork& network) {

    const Vec2 normal = leftOf(line.direction());
    std::array<double, 2> toJunction{Box::far, Box::far};
    std::array<bool, 2> crossed{};
    for (const std::uint32_t index : network.laneGrid.overlapping(Box::around({line.a, line.b}))) {
        const Lane& lane = network.lanes[index];
        for (const double along : lane.line.slice(-1, lane.line.length() + 1).crossingsOf(line)) {
            const std::size_t side = dot(lane.line.directionAt(along - 1), normal) > 0 ? 0 : 1;
            crossed.at(side) = true;
            if (network.junctionAfter(lane.leg)) {
                toJunction.at(side) = std::min(toJunction.at(side), lane.line.length() - along);
            }
        }
    }
    if (crossed[0] != crossed[1]) {
        return crossed[0] ? normal : normal * -1;
    }
    return std::min(toJunction[0], toJunction[1]) > farthestLine ? Vec2{}
           : toJunction[0] < toJunction[1]                       ? normal
                                                                 : normal * -1;
}

Inlet inletOf(std::uint32_t element, Vec2 point, const RoadNetwork& network) {
    Inlet inlet{element};
    if (const std::optional<LanePlace> place = network.laneAt(point)) {
        const Leg leg = network.lanes[place->lane].leg;
        inlet.speedLimit = network.links[leg.link].road.speedLimit;
        for (int number = 0; number < network.laneCount(leg); ++number) {
            const Polyline& line = network.lanes[network.laneOf(leg, number)].line;
            const double along = std::clamp(line.footOf(point).along, 0.0, line.length());
            inlet.lanes.push_back({line.at(along), line.directionAt(along)});
        }
    }
    return inlet;
}

void setSignalTimings(Street& street, const TimedPlan& plan, double offset) {
    const double cycle = plan.cycle();
    double start = 0;
    for (const TimedPlan::Phase& phase : plan.phases) {
        const SignalTiming timing{cycle, offset + cycle - start, phase.green, phase.amber,
                                  static_cast<std::uint32_t>(&plan - street.plans.data())};
        for (const std::uint32_t line : phase.lines) {
            street.lines[line].signal = timing;
        }
        for (const std::uint32_t crosswalk : phase.crosswalks) {
            street.crosswalks[crosswalk].signal = timing;
        }
        start += phase.green + phase.amber + phase.allRed;
    }
}

/// Of each phase, one signal whose traffic runs square across that of another.
void warnOfCrossingGreens(Street& street, const Scenario& scenario, const TimedPlan::Phase& phase) {
    constexpr double cosineOfSquare = 0.26;
    const auto wayOver = [](const ControlLine& line) {
        return Polyline({line.ends.at(0.5), line.ends.at(0.5) + line.facing * farthestLine});
    };
    for (const std::uint32_t index : phase.lines) {
        const ControlLine& line = street.lines[index];
        for (const std::uint32_t near :
             street.lineGrid.overlapping(Box::around({line.ends.a}).grown(2 * farthestLine))) {
            const ControlLine& other = street.lines[near];
            if (std::ranges::binary_search(phase.lines, near) && line.facing != Vec2{} &&
                other.facing != Vec2{} &&
                std::abs(dot(line.facing, other.facing)) < cosineOfSquare &&
                !wayOver(line)
                     .crossingsOf({other.ends.at(0.5), wayOver(other).points().back()})
                     .empty()) {
                const QStringList names = elementNames(scenario);
                street.problems.push_back(
                    {Problem::Severity::Warning, "conflicting_greens",
                     Text::tr("\"%1\" and \"%2\" are green together, although their traffic "
                              "crosses. Give one of them another phase.")
                         .arg(names[line.element], names[other.element]),
                     line.element, line.ends.at(0.5)});
                return;
            }
        }
    }
}

void addLinesAndCrosswalks(Street& street, const Scenario& scenario) {
    SignalPlans plans(scenario, street);
    std::vector<Box> bounds;
    for (const std::uint32_t index : scenario.indicesOf<StopLine>()) {
        const Element& element = scenario.elements[index];
        const StopLine& line = *element.as<StopLine>();
        if (auto* phase =
                line.control == Control::Signal ? plans.phaseFor(index, line.phase) : nullptr) {
            phase->lines.push_back(static_cast<std::uint32_t>(street.lines.size()));
        }
        street.lines.push_back(
            {index, element.ends(), line.control, facingOf(element.ends(), street.network), {}});
        bounds.push_back(element.bounds());
    }
    street.lineGrid = BoxGrid(std::exchange(bounds, {}), cellWidth);
    for (const std::uint32_t index : scenario.indicesOf<Zebra>()) {
        const Element& element = scenario.elements[index];
        const int number = element.as<Zebra>()->phase;
        if (auto* phase = number > 0 ? plans.phaseFor(index, number) : nullptr) {
            phase->crosswalks.push_back(static_cast<std::uint32_t>(street.crosswalks.size()));
        }
        street.crosswalks.push_back({index, element.footprint(),
                                     number > 0 ? std::optional(SignalTiming{}) : std::nullopt});
        bounds.push_back(element.bounds());
    }
    street.crosswalkGrid = BoxGrid(std::move(bounds), cellWidth);
}

} // namespace

Rows TimedPlan::rows() const {
    Rows table;
    table.reserve(phases.size());
    for (const Phase& phase : phases) {
        table.push_back({phase.green, phase.amber, phase.allRed});
    }
    return table;
}

double TimedPlan::cycle() const {
    double seconds = 0;
    for (const Phase& phase : phases) {
        seconds += phase.green + phase.amber + phase.allRed;
    }
    return seconds;
}

const TimedPlan* Street::planOf(std::uint32_t element) const {
    const auto found = std::ranges::find(plans, element, &TimedPlan::element);
    return found == plans.end() ? nullptr : &*found;
}

Street Street::of(const Scenario& scenario) {
    Street street;
    // `checkModel` names these.
    if (scenario.bounds().longerSide() > limits::extent ||
        scenario.indicesOf<SignalPlan>().size() > limits::signalPlans ||
        scenario.indicesOf<Road>().size() > limits::roads) {
        return street;
    }
    try {
        street.network = RoadNetwork::of(scenario);
    } catch (const InputError& error) {
        street.problems.push_back({Problem::Severity::Blocking, "invalid_roads", error.message()});
    }
    for (const std::uint32_t index : street.network.strayConnections) {
        street.problems.push_back({Problem::Severity::Warning, "stray_connection",
                                   Text::tr("A connection does not lead from one lane through a "
                                            "junction to another, so it has no effect."),
                                   index, scenario.elements[index].ends().at(0.5)});
    }
    addLinesAndCrosswalks(street, scenario);
    for (const std::uint32_t index : scenario.indicesOf<TrafficSource>()) {
        street.inlets.push_back(
            inletOf(index, scenario.elements[index].points.front(), street.network));
    }
    timeByFlows(street, scenario);
    for (const TimedPlan& plan : street.plans) {
        setSignalTimings(street, plan, scenario.elements[plan.element].as<SignalPlan>()->offset);
        for (const TimedPlan::Phase& phase : plan.phases) {
            warnOfCrossingGreens(street, scenario, phase);
        }
    }
    return street;
}

} // namespace muster
