#pragma once

#include "core/deck/gear.h"

namespace muster::deck {

/// The ship's surge, sway and yaw, with what the bridge and the tugs do for her.
class Hull {
public:
    explicit Hull(Workings& workings);

    /// For a copy.
    void link(Workings& workings) { workings_.reset(workings); }

    /// Of wind and current together, in newtons along the shore's axes.
    [[nodiscard]] Vec2 weather() const;
    /// `pulls` are by machine.
    void step(std::span<const Vec2> pulls);

private:
    /// Along her own axes, ahead and to port.
    struct Load {
        Vec2 force{};
        double moment = 0;

        void add(Vec2 more, Vec2 arm) {
            force = force + more;
            moment += cross(arm, more);
        }
    };

    [[nodiscard]] Vec2 heading() const { return turned(layout_.forward, state().axis()); }
    [[nodiscard]] Load weatherLoad() const;
    [[nodiscard]] double engine(double headway) const;
    void findNearEdges(const Points& outline);
    /// Also measures the gap.
    Vec2 berthing(Vec2 velocity);

    [[nodiscard]] State& state() const { return workings_->state; }

    Sibling<Workings> workings_;
    const Layout& layout_;

    Points side_;
    std::vector<Segment> quayEdges_, nearEdges_;
    Vec2 sortedAt_;
    double spin_ = 0;
    bool startsMoored_ = false;
};

} // namespace muster::deck
