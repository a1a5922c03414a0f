#include "core/deck/skeleton.h"

namespace muster::deck {

namespace {

constexpr double ankleHeight = 0.08, halfShoulders = 0.2, halfHips = 0.1;
constexpr double armReach = Skeleton::upperArm + Skeleton::forearm;
constexpr double standingHips = ankleHeight + 0.985 * (Skeleton::thigh + Skeleton::shin);
/// Two steps, and two rungs.
constexpr double walkingCycle = 1.4, climbingCycle = 0.6;

/// The tip comes as near to the goal as the bones and the joint allow, which points towards `pole`.
Limb reachFor(Vec3 root, Vec3 goal, double upper, double lower, Vec3 pole) {
    const double folded =
        std::sqrt(upper * upper + lower * lower + 2 * upper * lower * std::cos(Skeleton::mostBend));
    const double span = std::clamp(distance(root, goal), folded, upper + lower);
    const Vec3 along = goal != root ? unit(goal - root) : Vec3{0, 0, -1};
    const double ahead = (span * span + upper * upper - lower * lower) / (2 * span);
    const Vec3 aside = unit(pole - along * dot(pole, along));
    return {root,
            root + along * ahead + aside * std::sqrt(std::max(0.0, upper * upper - ahead * ahead)),
            root + along * span};
}

/// In the body's own axes: x ahead, y to the left, z up from between the feet.
struct Trunk {
    Vec3 pelvis, up;

    /// From 0, upright, to 1, bent over on bent knees.
    explicit Trunk(double stoop, double dip = 0)
        : pelvis{-0.2 * stoop, 0, standingHips - 0.45 * stoop * stoop - dip},
          up{std::sin(stoop * Skeleton::mostLean), 0, std::cos(stoop * Skeleton::mostLean)} {}

    [[nodiscard]] Vec3 shoulder(double side) const {
        return pelvis + up * Skeleton::spine + Vec3{0, side * halfShoulders, 0};
    }
    [[nodiscard]] Vec3 front() const { return {up.z, 0, -up.x}; }
};

/// The least that brings a grip within easy reach, or else that brings it nearest.
double stoopFor(Vec3 grip, double side) {
    constexpr int tries = 200;
    double best = 0, nearest = Box::far;
    for (int attempt = 0; attempt <= tries && nearest > 0.93 * armReach; ++attempt) {
        const double stoop = 1.0 * attempt / tries;
        if (const double apart = distance(Trunk(stoop).shoulder(side), grip); apart < nearest) {
            best = stoop;
            nearest = apart;
        }
    }
    return best;
}

Vec3 footOf(const CrewState& member, double side) {
    const bool climbs = member.doing == Doing::Climbing;
    const double phase =
        2 * std::numbers::pi * member.travelled / (climbs ? climbingCycle : walkingCycle);
    return climbs ? Vec3{0.22, side * halfHips, ankleHeight + 0.2 + 0.15 * side * std::sin(phase)}
                  : Vec3{side * std::sin(phase) * member.pace * 0.3, side * halfHips,
                         ankleHeight + 0.1 * member.pace * std::max(0.0, side * std::cos(phase))};
}

/// Where a hand is that holds no control.
Vec3 freeHandOf(const CrewState& member, const Trunk& trunk, double side) {
    const double arc = std::sin(std::numbers::pi * member.gesture);
    const Vec3 shoulder = trunk.shoulder(side);
    const Vec3 hanging = shoulder + Vec3{0.06 + 0.7 * footOf(member, -side).x, side * 0.05, -0.6};
    switch (member.doing) {
    case Doing::Climbing:
        return {0.42, side * 0.24, 1.5 + footOf(member, -side).z - ankleHeight - 0.2};
    case Doing::Flaking:
        return lerp(hanging, shoulder + Vec3{0.3, 0.3 * std::sin(30 * member.gesture), -0.45},
                    std::min(1.0, 3 * arc));
    case Doing::Throwing: {
        const double swing = std::sin(2 * std::numbers::pi * member.gesture * member.gesture);
        return side > 0 ? shoulder + Vec3{0.35, -0.1, -0.35}
                        : shoulder + rotated(hanging - shoulder, {0, 1, 0},
                                             swing > 0 ? swing : 2.2 * swing);
    }
    case Doing::Calling:
        return side > 0 ? hanging
                        : lerp(hanging, shoulder + Vec3{0.18, 0.12, 0.12}, std::min(1.0, 3 * arc));
    case Doing::Down:
        return shoulder + Vec3{0, side * 0.5, -0.3};
    default:
        return hanging;
    }
}

Limb armOf(const Trunk& trunk, double side, Vec3 goal) {
    const Vec3 shoulder = trunk.shoulder(side);
    const Vec3 wanted = goal - shoulder;
    const double behind =
        -dot(wanted, trunk.front()) - length(wanted) * std::sin(Skeleton::mostBack) / 2;
    return reachFor(shoulder, goal + trunk.front() * std::max(0.0, behind), Skeleton::upperArm,
                    Skeleton::forearm, Vec3{0, side * 0.6, -0.5} - trunk.front() * 0.4);
}

} // namespace

double Limb::bend() const {
    return std::acos(std::clamp(dot(unit(joint - root), unit(tip - joint)), -1.0, 1.0));
}

Skeleton Skeleton::of(const CrewState& member, std::optional<Vec3> grip, bool isRightHanded) {
    const double gripSide = isRightHanded ? -1 : 1;
    const Vec3 offset = grip.value_or(member.position) - member.position;
    const Vec3 goal = raised(turnedBack(offset.flat(), member.facing), offset.z);
    const double stoop = member.doing == Doing::Flaking
                             ? std::min(0.7, 2 * std::sin(std::numbers::pi * member.gesture))
                         : grip ? member.reach * stoopFor(goal, gripSide)
                                : 0;
    const Trunk trunk(stoop, 0.05 * member.pace * std::abs(footOf(member, 1).x) / 0.3);
    const bool isDown = member.doing == Doing::Down;
    const auto along = [&](Vec3 v) {
        return turned(isDown ? Vec3{-v.z, v.y, v.x} : v, member.facing);
    };
    const auto placed = [&](Vec3 v) {
        return member.position + along(v) + Vec3{0, 0, isDown ? 0.13 : 0};
    };
    const auto whole = [&](const Limb& limb) {
        return Limb{placed(limb.root), placed(limb.joint), placed(limb.tip)};
    };
    Skeleton skeleton{placed(trunk.pelvis),
                      placed(trunk.shoulder(0)),
                      placed(trunk.shoulder(0) + unit(trunk.up + Vec3{0, 0, 1}) * 0.21),
                      along(trunk.front()),
                      {},
                      {}};
    for (std::size_t index = 0; index < 2; ++index) {
        const double side = index == 0 ? 1 : -1;
        const Vec3 hand = lerp(freeHandOf(member, trunk, side), goal,
                               grip && side == gripSide ? member.reach : 0);
        skeleton.arms.at(index) = whole(armOf(trunk, side, hand));
        skeleton.legs.at(index) =
            whole(reachFor(trunk.pelvis + Vec3{0, side * halfHips, 0}, footOf(member, side), thigh,
                           shin, {1, side * 0.2, 0}));
    }
    return skeleton;
}

Skeleton Skeleton::of(const Layout& layout, const State& state, std::size_t member) {
    const CrewState& own = state.crew[member];
    if (own.reach <= 0) {
        return of(own);
    }
    const Fitting& fitting = layout.machines[own.machine].fittings[own.handle];
    return of(own, fitting.gripAt(state.machines[own.machine].settings.at(own.handle)),
              cross(fitting.facing, (fitting.pivot - fitting.stand).flat()) < 0.01);
}

} // namespace muster::deck
