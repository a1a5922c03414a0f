#pragma once

#include "core/run_state.h"
#include "core/traffic/trail.h"

#include <map>
#include <unordered_map>

namespace muster {

/// Finds near misses by their time to collision, their post-encroachment time or their distance.
class NearMissWatch {
public:
    /// The time between two looks.
    static constexpr double interval = 0.1;
    /// The threshold of the FHWA's Surrogate Safety Assessment Model.
    static constexpr double longestTimeToCollision = 1.5;

    explicit NearMissWatch(std::vector<NearMiss>& finished) : finished_(finished) {}

    /// For a copy.
    void link(std::vector<NearMiss>& finished) { finished_.reset(finished); }

    /// The vehicles come first. Returns the indices of those that are about to touch something.
    std::vector<std::uint32_t> look(const std::vector<Mover>& movers, double time);
    /// Two that collide have not missed.
    void excuse(const std::array<Party, 2>& parties, double time) {
        encounterOf(parties[0], parties[1], time).collided = true;
    }
    void finishAll() {
        review();
        finishBefore(Box::far);
    }

private:
    struct Encounter {
        NearMiss miss;
        double lastNear = 0;
        /// The last look that its distance takes in.
        std::optional<int> measuredTo{};
        /// One follows the other, so they share ground as a matter of course.
        bool isFollowing = false;
        bool isClose = false;
        bool collided = false;
        Vec2 conflictPoint{};

        /// Their outlines where the conflict is gravest so far.
        void note(const OrientedBox& a, const OrientedBox& b);

        [[nodiscard]] bool counts() const {
            return !collided &&
                   (miss.timeToCollision || isClose || (miss.postEncroachmentTime && !isFollowing));
        }
    };

    Encounter& encounterOf(Party a, Party b, double time);
    void watchCourse(const Mover& own, const Mover& other, std::optional<double> timeToCollision,
                     double time);
    /// Looks for shared ground and closest passes in the looks since it last did.
    void review();
    [[nodiscard]] bool mayShareGround(const Trail& first, const Trail& second) const;
    void watchGround(const Trail& first, const Trail& second);
    void measure(Encounter& encounter);
    void finishBefore(double time);

    Sibling<std::vector<NearMiss>> finished_;
    std::unordered_map<std::uint64_t, Trail> trails_;
    int looks_ = 0, reviewed_ = 0;
    std::map<std::array<Party, 2>, Encounter> encounters_;

    /// By vehicle: its worst miss of the people that it is passing, with a collision course and
    /// without.
    std::map<std::pair<Party, bool>, NearMiss> closestPerson_;
};

} // namespace muster
