#pragma once

#include "core/crowd/person_sample.h"
#include "core/model/flight_shape.h"
#include "core/model/scenario.h"
#include "core/systems/crowd/smoke_exposure.h"

#include <QMap>

#include <span>

namespace muster {

/// Measures a run's exposure from its frames and the drawing alone, so a stored recording gives the
/// same as the run did.
class SmokeWatch {
public:
    /// `origin` is that of the frames.
    explicit SmokeWatch(const Scenario& scenario, Vec2 origin = {});

    /// Takes the smoke of a scenario that has been the same so far.
    void resumeIn(const Scenario& scenario);

    /// Whether any smoke ever gets past the limit.
    [[nodiscard]] bool hasThickSmoke() const { return !areas_.empty(); }
    /// At some of the people of one frame, from `firstPerson` on. Frames may come in any order.
    void look(std::size_t frame, std::span<const PersonSample> people, std::size_t firstPerson = 0);
    [[nodiscard]] const SmokeExposure& exposure() const { return exposure_; }

private:
    struct Area {
        Element element;
        Box bounds;
    };
    struct Slope {
        FlightShape shape;
        Box bounds;
        int foot = 0, top = 0;
    };

    void add(const Element& smoke);
    [[nodiscard]] bool reaches(const Area& area, Vec2 place, int level) const;

    Vec2 origin_;
    QList<Area> areas_;
    /// By each of the two levels that they join.
    QMap<int, std::vector<Slope>> slopes_;
    std::vector<bool> isExposed_;
    SmokeExposure exposure_;
};

} // namespace muster
