#pragma once

#include "core/driving/atlas.h"
#include "core/driving/following.h"

namespace muster {

/// At one conflict area, another goes first.
struct Precedence {
    std::uint32_t vehicle = 0;
    /// Of the other's claim.
    std::uint32_t ticket = 0;
    /// The other's side of the area.
    std::shared_ptr<const ConflictArea::Side> side;
    /// Where the swept paths begin: the other's, and one's own.
    double otherFrom = 0, ownFrom = 0;

    /// How far one may go while the other is at that place.
    [[nodiscard]] double limitAt(double other) const {
        return ownFrom + side->limitBehind(other - otherFrom);
    }
};

/// A driver's wish to take a passage. Once it is granted, they wait only for those in `after`.
struct Claim {
    const Passage* passage = nullptr;
    std::uint32_t ticket = 0;
    bool isGranted = false;
    std::vector<Precedence> after{};
    /// It has been the pending one.
    bool isDue = false;
};

enum class Refusal : std::uint8_t {
    None,
    /// The one ahead has not gone yet, or has only just.
    Queue,
    NoGap,
    /// Someone stands in the way.
    Obstructed,
    /// There is none beyond.
    NoRoom,
};

/// A driver on the lanes, as the others know them. Places are those of the bumper.
struct Traveller {
    std::shared_ptr<const Course> course{};
    double along = 0, speed = 0;
    /// The speed that they aim for, and how fast they speed up, brake and corner.
    double cruise = 0, speedingUp = 0, braking = 0, cornering = 0;
    std::optional<double> criticalGap{};
    /// Others can count on them to wait their turn.
    bool isOrderly = true;
    /// Where a signal stops them.
    double heldAt = Box::far;

    /// In order, with those that are granted first.
    std::vector<Claim> claims{};
    /// The first passage that has no claim.
    std::size_t unclaimed = 0;
    /// Others wait for their place, so they go even with no room beyond.
    bool isPressed = false;
    Refusal refusal = Refusal::None;
    std::uint32_t refusedBy = nobody, waitsFor = nobody;
    /// Since when they have stood first in line: in this green, and in all.
    double waitingSince = Box::far, firstSince = Box::far;

    /// The first that is not granted.
    [[nodiscard]] const Claim* pending() const {
        const auto found = std::ranges::find(claims, false, &Claim::isGranted);
        return found == claims.end() ? nullptr : &*found;
    }
    [[nodiscard]] bool takesAGap() const {
        return std::ranges::any_of(claims, [this](const Claim& claim) {
            return claim.isGranted && claim.passage->followUp > 0 &&
                   along < claim.passage->sharedTo;
        });
    }
    /// Where they must wait unless more is granted.
    [[nodiscard]] double waitsAt() const {
        const Claim* claim = pending();
        return claim != nullptr                      ? claim->passage->waitAt
               : unclaimed < course->passages.size() ? course->passages[unclaimed].waitAt
                                                     : Box::far;
    }
    /// With a free way through the passage.
    [[nodiscard]] double timeTo(double place, const Passage& passage) const {
        const double way = std::max(0.0, place - along);
        const double top =
            std::max(speed, std::min(cruise, std::sqrt(cornering * passage.tightestRadius)));
        const double runUp = (top * top - speed * speed) / (2 * speedingUp);
        return way < runUp ? (std::sqrt(speed * speed + 2 * speedingUp * way) - speed) / speedingUp
                           : (top - speed) / speedingUp + (way - runUp) / top;
    }
};

/// Lowers a leeway to what keeps its owner out of the other's way even if the
/// other brakes now.
inline void stayBehind(const Precedence& precedence, const Traveller& own, const Traveller& other,
                       Leeway& leeway) {
    // Swept paths have room to spare.
    constexpr double spare = 0.8;
    const double along = own.along;
    const double reach = 2 * standingGap + own.speed * (1 + own.speed / (2 * leeway.braking));
    const double toStop = other.speed / leeway.braking;
    const auto placeAt = [&](double time) {
        return other.along + time * (other.speed - leeway.braking * time / 2);
    };
    leeway.keepTo(precedence.limitAt(placeAt(toStop)) + spare - along, precedence.vehicle);
    // Until then, the limit binds wherever it does not move on with the other.
    const double step = std::max(0.25, toStop / 10);
    double place = other.along;
    double limit = precedence.limitAt(place);
    for (int steps = 1; (steps - 1) * step < toStop && limit - along < reach; ++steps) {
        const double time = std::min(toStop, steps * step);
        const double next = precedence.limitAt(placeAt(time));
        if (next - limit < 0.7 * (placeAt(time) - place) ||
            next - limit > 1.5 * (placeAt(time) - place) + 1) {
            leeway.keepTo(limit + spare - along, precedence.vehicle, time);
        }
        place = placeAt(time);
        limit = next;
    }
}

} // namespace muster
