#include "core/deck/mooring_gear.h"

namespace muster::deck {

MooringGear::MooringGear(Workings& workings, std::size_t index, int seed)
    : Gear(workings, index), random_(seed, machine_.element, 0) {
    own().settings[Brake] = 1;
    own().stage = Stage::Stowed;
    own().end = machine_.outlet;
    if (details().madeFast && !workings.layout.bollards.empty()) {
        own().stage = Stage::Fast;
        own().end = own().linesman = bollardFor(machine_.outlet);
        own().out = wayToEye();
    }
}

std::optional<Happening> MooringGear::refusalOf(Job job) const {
    if (needsWinch(job) && own().stage > Stage::Flaked) {
        return Happening::AlreadyOut;
    }
    return job == Job::Throw && own().stage == Stage::Stowed ? Happening::NotFlaked
                                                             : Gear::refusalOf(job);
}

double MooringGear::wayToEye() const {
    return distance(machine_.drum(), machine_.outlet) + distance(fairlead(), own().end);
}

Vec3 MooringGear::bollardFor(Vec3 place) const {
    return machine_.bollard.value_or(std::ranges::min(
        workings_->layout.bollards, {}, [place](Vec3 each) { return distance(each, place); }));
}

void MooringGear::flake() {
    enter(Stage::Flaked);
}

void MooringGear::throwLine(Vec3 hand, Vec2 spot) {
    constexpr double speedScatter = 0.03, aimScatter = 2 * radiansPerDegree;
    const Layout& layout = workings_->layout;
    const Prism* quay = layout.quayAt(spot);
    const Vec3 aimed = HeavingLine::aim(
        hand, workings_->state.aboard(
                  layout, raised(spot, quay != nullptr ? quay->top : layout.seaLevel())));
    const double harder = speedScatter * (2 * random_.share() - 1);
    heavingLine_.emplace(hand, rotated(aimed, {0, 0, 1}, aimScatter * (2 * random_.share() - 1)) *
                                   (1 + harder));
    enter(Stage::Thrown, workings_->isWarned ? std::nullopt : std::optional(Happening::Unwarned));
}

void MooringGear::fly() {
    constexpr int flightSteps = 5;
    // The wind is given at the height of the deck, and the hull shelters most of the flight.
    constexpr double shelter = 0.5;
    const Layout& layout = workings_->layout;
    const State& state = workings_->state;
    for (int step = 0; step < flightSteps && own().stage == Stage::Thrown; ++step) {
        const double before = heavingLine_->knots().front().z;
        heavingLine_->fly(turnedBack(state.wind * shelter, state.axis()));
        const Vec3 weight = state.ashore(layout, heavingLine_->knots().front());
        const Prism* quay = layout.quayAt(weight.flat());
        if (quay != nullptr && before > quay->top && weight.z <= quay->top &&
            !layout.bollards.empty()) {
            own().linesman = raised(weight.flat(), quay->top);
            own().end = fairlead();
            bollard_ = bollardFor(weight);
            enter(Stage::Hauled);
        } else if (weight.z <= layout.seaLevel()) {
            enter(Stage::Flaked, Happening::FellShort);
        }
    }
    own().rope = own().stage == Stage::Thrown ? heavingLine_->knots() : std::vector<Vec3>{};
}

/// The linesman pulls the eye ashore, and then carries it to the bollard.
void MooringGear::haul() {
    constexpr double pace = 1.2, slack = 2;
    const bool isAshore = own().end.flat() == own().linesman.flat();
    const Vec3 goal = isAshore ? bollard_ : raised(own().linesman.flat(), bollard_.z);
    own().end = distance(own().end, goal) <= pace * stepTime
                    ? goal
                    : own().end + unit(goal - own().end) * (pace * stepTime);
    own().linesman = isAshore ? raised(own().end.flat(), own().linesman.z) : own().linesman;
    own().out = wayToEye() + slack;
    if (own().out > Winch::lineLength) {
        enter(Stage::Gone, Happening::RanOut);
    } else if (own().end == bollard_) {
        enter(Stage::Fast, Happening::EyeOn);
    }
}

void MooringGear::stretch() {
    const double breaking = details().breakingLoad * kilo;
    own().tension = std::max(0.0, wayToEye() / own().out - 1) / details().stretch() * breaking / 2;
    own().levelPull = own().tension * length(unit(own().end - fairlead()).flat());
    if (own().tension > breaking) {
        enter(Stage::Gone, Happening::Parted);
        return;
    }
    turn();
    own().out = std::max(1.0, own().out + own().speed * stepTime);
    if (own().out > Winch::lineLength) {
        enter(Stage::Gone, Happening::RanOut);
    }
}

void MooringGear::step() {
    constexpr double loadedShare = 0.05;
    if (own().stage == Stage::Fast) {
        stretch();
    } else {
        turn();
        own().speed = 0;
        if (own().stage == Stage::Thrown) {
            fly();
        } else if (own().stage == Stage::Hauled) {
            haul();
        }
    }
    setDangerous(own().tension > loadedShare * details().breakingLoad * kilo &&
                 own().stage == Stage::Fast);
    own().tension = own().stage == Stage::Fast ? own().tension : 0;
}

} // namespace muster::deck
