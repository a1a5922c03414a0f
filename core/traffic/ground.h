#pragma once

#include "core/physics/scenery.h"
#include "core/roads/road_surface.h"

namespace muster {

/// What is under one wheel.
struct Roadbed {
    double grip = 0;
    /// The rise for each metre.
    Vec2 slope{};
    /// If the wheel is against a kerb: towards its top, and as long as that is high.
    Vec2 kerb{};
};

/// The grip, the slope and the kerbs of a scene. Copies share its layout.
class Ground {
public:
    /// A wheel climbs a kerb over this distance.
    static constexpr double kerbRamp = 0.4;

    /// It keeps references to the scenario and the scenery.
    Ground(const Scenario& scenario, const Scenery& scenery, const RoadNetwork& network);

    /// The same, with all grip multiplied.
    [[nodiscard]] Ground withGrip(double share) const {
        Ground other = *this;
        other.gripShare_ = share;
        return other;
    }

    [[nodiscard]] double gripAt(Vec2 point) const { return gripShare_ * scenery_->gripAt(point); }
    [[nodiscard]] Vec2 slopeAt(Vec2 point) const;
    [[nodiscard]] std::vector<Kerb> kerbsIn(const Box& area) const;

    /// As `Roadbed::kerb`, for a wheel that is on a kerb's ramp or within `margin` of it.
    static Vec2 kerbAt(Vec2 point, std::span<const Kerb> kerbs, double margin = 0);

private:
    /// A straight piece of a road that has a slope of its own.
    struct Stretch {
        Segment middle;
        const Road* road = nullptr;
    };
    struct Layout {
        Vec2 grade;
        std::vector<const Element*> patches{};
        std::vector<Stretch> stretches{};
        std::vector<Kerb> kerbs{};
        BoxGrid patchGrid{}, stretchGrid{}, kerbGrid{};
    };

    [[nodiscard]] std::optional<Vec2> slopeOfRoadAt(Vec2 point) const;

    const Scenery* scenery_;
    std::shared_ptr<const Layout> layout_;
    double gripShare_ = 1;
};

/// Between something that slides and ground of this tyre grip. Ice and snow lessen it.
inline double slidingFrictionOn(double grip, double onDryGround) {
    constexpr double wetAsphalt = 0.5;
    return onDryGround * std::min(1.0, grip / wetAsphalt);
}

} // namespace muster
