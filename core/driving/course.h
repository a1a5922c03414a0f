#pragma once

#include "core/driving/sites.h"
#include "core/driving/swept_path.h"
#include "core/physics/scenery.h"
#include "core/roads/itinerary.h"

namespace muster {

/// The way from one place where a vehicle can wait to the next: through a junction or a pinch, or
/// through several with no room for it between them. Places are those of the bumper.
struct Passage {
    double waitAt = 0;
    /// Where it is clear, and may stand again.
    double exit = 0;
    /// The swept path begins and ends a little beyond those.
    double from = 0, to = 0;
    std::shared_ptr<const SweptPath> path{};
    std::vector<std::uint32_t> sites{};
    /// The pieces that it begins and ends on. Its turns are those between.
    std::size_t firstPiece = 0, lastPiece = 0;
    /// Where the ground that it shares ends.
    double sharedTo = 0;
    /// Where the view is blocked, the driver edges forward from here to `waitAt`.
    double edgesFrom = Box::far;
    bool mustLook = false;
    /// The least time between two who give way here, or 0.
    double followUp = 0;
    double tightestRadius = Box::far;
};

/// An itinerary as a vehicle of one size takes it. Unless stated, places are those of the bumper.
struct Course {
    /// Along the line.
    struct Bend {
        double from = 0, to = 0;
        double radius = 0;
    };
    struct Span {
        double from = 0, to = 0;
    };

    struct Swing {
        double from = 0, to = 0;
        /// For `Chassis::lead`.
        double forwards = 0;
    };

    Itinerary way;
    Chassis chassis;
    std::vector<Bend> bends{};
    /// Where its tail takes more of the room that a turn needs, or its nose does.
    std::vector<Swing> swings{};
    /// Where it would touch something solid.
    std::vector<Span> blocked{};
    std::vector<Passage> passages{};
    /// Of each piece, and of each turn. Empty if all is on the ground.
    std::vector<std::array<Layers, 2>> layers{};

    /// Where its road leads into a building, if it does.
    double endsAt = Box::far;

    /// Its passages have no swept paths yet.
    static Course of(Itinerary way, const Chassis& chassis, const RoadNetwork& network,
                     const Sites& sites, const Scenery& scenery);

    /// For `Chassis::lead`.
    [[nodiscard]] double forwardsAt(double bumper) const;
    [[nodiscard]] Pose alignedAt(double bumper) const;
    [[nodiscard]] Pose trailedTo(const Pose& axle, double bumper) const;
    [[nodiscard]] Layers layersAt(double bumper) const;
    [[nodiscard]] bool bendsNear(double bumper) const;
    /// The first, after the one that it starts on, with a turn or a bend that it does not get
    /// round.
    [[nodiscard]] std::optional<std::size_t> tooTightPiece() const;
    [[nodiscard]] SweptPath sweptOver(const Passage& passage) const;
};

std::vector<Course::Bend> bendsOf(const Polyline& line);
/// For `Course::layers`.
std::vector<std::array<Layers, 2>> layersOf(const Itinerary& way, const RoadNetwork& network);

} // namespace muster
