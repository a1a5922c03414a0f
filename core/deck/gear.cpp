#include "core/deck/gear.h"

namespace muster::deck {

namespace {

/// Shares of the rated pull.
constexpr double stallPull = 1.5, gearHold = 2;
/// In m/s. Past it, nothing can be put into gear or dropped on the chain.
constexpr double running = 0.5;

} // namespace

std::optional<Happening> Gear::refusalOf(Job job) const {
    const bool bites = (job == Job::ClutchIn && !own().isOn(Clutch)) || job == Job::StopperOn;
    return bites && own().speed > running && drive() == 0 ? std::optional(Happening::StillRunning)
                                                          : std::nullopt;
}

Vec2 Gear::pull() const {
    return unit((own().end - workings_->state.ashore(workings_->layout, machine_.outlet)).flat()) *
           own().levelPull;
}

int Gear::drive() const {
    return own().isOn(Power) && own().isOn(Clutch)
               ? static_cast<int>(std::round(own().settings[Lever]))
               : 0;
}

/// A band grips little until it is nearly tight.
double Gear::brakeHold() const {
    const double setting = own().settings[Brake];
    return machine_.gear().breakingLoad * kilo * machine_.gear().brakeHolds / 100 * setting *
           setting * setting;
}

double Gear::hold() const {
    constexpr double freeDrag = 0.06;
    const double pull = machine_.gear().pull * kilo;
    return std::max(freeDrag * pull, brakeHold() + (own().isOn(Clutch) ? gearHold * pull : 0));
}

void Gear::turn(std::optional<Happening> block) {
    const DeckMachine& gear = machine_.gear();
    const double pull = gear.pull * kilo;
    const double need = drive() * own().tension + brakeHold();
    const double share =
        block && drive() != 0
            ? 0
            : std::clamp((stallPull * pull - need) / ((stallPull - 1) * pull), 0.0, 1.0);
    const double motor = own().isOn(Power) ? std::round(own().settings[Lever]) *
                                                 (drive() != 0 ? share : 1) * gear.speed / 60
                                           : 0;
    own().motorAngle -=
        motor * stepTime / (machine_.isWindlass() ? Machine::gypsyRadius : Machine::drumRadius);
    strainAgainst(drive() == 0                      ? std::nullopt
                  : block                           ? block
                  : share == 0 && own().isOn(Brake) ? std::optional(Happening::AgainstBrake)
                                                    : std::nullopt);
    if (block || (own().isOn(Clutch) && own().tension <= hold())) {
        own().speed = block ? 0 : 0 - motor;
        return;
    }
    // The mass that turns and runs grows with the gear's size. The drag holds a drop near 5 m/s.
    constexpr double newtonsPerKilogram = 200, drag = 0.17, quietTime = 20;
    const double before = std::max(own().speed, 0.0);
    const double gain = (own().tension - hold()) / (gear.breakingLoad * kilo / newtonsPerKilogram);
    own().speed = std::max(0.0, before + gain * stepTime) / (1 + drag * before * stepTime);
    if (gain > 0 && (own().settings[Brake] == 1 || own().isOn(Clutch)) &&
        std::exchange(lastSlip_, workings_->state.time) < workings_->state.time - quietTime) {
        note(Happening::Slips);
    }
}

/// The motor stalls, and its overload relay cuts the power.
void Gear::strainAgainst(std::optional<Happening> block) {
    constexpr double tripTime = 1.5;
    strainedFor_ = block ? strainedFor_ + stepTime : 0;
    if (block && drive() > 0) {
        own().tension = std::max(own().tension, stallPull * machine_.gear().pull * kilo);
    }
    if (strainedFor_ >= tripTime) {
        own().settings[Power] = 0;
        note(*block);
    }
}

void Gear::enter(Stage stage, std::optional<Happening> what) {
    own().stage = stage;
    own().since = workings_->state.time;
    if (stage == Stage::Gone) {
        own().speed = own().tension = own().levelPull = 0;
        own().isBroughtUp = false;
    }
    if (what) {
        note(*what);
    }
}

void Gear::note(Happening what) const {
    workings_->log.push_back({workings_->state.time, what, machine_.element});
}

void Gear::setDangerous(bool isDangerous) {
    constexpr double lingering = 1;
    lastDanger_ = isDangerous ? workings_->state.time : lastDanger_;
    own().isDangerous = workings_->state.time < lastDanger_ + lingering;
}

} // namespace muster::deck
