#include "core/roads/street.h"

#include "core/error.h"
#include "core/model/kinds/signal_plan.h"
#include "core/model/kinds/traffic_source.h"
#include "core/model/kinds/zebra.h"
#include "core/model/names.h"

namespace muster {
namespace {

constexpr double cellWidth = 50;

class SignalPlans {
public:
    SignalPlans(const Scenario& scenario, std::vector<Problem>& problems)
        : scenario_(scenario), plans_(scenario.indicesOf<SignalPlan>()), problems_(problems) {}

    SignalTiming timingFor(std::uint32_t element, int phase) {
        const Vec2 place = scenario_.elements[element].ends().at(0.5);
        const auto nearest = std::ranges::min_element(plans_, {}, [&](std::uint32_t plan) {
            return squaredLength(scenario_.elements[plan].points.front() - place);
        });
        if (nearest == plans_.end()) {
            complain(element, Text::tr("\"%1\" is a signal, but there is no signal plan. Add one "
                                       "with the Signals tool.")
                                  .arg(nameOf(element)));
            return {};
        }
        const SignalPlan& plan = *scenario_.elements[*nearest].as<SignalPlan>();
        if (phase > std::ssize(plan.phases)) {
            complain(element, Text::tr("\"%1\" is green in phase %2, which \"%3\" does not have.")
                                  .arg(nameOf(element), QString::number(phase), nameOf(*nearest)));
            return {};
        }
        SignalTiming timing{0};
        double start = 0;
        for (const std::vector<double>& row : plan.phases) {
            if (--phase == 0) {
                start = timing.cycle;
                timing.green = row[SignalPlan::Green];
                timing.amber = row[SignalPlan::Amber];
            }
            timing.cycle +=
                row[SignalPlan::Green] + row[SignalPlan::Amber] + row[SignalPlan::AllRed];
        }
        timing.lead = plan.offset + timing.cycle - start;
        return timing;
    }

private:
    QString nameOf(std::uint32_t element) {
        if (names_.isEmpty()) {
            names_ = elementNames(scenario_);
        }
        return names_[element];
    }

    void complain(std::uint32_t element, const QString& message) {
        problems_.push_back({Problem::Severity::Blocking, message, element,
                             scenario_.elements[element].ends().at(0.5)});
    }

    const Scenario& scenario_;
    std::vector<std::uint32_t> plans_;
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

} // namespace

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
        street.problems.push_back({Problem::Severity::Blocking, error.message()});
    }
    for (const std::uint32_t index : street.network.strayConnections) {
        street.problems.push_back({Problem::Severity::Warning,
                                   Text::tr("A connection does not lead from one lane through a "
                                            "junction to another, so it has no effect."),
                                   index, scenario.elements[index].ends().at(0.5)});
    }
    SignalPlans plans(scenario, street.problems);
    std::vector<Box> bounds;
    for (const std::uint32_t index : scenario.indicesOf<StopLine>()) {
        const Element& element = scenario.elements[index];
        const StopLine& line = *element.as<StopLine>();
        street.lines.push_back({index, element.ends(), line.control,
                                facingOf(element.ends(), street.network),
                                line.control == Control::Signal ? plans.timingFor(index, line.phase)
                                                                : SignalTiming{}});
        bounds.push_back(element.bounds());
    }
    street.lineGrid = BoxGrid(std::exchange(bounds, {}), cellWidth);
    for (const std::uint32_t index : scenario.indicesOf<Zebra>()) {
        const Element& element = scenario.elements[index];
        const int phase = element.as<Zebra>()->phase;
        street.crosswalks.push_back(
            {index, element.footprint(),
             phase > 0 ? std::optional(plans.timingFor(index, phase)) : std::nullopt});
        bounds.push_back(element.bounds());
    }
    street.crosswalkGrid = BoxGrid(std::move(bounds), cellWidth);
    for (const std::uint32_t index : scenario.indicesOf<TrafficSource>()) {
        street.inlets.push_back(
            inletOf(index, scenario.elements[index].points.front(), street.network));
    }
    return street;
}

} // namespace muster
