#include "core/deck/order.h"

namespace muster::deck {

Order Order::of(const Intervention& intervention, const Layout& layout) {
    return {
        static_cast<std::size_t>(std::ranges::find(layout.crew, intervention.crew, &Hand::name) -
                                 layout.crew.begin()),
        intervention.job, layout.machineNamed(intervention.target).value_or(0), intervention.spot};
}

Intervention Order::at(double time, const Layout& layout) const {
    return {.act = Intervention::Act::Order,
            .time = time,
            .target = needsMachine(job) ? layout.machines[machine].name : QString(),
            .crew = layout.crew[member].name,
            .job = job,
            .spot = job == Job::Walk || job == Job::Throw ? rounded(spot, 2) : Vec2{}};
}

} // namespace muster::deck
