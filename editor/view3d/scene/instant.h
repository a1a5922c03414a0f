#pragma once

#include "editor/view3d/scene/set.h"

namespace muster::view3d {

/// A person in space.
struct Figure {
    enum class Posture : std::uint8_t { Upright, Seated, Down };

    /// A setting's own are numbered from here on.
    static constexpr std::uint32_t firstOfSetting = 1U << 30;

    /// Their number in the run.
    std::uint32_t id = 0;
    Vec3 feet;
    int level = 0;
    double heading = 0;
    double speed = 0;
    /// An adult's is 1.
    double scale = 1;
    QRgb colour = 0;
    Posture posture = Posture::Upright;
    /// As one of the crowd: not if their level is cut away, or they are a setting's.
    bool isShown = true;
    /// Only a setting's have one.
    QString name{};

    [[nodiscard]] Vec3 eyes() const {
        constexpr std::array heights{1.62, 1.2, 0.3};
        return feet + upward * (scale * heights.at(static_cast<std::size_t>(posture)));
    }
};

/// A set, and all that moves on it, at one time.
struct Instant {
    std::shared_ptr<const Set> set{};
    double time = 0;
    bool isOfRun = false;
    std::vector<Figure> people{};
    TrafficSnapshot traffic{};
    BodySnapshot bodies{};
    Overlays overlays{};
    std::vector<Intervention> interventions{};

    /// One of the set's, as the interventions have left it.
    [[nodiscard]] Element element(std::uint32_t index) const {
        return elementAt(time, set->scenario->elements[index], interventions);
    }
    [[nodiscard]] double streetHeight() const { return set->storeys.floorOf(0); }
    [[nodiscard]] const Figure* person(std::uint32_t id) const;
    [[nodiscard]] const Figure* chosenFigure() const;
    [[nodiscard]] const TrafficSnapshot::Entry* vehicle(std::uint32_t id) const;
};

} // namespace muster::view3d
