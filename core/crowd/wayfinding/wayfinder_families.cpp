#include "core/crowd/wayfinding/wayfinder.h"
#include "core/crowd/wayfinding/wayfinding_model.h"
#include "core/navigation/sight.h"

namespace muster {

/// Its head decides for all. Those in front wait for the rest, and those to one side close up.
void Wayfinder::keepFamilyTogether(std::uint32_t first, std::size_t size) {
    using namespace wayfinding;
    const auto inPlan = [this](std::uint32_t person) {
        return positionOf(person) - terrain_.site.sheets[whereabouts_[person].sheet].offset;
    };
    std::vector<std::uint32_t> members;
    Vec2 sum;
    for (std::uint32_t person = first; person < first + size; ++person) {
        if (isWalking(person)) {
            members.push_back(person);
            sum = sum + inPlan(person);
        }
    }
    for (const std::uint32_t person : members) {
        Course& course = courses_[person];
        const std::uint32_t before = std::exchange(course.head, members.front());
        if (course.head == person && before != person && course.stranger) {
            // They know what the last head did.
            *course.stranger = Stranger(*courses_[before].stranger, person);
        } else if (course.head != person && gaitOf(person).steps != Gait::Steps::Cannot) {
            decide(person, Reason::WithFamily);
        }
        const Vec2 toTheMiddle = sum / static_cast<double>(members.size()) - inPlan(person);
        const Vec2 heading = whereabouts_[person].heading();
        const double ahead = -dot(toTheMiddle, heading);
        orders_.orders[person].speed =
            course.speed *
            static_cast<float>(std::clamp(2 - ahead / familySlack, slowestForFamily, 1.0));

        const double aside = cross(heading, toTheMiddle);
        const Vec2 sideways = leftOf(heading) * aside;
        const bool closesUp =
            std::abs(aside) > familySlack &&
            terrain_.site.walls.clearanceAt(positionOf(person)) >= Site::wallReach &&
            isInSight(terrain_.site.sightBlockers, positionOf(person),
                      positionOf(person) + sideways);
        orders_.leads[person].pull = closesUp ? unit(sideways) * 0.5 : Vec2{};
    }
}

} // namespace muster
