#include "core/mechanics/mechanics_model.h"

#include "core/model/kinds/loose_body.h"
#include "core/model/ties.h"
#include "core/model/vehicle_spec.h"
#include "core/run_state.h"

namespace muster {
namespace {

constexpr double usualStep = 0.001;
/// Of a spring's swing, a rod's turn or a block's, in one step.
constexpr double mostRadians = 0.02;

const Solid fixedGround{
    .body = {Box::far, Box::far, {}, {}}, .restitution = 1, .corners = {Vec2{}}};

PeriodMeter meterFor(std::uint32_t body, const Scenario& scenario, const TieEnds& ends) {
    for (const std::uint32_t index : scenario.indicesOf<Tie>()) {
        const Element& tie = scenario.elements[index];
        for (const auto& [own, other] : {tie.ends(), Segment{tie.ends().b, tie.ends().a}}) {
            if (ends.bodyAt(own) == body) {
                return {unit(other - own),
                        tie.is<Rod>() && !ends.bodyAt(other) ? std::optional(other) : std::nullopt};
            }
        }
    }
    const Vec2 pull = scenario.settings.gravity;
    return {unit(pull != Vec2{}
                     ? pull * -1
                     : scenario.elements[ends.elementOf(body)].as<LooseBody>()->velocity),
            std::nullopt};
}

} // namespace

double fastestRateOf(const CoilSpring& spring, double mass) {
    return std::max(std::sqrt(spring.stiffness / mass), spring.damping / mass);
}

MechanicsModel::MechanicsModel(Scenario scenario, const Task& task)
    : world_(std::make_shared<const LocalWorld>(std::move(scenario), task)),
      scenario_(world_->scenario), scenery_(world_->scenery), longestStep_(usualStep) {
    const TieEnds ends(scenario_);
    for (const std::uint32_t index : scenario_.indicesOf<LooseBody>()) {
        const Element& element = scenario_.elements[index];
        logs_.emplace_back(element.as<LooseBody>()->mass,
                           meterFor(static_cast<std::uint32_t>(solids_.size()), scenario_, ends));
        solids_.push_back(Solid::of(element));
        extras_.push_back(
            {.start = centreOf(element), .floorFriction = element.as<LooseBody>()->floorFriction});
    }
    solids_.push_back(fixedGround);
    addTies();
    findTouches();
    impulses().hold({}, 0, 0);
    findStartingForces();
    const std::vector<BodySample> starts = samples();
    for (std::size_t body = 0; body < logs_.size(); ++body) {
        logs_[body].follow(starts[body]);
    }
}

/// By half a step, which is then taken back.
void MechanicsModel::findStartingForces() {
    const std::vector<Solid> before = solids_;
    impulses().hold(touches_, 0, 0);
    const std::vector<Solid> held = solids_;
    applyForces(longestStep_ / 2);
    impulses().hold(touches_, longestStep_ / 2, longestStep_);
    for (std::size_t body = 0; body < logs_.size(); ++body) {
        extras_[body].force = (solids_[body].body.velocity - held[body].body.velocity) *
                              (2 * held[body].body.mass / longestStep_);
    }
    solids_ = before;
}

std::size_t MechanicsModel::bytes() const {
    // On average: a body's corners, its last sample and the edges near it.
    constexpr std::size_t ofBody = 600;
    return bytesOf(solids_, extras_, logs_, rods_, springs_, touches_, lastTouches_, neighbours_,
                   surroundings_) +
           solids_.size() * ofBody;
}

void MechanicsModel::addTies() {
    const TieEnds ends(scenario_);
    for (const std::uint32_t index : scenario_.indicesOf<Tie>()) {
        const Element& element = scenario_.elements[index];
        const auto* spring = element.as<CoilSpring>();
        Tether tether;
        for (std::size_t end = 0; end < 2; ++end) {
            const std::optional<std::uint32_t> body = ends.bodyAt(element.points[end]);
            tether.solids[end] = body.value_or(ground());
            tether.offsets[end] = body ? Vec2{} : element.points[end];
            if (body) {
                extras_[*body].isTied = true;
            }
            if (body && spring != nullptr) {
                longestStep_ = std::min(
                    longestStep_, mostRadians / fastestRateOf(*spring, solids_[*body].body.mass));
            }
        }
        tether.length = length(impulses().spanOf(tether));
        if (spring != nullptr) {
            springs_.push_back({tether.solids, tether.offsets,
                                spring->restLength.value_or(tether.length), spring->stiffness,
                                spring->damping});
        } else if (tether.solids[0] != tether.solids[1]) {
            rods_.push_back(tether);
        }
    }
}

/// They go between the bodies and the ground, whose number changes with them.
void MechanicsModel::seat(std::span<const Solid> visitors) {
    const std::uint32_t before = ground();
    solids_.resize(logs_.size());
    solids_.insert(solids_.end(), visitors.begin(), visitors.end());
    solids_.push_back(fixedGround);
    for (std::vector<Tether>* tethers : {&rods_, &springs_}) {
        for (Tether& tether : *tethers) {
            std::ranges::replace(tether.solids, before, ground());
        }
    }
    findNeighbours();
}

void MechanicsModel::findNeighbours() {
    constexpr double roomTime = 0.03;
    std::vector<Box> rooms;
    double widths = 0;
    surroundings_.clear();
    for (std::uint32_t index = 0; index < ground(); ++index) {
        const Solid& solid = solids_[index];
        rooms.push_back(
            solid.bounds().grown(0.2 * solid.reach + 0.01 + solid.topSpeed() * roomTime));
        widths = std::max(widths, rooms.back().longerSide());
        surroundings_.push_back(index < logs_.size() ? scenery_.around(rooms.back())
                                                     : Scenery::Nearby{});
    }
    rooms_ = BoxGrid(std::move(rooms), std::max(widths, 0.1));
    neighbours_ = rooms_.pairs();
}

void MechanicsModel::findTouches() {
    const auto strideOf = [this](const Solid& solid) {
        return (solid.topSpeed() + topAcceleration_ * longestStep_) * longestStep_ +
               Touch::tolerance;
    };
    if (!std::ranges::equal(std::span(solids_).first(ground()), rooms_.boxes(),
                            [&](const Solid& solid, const Box& room) {
                                const Box needed = solid.bounds().grown(strideOf(solid));
                                return room.contains(needed.min) && room.contains(needed.max);
                            })) {
        findNeighbours();
    }
    touches_.swap(lastTouches_);
    touches_.clear();
    auto pair = neighbours_.begin();
    for (std::uint32_t body = 0; body < logs_.size(); ++body) {
        const Solid& solid = solids_[body];
        for (; pair != neighbours_.end() && pair->first == body; ++pair) {
            addTouches(solid, solids_[pair->second], {body, pair->second},
                       strideOf(solid) + strideOf(solids_[pair->second]), touches_);
        }
        addTouches(solid, surroundings_[body], {body, ground()}, 2 * strideOf(solid), touches_);
    }
    auto last = lastTouches_.begin();
    for (Touch& touch : touches_) {
        last = std::find_if(last, lastTouches_.end(),
                            [&touch](const Touch& each) { return each.key() >= touch.key(); });
        touch.load = last != lastTouches_.end() && last->key() == touch.key() ? last->load : Vec2{};
    }
}

/// What the forces of one step bring about is none.
bool MechanicsModel::isImpact(const Touch& touch) {
    constexpr double slowest = 0.001;
    const double acceleration =
        std::max(extras_[touch.first].acceleration,
                 touch.second < extras_.size() ? extras_[touch.second].acceleration : 0);
    return touch.bears() &&
           impulses().partingSpeed(touch) < -slowest - 2 * acceleration * longestStep_;
}

/// One pair after another, so that a blow runs through a row as in Newton's cradle.
bool MechanicsModel::rebound() {
    constexpr int mostRounds = 30;
    const auto strikes = std::bind_front(&MechanicsModel::isImpact, this);
    if (std::ranges::none_of(touches_, strikes)) {
        return false;
    }
    const std::vector<BodySample> before = samples();
    std::vector<bool> isStruck(solids_.size());
    for (int round = 0; round < mostRounds && std::ranges::any_of(touches_, strikes); ++round) {
        for (auto first = touches_.begin(); first != touches_.end();) {
            const std::span pair(first, std::find_if(first, touches_.end(), [&](const Touch& each) {
                                     return each.first != first->first ||
                                            each.second != first->second;
                                 }));
            if (std::ranges::any_of(pair, strikes)) {
                impulses().rebound(pair);
                isStruck[first->first] = isStruck[first->second] = true;
            }
            first += std::ssize(pair);
        }
    }
    const std::vector<BodySample> after = samples();
    for (std::size_t body = 0; body < logs_.size(); ++body) {
        if (isStruck[body]) {
            logs_[body].noteRebound(before[body], after[body]);
        }
    }
    return true;
}

/// As a chain snaps straight, its lightest body can take up most of the energy within one step.
double MechanicsModel::fastestWhip() const {
    double energy = 0;
    double weight = 0;
    for (std::size_t index = 0; index < logs_.size(); ++index) {
        if (const RigidBody& body = solids_[index].body; extras_[index].isTied) {
            energy += body.mass * squaredLength(body.velocity);
            weight += body.mass * extras_[index].acceleration;
        }
    }
    double rate = 0;
    for (const Tether& rod : rods_) {
        const double lighter =
            std::min(solids_[rod.solids[0]].body.mass, solids_[rod.solids[1]].body.mass);
        rate = std::max(rate, (energy / rod.length + weight) / (lighter * rod.length));
    }
    return std::sqrt(rate);
}

/// It ends as the next two things come to touch, so an impact is at its own time and place.
double MechanicsModel::longestSafeStep() {
    double span = longestStep_;
    for (const Touch& touch : touches_) {
        const double closing = topAcceleration_ * longestStep_ - impulses().partingSpeed(touch);
        span = touch.gap > Touch::tolerance && closing > 0
                   ? std::min(span, (touch.gap - Touch::tolerance / 2) / closing)
                   : span;
    }
    for (const Solid& solid : bodies()) {
        span = solid.edgeCount() > 0 ? std::min(span, mostRadians / 4 / std::abs(solid.body.spin))
                                     : span;
    }
    for (const Tether& rod : rods_) {
        span = std::min(span, mostRadians * rod.length / length(impulses().driftOf(rod)));
    }
    span = rods_.size() > 1 ? std::min(span, mostRadians / fastestWhip()) : span;
    constexpr double shortest = 1e-8;
    return std::max(span, shortest);
}

void MechanicsModel::applyForces(double span) {
    for (Extras& each : extras_) {
        each.acceleration = length(scenario_.settings.gravity);
    }
    for (const Tether& spring : springs_) {
        const Vec2 line = impulses().spanOf(spring);
        const double tension = spring.stiffness * (length(line) - spring.length) +
                               spring.damping * dot(unit(line), impulses().driftOf(spring));
        impulses().pull(spring, unit(line) * (tension * span));
        for (const std::uint32_t solid : spring.solids) {
            if (solid != ground()) {
                extras_[solid].acceleration += std::abs(tension) / solids_[solid].body.mass;
            }
        }
    }
    topAcceleration_ = std::ranges::max_element(extras_, {}, &Extras::acceleration)->acceleration;
    for (std::size_t index = 0; index < logs_.size(); ++index) {
        RigidBody& body = solids_[index].body;
        const double braking = extras_[index].floorFriction * gravity * span;
        body.velocity =
            body.velocity + (extras_[index].isGone ? Vec2{} : scenario_.settings.gravity * span);
        if (braking > 0) {
            body.velocity =
                body.velocity - unit(body.velocity) * std::min(braking, length(body.velocity));
            const double turning = braking / std::sqrt(body.inertia / body.mass);
            body.spin -= std::clamp(body.spin, -turning, turning);
        }
    }
}

/// Velocity Verlet, with what touches and the rods held after each half of the forces.
void MechanicsModel::advance(double span) {
    // Over a shorter step, the change of speed is mostly noise.
    const bool tellsForces = span > longestStep_ / 10;
    for (std::size_t body = 0; body < logs_.size() && tellsForces; ++body) {
        extras_[body].force = solids_[body].body.velocity * -1;
    }
    applyForces(span / 2);
    impulses().hold(touches_, span / 2, span);
    for (const Touch& touch : touches_) {
        if (touch.bears() && touch.gap < 0 &&
            (touch.second < logs_.size() || touch.second == ground())) {
            impulses().part(touch);
        }
    }
    for (Solid& solid : std::span(solids_).first(ground())) {
        solid.move(solid.body.velocity * span, solid.body.spin * span);
    }
    applyForces(span / 2);
    findTouches();
    // Those that are about to rebound are left to do so.
    const bool hasImpact =
        std::ranges::any_of(touches_, std::bind_front(&MechanicsModel::isImpact, this));
    impulses().hold(hasImpact ? std::span<Touch>() : touches_, span / 2, 0);
    for (std::size_t body = 0; body < logs_.size() && tellsForces; ++body) {
        extras_[body].force =
            (extras_[body].force + solids_[body].body.velocity) * (solids_[body].body.mass / span);
    }
}

void MechanicsModel::step(std::span<Solid> visitors) {
    if (!visitors.empty() || ground() > logs_.size()) {
        seat(visitors);
        findTouches();
    }
    for (const double end = ++steps_ * stepTime; time_ < end;) {
        if (rebound()) {
            impulses().hold(touches_, 0, 0);
            findTouches();
        }
        const double safe = longestSafeStep();
        const bool isLast = time_ + safe > end - 1e-9;
        advance(isLast ? end - time_ : safe);
        time_ = isLast ? end : time_ + safe;
        const std::vector<BodySample> now = samples();
        for (std::size_t body = 0; body < logs_.size(); ++body) {
            logs_[body].follow(now[body]);
        }
    }
    std::ranges::copy(std::span(solids_).subspan(logs_.size(), visitors.size()), visitors.begin());
    for (std::size_t index = 0; index < logs_.size(); ++index) {
        constexpr double still = 0.001;
        constexpr double farOff = 20'000;
        RigidBody& body = solids_[index].body;
        if (length(body.position) > farOff && !extras_[index].isTied) {
            extras_[index].isGone = true;
            body.velocity = {};
            body.spin = 0;
        }
        lastMotion_ = length(body.velocity) + std::abs(body.spin) * solids_[index].reach > still
                          ? time_
                          : lastMotion_;
    }
}

std::vector<BodySample> MechanicsModel::samples() {
    std::vector<BodySample> all;
    all.reserve(logs_.size());
    for (std::size_t index = 0; index < logs_.size(); ++index) {
        const RigidBody& body = solids_[index].body;
        all.push_back(
            {time_, body.position, body.velocity, body.angle, body.spin, extras_[index].force,
             body.kineticEnergy(),
             body.mass * dot(scenario_.settings.gravity, extras_[index].start - body.position)});
    }
    for (const Tether& spring : springs_) {
        const double stored =
            spring.stiffness * std::pow(length(impulses().spanOf(spring)) - spring.length, 2) / 2;
        const auto loose = static_cast<double>(2 - std::ranges::count(spring.solids, ground()));
        for (const std::uint32_t solid : spring.solids) {
            if (solid != ground()) {
                all[solid].potential += stored / loose;
            }
        }
    }
    return all;
}

void MechanicsModel::noteFrame() {
    std::ranges::for_each(logs_, &BodyLog::noteFrame);
}

std::vector<Box> MechanicsModel::watchedAreas() const {
    constexpr double margin = 1;
    std::vector<Box> areas(logs_.size());
    std::ranges::transform(bodies(), areas.begin(), [](const Solid& solid) {
        return solid.bounds().grown(margin + solid.topSpeed() * stepTime);
    });
    return areas;
}

bool MechanicsModel::isOver() const {
    constexpr double patience = 1;
    return time_ - lastMotion_ >= patience;
}

std::vector<BodyTrack> MechanicsModel::takeTracks() {
    std::vector<BodyTrack> tracks(logs_.size());
    std::ranges::transform(logs_, tracks.begin(), &BodyLog::takeTrack);
    return tracks;
}

std::vector<BodyResult> MechanicsModel::results() const {
    std::vector<BodyResult> all(logs_.size());
    std::ranges::transform(logs_, all.begin(), &BodyLog::result);
    return all;
}

} // namespace muster
