#pragma once

#include "core/driving/lane_traffic.h"
#include "core/driving/priority.h"

namespace muster {

/// Settles who goes first wherever swept paths meet. A passage is granted only if its driver is
/// sure to get through it, so those who have one never wait for each other in a circle.
class RightOfWay {
public:
    RightOfWay(std::size_t vehicles, const Atlas& atlas)
        : travellers_(vehicles), sites_(atlas.sites().count),
          nextEntries_(atlas.street().network.lanes.size()) {}

    [[nodiscard]] Traveller& operator[](std::uint32_t vehicle) { return travellers_[vehicle]; }
    [[nodiscard]] const Traveller& operator[](std::uint32_t vehicle) const {
        return travellers_[vehicle];
    }

    /// Drops its claims, and sets it on another course or on none.
    void restart(std::uint32_t vehicle, std::shared_ptr<const Course> course);
    /// Drops the claims that are behind it, and makes those that are near.
    void renewClaims(std::uint32_t vehicle, Atlas& atlas);
    /// For its pending claim. One who cannot stop any more `insists`, and is always granted it.
    bool ask(std::uint32_t vehicle, bool insists, Atlas& atlas, const LaneTraffic& lanes,
             double time);
    /// Takes back the last grant, which it has not acted on, unless one behind it has acted on
    /// theirs.
    bool withdraw(std::uint32_t vehicle, Atlas& atlas);
    /// Lowers the leeway for all who go before it.
    void holdBack(std::uint32_t vehicle, Leeway& leeway);

    /// Whether a vehicle could come in there and be in nobody's way.
    [[nodiscard]] bool isUnclaimed(const OrientedBox& outline, Layers layers) const;
    /// Whether someone has been granted a passage that takes them onto the lane.
    [[nodiscard]] bool isAnyBoundFor(std::uint32_t lane, const Atlas& atlas) const;
    [[nodiscard]] std::size_t bytes() const { return travellers_.size() * sizeof(Traveller); }

private:
    /// Names a claim.
    struct Entry {
        std::uint32_t vehicle = 0, ticket = 0;

        auto operator<=>(const Entry&) const = default;
    };
    /// What a grant would bind another to.
    struct Demand {
        Entry rival;
        Precedence precedence;
        /// The other is behind in the same lane, and so waits in any case.
        bool isInLane = false;
    };
    struct Plan {
        std::vector<Precedence> after;
        std::vector<Demand> demands;
    };

    [[nodiscard]] const Claim* find(Entry entry) const;
    Claim* find(Entry entry);
    void release(std::uint32_t vehicle, const Claim& claim);
    [[nodiscard]] std::vector<Entry> rivalsOf(std::uint32_t vehicle, const Passage& passage) const;
    /// Calls `visit` with each meeting that is not over and its rival, until that returns false.
    template <class Visit>
    bool meetAll(std::uint32_t vehicle, const Claim& claim, Atlas& atlas, const Visit& visit);
    void keepOutOfTheWay(std::uint32_t vehicle, Claim& claim, Atlas& atlas);
    [[nodiscard]] std::uint32_t aheadInQueue(std::uint32_t vehicle, const Passage& passage) const;
    /// Who leaves it no room beyond the passage, if anyone does.
    [[nodiscard]] std::optional<std::uint32_t>
    fillsExit(std::uint32_t vehicle, const Passage& passage, const LaneTraffic& lanes) const;
    /// Whose way it would block at the next line, with no means of going on.
    std::uint32_t facesBeyond(std::uint32_t vehicle, const Passage& passage, const Plan& plan,
                              Atlas& atlas);
    [[nodiscard]] bool leadsOf(std::uint32_t vehicle, std::uint32_t other, double lead,
                               const Plan& plan) const;
    std::optional<Plan> planFor(std::uint32_t vehicle, const Claim& claim, bool insists,
                                Atlas& atlas, double time);
    /// How far it gets once everyone has gone as far as they may, or as they could with all their
    /// passages granted. A plan takes the place of the claim's precedences.
    [[nodiscard]] double reachOf(std::uint32_t vehicle, const Claim& claim, const Plan* plan,
                                 bool heedsLines) const;
    [[nodiscard]] bool getsThrough(std::uint32_t vehicle, const Claim& claim, const Plan& plan,
                                   double time) const;
    [[nodiscard]] std::uint32_t needsRoomFirst(std::uint32_t vehicle, const Passage& passage,
                                               const LaneTraffic& lanes) const;
    bool refuse(std::uint32_t vehicle, Refusal refusal, std::uint32_t other);

    std::vector<Traveller> travellers_;
    /// The claims at each site.
    std::vector<std::vector<Entry>> sites_;
    /// By lane: when the next who gives way may cross its line.
    std::vector<double> nextEntries_;
    std::uint32_t tickets_ = 0;
};

} // namespace muster
