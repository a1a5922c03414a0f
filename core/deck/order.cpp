#include "core/deck/order.h"

namespace muster::deck {

Order Order::of(const acts::Order& act, const Layout& layout) {
    return {static_cast<std::size_t>(std::ranges::find(layout.crew, act.crew, &Hand::name) -
                                     layout.crew.begin()),
            act.job, layout.machineNamed(act.target).value_or(0), act.spot};
}

Intervention Order::at(double time, const Layout& layout) const {
    return {time, acts::Order{layout.crew[member].name, job,
                              needsMachine(job) ? layout.machines[machine].name : QString(),
                              job == Job::Walk || job == Job::Throw ? rounded(spot, 2) : Vec2{}}};
}

} // namespace muster::deck
