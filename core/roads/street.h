#pragma once

#include "core/model/kinds/stop_line.h"
#include "core/model/problem.h"
#include "core/roads/road_network.h"

namespace muster {

enum class Light : std::uint8_t { Green, Amber, Red };

/// When one phase of a signal plan is green.
struct SignalTiming {
    double cycle = 1;
    /// How far into its own green it is at time 0.
    double lead = 0;
    double green = 0;
    double amber = 0;
    /// An index into `Street::plans`.
    std::uint32_t plan = 0;

    [[nodiscard]] Light lightAt(double time) const {
        const double into = std::fmod(time + lead, cycle);
        return into < green ? Light::Green : into < green + amber ? Light::Amber : Light::Red;
    }
};

/// A plan that responds to traffic skips or repeats parts of its cycle.
struct SignalClock {
    double time = 0;
    /// By plan: how far it is ahead. Those that are missing are on time.
    std::vector<double> shifts{};

    [[nodiscard]] Light lightOf(const SignalTiming& signal, double ago = 0) const {
        return signal.lightAt(time - ago + (signal.plan < shifts.size() ? shifts[signal.plan] : 0));
    }
    void setShift(std::uint32_t plan, double shift) {
        shifts.resize(std::max<std::size_t>(shifts.size(), plan + 1));
        shifts[plan] = shift;
    }
};

/// A stop line belongs to a junction that is no farther ahead than this.
constexpr double farthestLine = 30;

struct ControlLine {
    std::uint32_t element = 0;
    Segment ends;
    Control control = Control::GiveWay;
    /// The way that the traffic goes that it holds; zero if it holds both ways.
    Vec2 facing;
    SignalTiming signal;
};

struct Crosswalk {
    std::uint32_t element = 0;
    /// Its length runs across the road.
    OrientedBox area;
    std::optional<SignalTiming> signal;

    [[nodiscard]] Segment middle() const {
        return {area.toWorld({-area.half.x, 0}), area.toWorld({area.half.x, 0})};
    }
};

/// Where a traffic source's vehicles come in.
struct Inlet {
    std::uint32_t element = 0;
    /// From the kerb inwards. Empty if it is on no lane.
    std::vector<Pose> lanes{};
    double speedLimit = 0;
};

/// A signal plan with the times that apply, and the signals that follow it.
struct TimedPlan {
    struct Phase {
        double green = 0, amber = 0, allRed = 0;
        /// Indices into the street's lists.
        std::vector<std::uint32_t> lines{}, crosswalks{};
    };

    std::uint32_t element = 0;
    std::vector<Phase> phases{};
    /// The greens are worked out from the flows, and are not those of its table.
    bool followsFlows = false;

    /// As the table of a `SignalPlan` has them.
    [[nodiscard]] Rows rows() const;
    [[nodiscard]] double cycle() const;
};

/// A scenario's roads and what controls them, in the scenario's own coordinates.
struct Street {
    RoadNetwork network;
    std::vector<ControlLine> lines;
    std::vector<Crosswalk> crosswalks;
    std::vector<Inlet> inlets;
    std::vector<TimedPlan> plans;
    /// Of the lines and the crosswalks, by the same indices.
    BoxGrid lineGrid, crosswalkGrid;
    /// Too many junctions, and signals without a phase.
    std::vector<Problem> problems;

    static Street of(const Scenario& scenario);

    /// Null if that element is no signal plan.
    [[nodiscard]] const TimedPlan* planOf(std::uint32_t element) const;
};

} // namespace muster
