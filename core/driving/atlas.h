#pragma once

#include "core/driving/course.h"
#include "core/roads/trip.h"

#include <map>
#include <unordered_map>

namespace muster {

/// Works out the trips, courses and conflict areas of a street when they are first asked for, and
/// keeps them for the next driver. The street and the scenery must outlive it.
class Atlas {
public:
    using Areas = std::shared_ptr<const std::vector<ConflictArea>>;

    Atlas(const Street& street, const Scenery& scenery, const Chassis& largest)
        : street_(street), scenery_(scenery),
          sites_(std::make_shared<const Sites>(Sites::of(street.network, largest))) {}

    [[nodiscard]] const Street& street() const { return street_; }
    [[nodiscard]] const Scenery& scenery() const { return scenery_; }
    [[nodiscard]] const Sites& sites() const { return *sites_; }

    /// From the end of a change of lanes to where the driver may have to wait.
    static double settlingWay(const Chassis& chassis) { return 4 + 0.8 * chassis.length; }

    std::shared_ptr<const Trip> tripOver(const std::vector<Leg>& legs, const Chassis& chassis);
    /// From a place along the first lane.
    std::shared_ptr<const Course> courseOver(const std::vector<std::uint32_t>& lanes, double from,
                                             const Chassis& chassis);
    std::shared_ptr<const Course> courseAlong(Itinerary way, const Chassis& chassis);
    const Areas& areasOf(const SweptPath& first, const SweptPath& second);

    /// It works them out again when asked.
    void forget();

private:
    [[nodiscard]] bool hasRoomToChange(Leg leg, const Chassis& chassis) const;
    std::shared_ptr<const SweptPath> pathOver(const Course& course, const Passage& passage);

    const Street& street_;
    const Scenery& scenery_;
    std::shared_ptr<const Sites> sites_;
    std::map<std::pair<Chassis, std::vector<Leg>>, std::shared_ptr<const Trip>> trips_;
    std::map<std::tuple<Chassis, double, std::vector<std::uint32_t>>, std::shared_ptr<const Course>>
        courses_;
    std::map<std::pair<Chassis, std::vector<std::int64_t>>, std::shared_ptr<const SweptPath>>
        paths_;
    std::unordered_map<std::uint64_t, Areas> areas_;
    std::uint32_t pathCount_ = 0;
};

} // namespace muster
