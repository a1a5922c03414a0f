#include "core/deck/anchor_gear.h"

#include "core/deck/root.h"
#include "core/model/vehicle_spec.h"

namespace muster::deck {

namespace {

/// Of steel, the share of its weight that is left in the sea.
constexpr double steelInWater = 995.39 / (117 * gravity);

Stage stageOf(const Catenary& chain) {
    return chain.length == 0              ? Stage::Housed
           : chain.length <= chain.height ? Stage::Hanging
                                          : Stage::OnBottom;
}

} // namespace

Catenary chainOf(const Layout& layout, const Machine& windlass, double out) {
    constexpr double stiffnessPerMass = 469e6 / 117;
    const double mass = windlass.drawn.as<Windlass>()->chainMass;
    return {mass * gravity * steelInWater, mass * stiffnessPerMass, out,
            windlass.outlet.z - layout.bedLevel()};
}

AnchorGear::AnchorGear(Workings& workings, std::size_t index, Vec2 weather)
    : Gear(workings, index) {
    own().out = details().shacklesOut * Windlass::shackle;
    own().settings = {0, 0, 0, 1, 1, own().out == 0 ? 1.0 : 0.0};
    const Catenary chain = chainOf(workings.layout, machine_, own().out);
    own().stage = stageOf(chain);
    if (own().stage == Stage::OnBottom) {
        const Vec2 way = weather != Vec2{} ? unit(Vec2{} - weather) : workings.layout.forward;
        own().end = raised(machine_.outlet.flat() + way * chain.pulledBy(length(weather)).span,
                           workings.layout.bedLevel());
        own().isBroughtUp = true;
    }
    hang();
}

std::optional<Happening> AnchorGear::refusalOf(Job job) const {
    if (job == Job::StopperOff && toLift_ > 0) {
        return Happening::StopperLoaded;
    }
    return job == Job::Lash && own().stage != Stage::Housed ? Happening::NotHoused
                                                            : Gear::refusalOf(job);
}

double AnchorGear::anchorWeight() const {
    return details().anchorMass * gravity *
           (own().end.z < workings_->layout.seaLevel() ? steelInWater : 1);
}

/// It loses its hold as the chain lifts its shank, and then only slides.
double AnchorGear::gripOf(const Catenary::Shape& shape) const {
    constexpr double breakingOut = 30 * radiansPerDegree, sliding = 0.5;
    return std::max(details().holding * kilo *
                        (1 - std::atan2(shape.atAnchor, shape.level) / breakingOut),
                    sliding * (anchorWeight() - shape.atAnchor));
}

void AnchorGear::ride(const Catenary& chain, Vec3 hawse) {
    constexpr double quietTime = 60, leastStrain = 5 * kilo;
    const double now = workings_->state.time;
    const double span = distance(hawse.flat(), own().end.flat());
    Catenary::Shape shape = chain.spanning(span);
    if (shape.level > gripOf(shape)) {
        shape = chain.pulledBy(
            rootOf([&](double level) { return level - gripOf(chain.pulledBy(level)); }, 0,
                   shape.level, 1));
        own().end =
            raised(hawse.flat() + unit((own().end - hawse).flat()) * shape.span, own().end.z);
        if (std::exchange(lastDrag_, now) < now - quietTime && drive() <= 0) {
            note(Happening::Drags);
        }
    }
    own().levelPull = shape.level;
    own().tension = shape.tension();
    const bool isHeld = own().speed == 0 && lastDrag_ < now &&
                        (own().isOn(Brake) || own().isOn(Clutch) || own().isOn(Stopper));
    const bool hasStopped =
        span <= std::exchange(lastSpan_, span) + 0.01 * stepTime && shape.level > leastStrain;
    if (!std::exchange(own().isBroughtUp, isHeld && (own().isBroughtUp || hasStopped)) &&
        own().isBroughtUp && lastWorked_ != Lever) {
        note(Happening::BroughtUp);
    }
}

void AnchorGear::hang() {
    const Layout& layout = workings_->layout;
    const Catenary chain = chainOf(layout, machine_, own().out);
    const Vec3 hawse = workings_->state.ashore(layout, machine_.outlet);
    const Stage stage = stageOf(chain);
    if (stage != own().stage) {
        enter(stage, stage == Stage::Housed           ? Happening::Housed
                     : stage == Stage::OnBottom       ? Happening::OnBottom
                     : own().stage == Stage::OnBottom ? std::optional(Happening::Aweigh)
                                                      : std::nullopt);
        own().end.z = layout.bedLevel();
    }
    if (stage == Stage::OnBottom) {
        ride(chain, hawse);
    } else {
        own().end = hawse - Vec3{0, 0, own().out};
        own().levelPull = 0;
        own().isBroughtUp = false;
        own().tension = anchorWeight() + chain.weight * own().out;
    }
    own().tension +=
        chain.weight * (1 / steelInWater - 1) * std::min(own().out, hawse.z - layout.seaLevel());
}

void AnchorGear::run() {
    constexpr double liftingTime = 3;
    const bool isStoppered = own().isOn(Stopper);
    toLift_ = !isStoppered                                      ? 0
              : own().tension > hold() && !own().isOn(Lashings) ? liftingTime
                                                                : toLift_;
    if (drive() > 0 && !own().isOn(Brake) &&
        (own().stage == Stage::Housed ? !isStoppered : toLift_ > 0)) {
        toLift_ -= stepTime;
        own().speed = 0;
        return;
    }
    turn(isStoppered            ? Happening::AgainstStopper
         : own().isOn(Lashings) ? std::optional(Happening::AgainstLashings)
                                : std::nullopt);
    const double whole = details().shackles * Windlass::shackle;
    own().out = std::clamp(own().out + own().speed * stepTime, 0.0, whole);
    if (own().out == whole && own().speed > 0) {
        if (drive() < 0) {
            own().speed = 0;
        } else {
            enter(Stage::Gone, Happening::RanOut);
        }
    }
}

/// Only the brake may let go, and only once the bridge has been told.
void AnchorGear::watchTheRun() {
    const bool isFree = own().speed > 0 && !own().isOn(Clutch) && own().settings[Brake] < 1;
    if (isFree && !isRunning_) {
        const bool isOrdered = workings_->isCleared && lastWorked_ == Brake &&
                               workings_->dropped.value_or(machine_.element) == machine_.element;
        workings_->dropped = isOrdered ? machine_.element : workings_->dropped;
        note(isOrdered ? Happening::LetGo : Happening::Runaway);
    }
    isRunning_ = isFree || (isRunning_ && !own().isOn(Clutch) && !own().isOn(Stopper) &&
                            own().settings[Brake] < 1);
}

void AnchorGear::step() {
    if (own().stage == Stage::Gone) {
        turn();
        own().speed = 0;
    } else {
        hang();
        if (own().tension / kilo > details().breakingLoad) {
            enter(Stage::Gone, Happening::Parted);
        } else {
            run();
        }
        watchTheRun();
    }
    setDangerous(own().speed != 0);
}

} // namespace muster::deck
