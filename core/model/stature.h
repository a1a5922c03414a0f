#pragma once

#include "core/model/kinds/person.h"
#include "core/model/scenario.h"

namespace muster {

/// What a vehicle meets of a person.
struct Stature {
    double height = PersonType{}.height, mass = PersonType{}.mass;

    /// Of someone of that type, who comes from that element.
    static Stature of(const Scenario& scenario, const Element& element, const QString& type) {
        const PersonType* found = typeNamed(type, scenario.settings.types);
        const Stature usual = found != nullptr ? Stature{found->height, found->mass} : Stature{};
        const auto* person = element.as<Person>();
        if (person == nullptr) {
            return usual;
        }
        // Unless it is set, the mass keeps its proportion to the square of the height.
        const double height = person->height.value_or(usual.height);
        return {height, person->mass.value_or(usual.mass * std::pow(height / usual.height, 2))};
    }
};

} // namespace muster
