#pragma once

#include "core/driving/following.h"

#include <span>
#include <vector>

namespace muster {

/// Something on a lane. Places are along the lane.
struct Occupant {
    enum class Kind : std::uint8_t {
        Driving,
        /// It is parked or wrecked, or is something solid.
        Stalled,
        /// It is in the next lane, and needs to come in here.
        Signalling,
        /// It passes something from the other direction, and needs this ground for that.
        Oncoming,
    };

    double front = 0, back = 0;
    double speed = 0;
    std::uint32_t vehicle = nobody;
    Kind kind = Kind::Driving;
    /// For one that is stalled: its edges, from the middle of the lane and away from the kerb.
    float nearEdge = 0, farEdge = 0;
};

/// Who is on which lane at one moment.
class LaneTraffic {
public:
    explicit LaneTraffic(std::size_t lanes) : lanes_(lanes) {}

    void clear() {
        for (const std::uint32_t lane : used_) {
            lanes_[lane].clear();
        }
        used_.clear();
    }
    void add(std::uint32_t lane, const Occupant& occupant) {
        std::vector<Occupant>& all = lanes_[lane];
        if (all.empty()) {
            used_.push_back(lane);
        }
        // Those that came later are mostly behind.
        auto place = all.end();
        while (place != all.begin() && (place - 1)->front < occupant.front) {
            --place;
        }
        all.insert(place, occupant);
    }

    /// The foremost first.
    [[nodiscard]] std::span<const Occupant> on(std::uint32_t lane) const { return lanes_[lane]; }
    /// The nearest that has its front beyond that place, and is of the sort that is wanted.
    template <class Predicate>
    [[nodiscard]] const Occupant* ahead(std::uint32_t lane, double place,
                                        const Predicate& isWanted) const {
        const std::vector<Occupant>& all = lanes_[lane];
        for (auto next = firstBehind(all, place); next != all.begin();) {
            if (isWanted(*--next)) {
                return &*next;
            }
        }
        return nullptr;
    }
    template <class Predicate>
    [[nodiscard]] const Occupant* behind(std::uint32_t lane, double place,
                                         const Predicate& isWanted) const {
        const std::vector<Occupant>& all = lanes_[lane];
        const auto found = std::find_if(firstBehind(all, place), all.end(), isWanted);
        return found == all.end() ? nullptr : &*found;
    }

private:
    static std::vector<Occupant>::const_iterator firstBehind(const std::vector<Occupant>& all,
                                                             double place) {
        return std::ranges::partition_point(
            all, [place](const Occupant& each) { return each.front > place; });
    }

    std::vector<std::vector<Occupant>> lanes_;
    std::vector<std::uint32_t> used_;
};

} // namespace muster
