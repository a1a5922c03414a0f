#pragma once

#include "core/roads/itinerary.h"
#include "core/traffic/lookout.h"

#include <map>

namespace muster {

/// A driver's wish to go through one junction.
struct Claim {
    std::uint32_t vehicle = 0;
    const Itinerary* itinerary = nullptr;
    std::size_t passage = 0;
    /// Of the outline's centre, and half the outline's size.
    double along = 0;
    Vec2 half;
    double speed = 0;
    double acceleration = 0;
    /// The speeds that it aims for before the junction and within it.
    double cruise = 0, through = 0;
    /// It has decided to go, or is held by a signal.
    bool isCommitted = false, isHeld = false;
    double waitingSince = Box::far;
    double committedAt = 0;

    [[nodiscard]] const Itinerary::Passage& way() const { return itinerary->passages[passage]; }
};

/// Settles who goes first where ways through a junction cross or merge.
class RightOfWay {
public:
    explicit RightOfWay(const RoadNetwork& network)
        : kerbSide_(network.kerbSide), claims_(network.junctions.size()) {}

    void clear();
    void add(const Claim& claim);
    /// Whether the way is clear of all whom the driver sees and must wait for.
    [[nodiscard]] bool isClearFor(const Claim& claim, const Lookout& lookout, double time);
    /// For one who has decided to go: how far they may, while others are in the way or go first.
    [[nodiscard]] double roomFor(const Claim& claim, const Lookout& lookout);
    /// Those who decide after it in this round know of it.
    void commit(const Claim& claim);
    [[nodiscard]] std::size_t bytes() const {
        return overlaps_.size() * (sizeof(*overlaps_.begin()) + 6 * sizeof(void*));
    }

private:
    /// Where the centre of each is while it is in the other's way.
    struct Overlap {
        std::array<double, 2> from{Box::far, Box::far}, to{-Box::far, -Box::far};
    };

    const Overlap& overlapOf(const Claim& a, const Claim& b);
    [[nodiscard]] bool yieldsTo(const Claim& claim, const Claim& other) const;
    [[nodiscard]] bool waitsFor(const Claim& claim, const Claim& other, double time);

    double kerbSide_;
    /// By junction.
    std::vector<std::vector<Claim>> claims_;
    std::map<std::array<std::size_t, 4>, Overlap> overlaps_;
};

} // namespace muster
