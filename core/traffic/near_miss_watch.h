#pragma once

#include "core/run_state.h"
#include "core/traffic/lookout.h"

#include <deque>
#include <map>

namespace muster {

/// Finds near misses by their time to collision, their post-encroachment time or their distance.
class NearMissWatch {
public:
    /// The time between two looks.
    static constexpr double interval = 0.1;

    explicit NearMissWatch(std::vector<NearMiss>& finished) : finished_(finished) {}

    /// For a copy.
    void link(std::vector<NearMiss>& finished) { finished_.reset(finished); }

    void look(const Lookout& lookout, double time);
    /// Two that collide have not missed.
    void excuse(const std::array<Party, 2>& parties, double time) {
        encounterOf(parties[0], parties[1], time).collided = true;
    }
    void finishAll() { finishBefore(Box::far); }

private:
    /// A mover's outlines at the last looks, the latest first.
    struct Trail {
        std::deque<OrientedBox> outlines;
        Box bounds;
        double time = 0;

        /// The move that ended this many looks ago.
        [[nodiscard]] Sweep sweep(std::size_t age) const;
    };
    struct Encounter {
        NearMiss miss;
        double lastNear = 0;
        bool isMeasured = false;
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
    std::vector<const Trail*> extendTrails(const Lookout& lookout, double time);
    void watchCourses(const Lookout& lookout, double time);
    void watchGround(const Mover& first, const Trail& firstTrail, const Mover& second,
                     const Trail& secondTrail, double time);
    void measure(Encounter& encounter, double time);
    void finishBefore(double time);

    Sibling<std::vector<NearMiss>> finished_;
    std::map<Party, Trail> trails_;
    std::map<std::array<Party, 2>, Encounter> encounters_;

    /// By vehicle: its worst miss of the people that it is passing, with a collision course and
    /// without.
    std::map<std::pair<Party, bool>, NearMiss> closestPerson_;
};

} // namespace muster
