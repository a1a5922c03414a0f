#include "core/crowd/arrivals.h"

namespace muster {

Arrivals::Arrivals(const Population& population) : population_(population) {
    for (std::uint32_t person = 0; person < population.walkers.size(); ++person) {
        if (const Walker& walker = population.walkers[person]; walker.arrival) {
            if (walker.number == 1) {
                feeds_.push_back({person, person, person + 1});
            } else {
                ++feeds_.back().end;
            }
        }
    }
}

void Arrivals::admitDue(double time, const std::function<bool(std::uint32_t, Vec2)>& admit) {
    constexpr int mostOffers = 12;
    for (Feed& feed : feeds_) {
        for (; feed.next < feed.end && *population_.walkers[feed.next].arrival <= time + 1e-6;
             ++feed.next) {
            const std::uint32_t person = feed.next;
            bool isDone = population_.walkers[person].trapped ||
                          admit(person, population_.initialStates[person].position);
            // The spots of the others who have a way out, and go by the same routes, will do too.
            for (int i = 0; i < mostOffers && !isDone; ++i) {
                const std::uint32_t other = feed.first + ++offers_ % (feed.end - feed.first);
                isDone = !population_.walkers[other].trapped &&
                         population_.initialStates[other].profile ==
                             population_.initialStates[person].profile &&
                         admit(person, population_.initialStates[other].position);
            }
            if (!isDone) {
                break;
            }
        }
    }
}

} // namespace muster
