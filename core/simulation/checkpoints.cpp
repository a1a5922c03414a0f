#include "core/simulation/checkpoints.h"

#include "core/model/checks.h"
#include "core/model/kinds/label.h"
#include "core/simulation/system_type.h"

namespace muster {
namespace {

/// Where two scenarios part.
struct Parting {
    double time = Box::far;
    /// The second plans all that the first does, so it would have waited wherever that one has.
    bool keepsPlans = true;
};

void compareElements(const Scenario& before, const Scenario& after, Parting& parting) {
    const Element blank{Label{}};
    for (std::size_t index = 0;
         index < std::max(before.elements.size(), after.elements.size()) && parting.time > 0;
         ++index) {
        const Element& one = index < before.elements.size() ? before.elements[index] : blank;
        const Element& other = index < after.elements.size() ? after.elements[index] : blank;
        if ((one.isAnnotation() && other.isAnnotation()) || one.actsLike(other)) {
            continue;
        }
        double same = 0;
        if (one.details.index() == other.details.index() &&
            one.actsLike({one.details, other.points, other.id, other.level})) {
            for (const SystemType* type : systemTypes()) {
                same = std::max(same, type->sameUntil(one, other, before));
            }
        }
        parting = {std::min(parting.time, same), false};
    }
}

Parting partingOf(const Scenario& before, const Scenario& after) {
    Settings one = before.settings.essence();
    Settings other = after.settings.essence();
    const std::vector<Intervention> own = inOrderOfTime(std::exchange(one.interventions, {}));
    const std::vector<Intervention> others = inOrderOfTime(std::exchange(other.interventions, {}));
    if (one != other) {
        return {0, false};
    }
    const auto [first, second] = std::ranges::mismatch(own, others);
    Parting parting{std::min(first != own.end() ? first->time : Box::far,
                             second != others.end() ? second->time : Box::far),
                    std::all_of(first, own.end(), [&](const Intervention& each) {
                        return std::ranges::count(others, each) > 0;
                    })};
    compareElements(before, after, parting);
    return parting;
}

} // namespace

Checkpoint::Checkpoint(Simulation simulation, Recording::Mark recorded, double effort)
    : state(std::move(simulation)), bytes(state.pack()), mark(std::move(recorded)), work(effort) {}

std::size_t Checkpoints::bytes() const {
    std::size_t sum = 0;
    for (const auto& checkpoint : list_) {
        sum += checkpoint->bytes;
    }
    return sum;
}

Checkpoints Checkpoints::with(std::shared_ptr<const Checkpoint> latest,
                              std::size_t memoryCap) const {
    Checkpoints more(list_);
    List& list = more.list_;
    list.push_back(std::move(latest));
    while (more.bytes() > memoryCap) {
        std::pair<double, std::size_t> least{Box::far, 0};
        for (std::size_t index = 0; index + 1 < list.size(); ++index) {
            least = std::min(
                least, {list[index + 1]->work - (index > 0 ? list[index - 1]->work : 0), index});
        }
        list.erase(list.begin() + static_cast<std::ptrdiff_t>(least.second));
    }
    return more;
}

Checkpoints Checkpoints::sharedBy(const Recording& recording, const Scenario& scenario,
                                  double until) {
    const std::shared_ptr<const Checkpoints> all = recording.checkpoints();
    if (!all) {
        return Checkpoints();
    }
    const Parting parting = partingOf(recording.scenario(), scenario);
    List shared = all->list_;
    std::erase_if(shared, [&](const std::shared_ptr<const Checkpoint>& each) {
        return each->state.time() + frameTime / 2 > std::min(parting.time, until) ||
               (each->state.hasAwaited() && !parting.keepsPlans);
    });
    // A run from the start will say what is wrong.
    return Checkpoints(shared.empty() || anyBlocking(checkModel(scenario)) ? List{}
                                                                           : std::move(shared));
}

} // namespace muster
