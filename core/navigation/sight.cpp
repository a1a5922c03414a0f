#include "core/navigation/sight.h"

#include "core/model/basics/body.h"

namespace muster {

double sightAlong(const SegmentGrid& screens, Vec2 from, Vec2 direction, double most) {
    constexpr double stride = 2 * body::awareness;
    const Segment ray{from, from + direction * most};
    double reach = most;
    for (int done = 0; done * stride < reach; ++done) {
        for (const std::uint32_t screen :
             screens.around(from + direction * std::min(most, (done + 0.5) * stride))) {
            if (const std::optional<double> share = screens[screen].metBy(ray)) {
                reach = std::min(reach, *share * most);
            }
        }
    }
    return reach;
}

} // namespace muster
