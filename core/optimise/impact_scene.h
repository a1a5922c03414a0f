#pragma once

#include "core/model/scenario.h"
#include "core/model/stature.h"
#include "core/task.h"

namespace muster {

/// A crash from just before its impact, so that other speeds still give a crash. Indices are into
/// the scenario's elements.
struct ImpactScene {
    /// The scenario, with the vehicles and the people that take part put there. Timed controls do
    /// what their drivers would have done.
    Scenario scenario;
    /// Those vehicles, ascending.
    std::vector<std::uint32_t> vehicles{};
    /// Those of them that the evidence tells of, whose speeds are sought.
    std::vector<std::uint32_t> witnesses{};
    std::vector<std::uint32_t> people{};

    /// Throws InputError if there is no evidence or no crash, or the evidence is impossible.
    static ImpactScene of(const Scenario& scenario, const Task& task);

    /// The evidence of one kind that names an element.
    template <class Evidence>
    [[nodiscard]] std::vector<const Element*> evidenceOf(std::uint32_t subject) const {
        std::vector<const Element*> found = allEvidenceOf(subject);
        std::erase_if(found, [](const Element* each) { return !each->is<Evidence>(); });
        return found;
    }
    /// How far before the impact a vehicle's marks show that its full braking began.
    [[nodiscard]] std::optional<double> brakingWayOf(std::uint32_t vehicle) const;

private:
    [[nodiscard]] std::vector<const Element*> allEvidenceOf(std::uint32_t subject) const;
};

} // namespace muster
