#pragma once

#include "core/physics/scenery.h"
#include "core/traffic/events.h"

#include <map>

namespace muster {

/// The points of a guard rail that move, about a metre apart, each facing to its left.
std::vector<Pose> railPostsOf(const Element& rail);

/// Barriers that give: each is a beam in tension on posts that yield. Nothing springs back.
class GuardRails {
public:
    /// The part of one rail that is near a vehicle.
    struct Stretch {
        std::uint32_t rail = 0;
        /// Ascending. The beam runs from each to the next post.
        std::vector<std::uint32_t> posts;
    };

    explicit GuardRails(const Scenario& scenario);

    [[nodiscard]] std::vector<Stretch> around(const Box& area) const;
    /// What a body meets of it now.
    [[nodiscard]] Scenery::Nearby facing(const Stretch& stretch, const RigidBody& body) const;
    /// It tells one rail from another.
    [[nodiscard]] Vec2 startOf(const Stretch& stretch) const {
        return layout_->posts[layout_->rails[stretch.rail].first].position;
    }

    void press(const Stretch& stretch, Vec2 point, Vec2 force);
    /// Moves the posts by what has pressed on them since the last call.
    void advance(double time);
    /// Adds what has changed.
    void report(double time, std::vector<RailBend>& bends);

private:
    struct Rail {
        std::uint32_t element = 0;
        /// Its posts.
        std::uint32_t first = 0, last = 0;
        double halfWidth = 0;
        /// As a share of a W-beam's.
        double strength = 1;
        /// It tears when it is pushed this far.
        double breach = 0;
    };
    struct Layout {
        std::vector<Rail> rails;
        std::vector<Pose> posts;
        std::vector<std::uint32_t> railOf;
        /// Of the beam after each post, with its room to move.
        BoxGrid grid;
    };
    /// To the left.
    struct Bend {
        double offset = 0, speed = 0, force = 0, reported = 0;
        bool isBroken = false, isReportedBroken = false;
    };

    [[nodiscard]] Bend bendOf(std::uint32_t post) const;
    [[nodiscard]] Vec2 placeOf(std::uint32_t post) const;
    void tearAt(std::uint32_t post);

    std::shared_ptr<const Layout> layout_;
    std::map<std::uint32_t, Bend> bends_;
    bool isMoving_ = false;
};

} // namespace muster
