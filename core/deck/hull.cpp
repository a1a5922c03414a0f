#include "core/deck/hull.h"

#include "core/geometry/polygon.h"

namespace muster::deck {

namespace {

Vec2 windAt(const Ship& ship, double time) {
    const auto windOf = [](const std::vector<double>& row) {
        return unitAt(row[Ship::Towards]) * row[Ship::Speed];
    };
    const std::vector<double>* before = nullptr;
    const std::vector<double>* after = nullptr;
    for (const std::vector<double>& row : ship.wind) {
        if (row[Ship::Time] <= time) {
            before = before == nullptr || row[Ship::Time] >= (*before)[Ship::Time] ? &row : before;
        } else {
            after = after == nullptr || row[Ship::Time] < (*after)[Ship::Time] ? &row : after;
        }
    }
    if (before == nullptr || after == nullptr) {
        return ship.wind.empty() ? Vec2{} : windOf(before != nullptr ? *before : *after);
    }
    return lerp(windOf(*before), windOf(*after),
                (time - (*before)[Ship::Time]) / ((*after)[Ship::Time] - (*before)[Ship::Time]));
}

/// How far she may move before the quay's nearest edges are looked for again.
constexpr double edgeLeeway = 0.1;

/// The masses of surge and sway, with the water that moves along, as shares of her own.
constexpr Vec2 virtualMass{1.08, 1.8};

} // namespace

Hull::Hull(Workings& workings)
    : workings_(workings), layout_(workings.layout), side_(layout_.hull()) {
    for (const Prism& quay : layout_.quays) {
        std::ranges::copy(polygonEdges(quay.outline), std::back_inserter(quayEdges_));
    }
    startsMoored_ = std::ranges::any_of(layout_.machines, [](const Machine& each) {
        return !each.isWindlass() && each.drawn.as<Winch>()->madeFast;
    });
    state().velocity = layout_.ship.velocity;
    state().wind = windAt(layout_.ship, 0);
    berthing({});
}

Hull::Load Hull::weatherLoad() const {
    const Ship& ship = layout_.ship;
    const double wetSide = ship.length * layout_.draught();
    // What stands above the water, with hatches, cranes and the accommodation.
    const Vec2 windage{0.8 * 0.7 * ship.beam * ship.beam, 1.3 * ship.length * ship.freeboard};
    const Vec2 air = turnedBack(state().wind - state().velocity, heading());
    const Vec2 water = turnedBack(ship.current - state().velocity, heading());
    Load load;
    load.add(Vec2{windage.x * air.x, windage.y * air.y} * (airDensity / 2 * length(air)),
             {-0.05 * ship.length, 0});
    load.add({seaDensity / 2 * 0.035 * wetSide * water.x * std::abs(water.x), 0}, {});
    for (const double station : {-0.375, -0.125, 0.125, 0.375}) {
        const double across = water.y - spin_ * station * ship.length;
        load.add({0, seaDensity / 2 * 0.8 * wetSide / 4 * across * std::abs(across)},
                 {station * ship.length, 0});
    }
    return load;
}

Vec2 Hull::weather() const {
    return turned(weatherLoad().force, heading());
}

/// As an acceleration. She is kept stopped until an anchor is down, dropped astern while its brake
/// is open, and then checked.
double Hull::engine(double headway) const {
    constexpr double strongest = 0.008, sternway = 0.35, gentle = 0.06, response = 8;
    double least = 0, most = 0;
    for (const MachineState& each : state().machines) {
        if (each.stage == Stage::OnBottom) {
            const bool paysOut =
                !each.isOn(Brake) && !each.isOn(Stopper) && (!each.isOn(Clutch) || each.speed > 0);
            least = !paysOut ? -gentle : each.isOn(Clutch) ? -each.speed : -sternway;
            most = paysOut ? least : Box::far;
            if (!workings_->isCleared) {
                return 0;
            }
        }
    }
    return std::clamp((std::clamp(headway, least, most) - headway) / response, -strongest,
                      strongest);
}

/// At a quay she does not turn, so no other edge can become the nearest within the leeway.
void Hull::findNearEdges(const Points& outline) {
    const std::vector<Segment> sides = polygonEdges(outline);
    std::vector<double> gaps(quayEdges_.size(), Box::far);
    double least = Box::far;
    for (std::size_t index = 0; index < gaps.size(); ++index) {
        for (const Segment& side : sides) {
            gaps[index] = std::min({gaps[index], quayEdges_[index].distanceTo(side.a),
                                    side.distanceTo(quayEdges_[index].a)});
        }
        least = std::min(least, gaps[index]);
    }
    nearEdges_.clear();
    for (std::size_t index = 0; index < gaps.size(); ++index) {
        if (gaps[index] <= least + 2 * edgeLeeway) {
            nearEdges_.push_back(quayEdges_[index]);
        }
    }
    sortedAt_ = state().shift;
}

/// As an acceleration along the shore's axes: fenders, and tugs that keep her from drifting off or
/// landing hard, but never push her in.
Vec2 Hull::berthing(Vec2 velocity) {
    constexpr double stiffness = 0.05, damping = 0.3, tugs = 0.0025, landing = 0.08, response = 4;
    double nearest = Box::far;
    Vec2 inwards;
    const auto consider = [&](Vec2 ofShip, Vec2 ofQuay) {
        if (const double apart = distance(ofShip, ofQuay); apart < nearest) {
            nearest = apart;
            inwards = unit(ofQuay - ofShip);
        }
    };
    Points outline = side_;
    for (Vec2& corner : outline) {
        corner = state().ashore(layout_, raised(corner, 0)).flat();
    }

    if (nearEdges_.empty() || distance(state().shift, sortedAt_) > edgeLeeway) {
        findNearEdges(outline);
    }
    for (const Segment& side :
         nearEdges_.empty() ? std::vector<Segment>{} : polygonEdges(outline)) {
        for (const Segment& edge : nearEdges_) {
            consider(side.a, edge.closestTo(side.a));
            consider(side.closestTo(edge.a), edge.a);
        }
    }
    state().gap = quayEdges_.empty() ? 0 : nearest - Layout::fender;
    const double closing = dot(velocity, inwards);
    // A fender stiffens without bound, so that nothing passes through it.
    double outwards =
        state().gap < 0
            ? std::max(0.0, -stiffness * state().gap / std::max(nearest * nearest, 0.01) +
                                damping * closing / std::max(nearest, 0.1))
            : 0;
    if (!workings_->isAllFast && !startsMoored_) {
        outwards +=
            std::clamp((closing - std::clamp(closing, 0.0, landing)) / response, -tugs, tugs);
    }
    return inwards * -outwards;
}

void Hull::step(std::span<const Vec2> pulls) {
    const Ship& ship = layout_.ship;
    const bool isAtQuay = !quayEdges_.empty();
    const double mass = ship.displacement * kilo;
    state().wind = windAt(ship, state().time);
    Load load = weatherLoad();
    for (std::size_t index = 0; index < pulls.size(); ++index) {
        const Machine& machine = layout_.machines[index];
        Vec2 pull = turnedBack(pulls[index], heading());
        // The party aft is taken to match each line's sideways pull, which keeps her parallel.
        pull.y *= isAtQuay && !machine.isWindlass() ? 2 : 1;
        load.add(pull, turnedBack(machine.outlet.flat() - layout_.centre, layout_.forward));
    }
    Vec2 gain{load.force.x / (virtualMass.x * mass), load.force.y / (virtualMass.y * mass)};
    gain.x += isAtQuay && (workings_->isAllFast || startsMoored_)
                  ? 0
                  : engine(dot(state().velocity, heading()));
    const bool wasAlongside = state().isAlongside(layout_);
    state().velocity =
        state().velocity + (turned(gain, heading()) + berthing(state().velocity)) * stepTime;
    if (!wasAlongside && state().isAlongside(layout_)) {
        workings_->log.push_back({state().time, Happening::Alongside});
    }
    const double gyration = ship.length / 4;
    spin_ += isAtQuay ? 0 : load.moment / (virtualMass.y * mass * gyration * gyration) * stepTime;
    state().shift = state().shift + state().velocity * stepTime;
    state().angle += spin_ * stepTime;
}

} // namespace muster::deck
