#pragma once

#include "core/model/scenario.h"

namespace muster {

inline bool isOrder(const Intervention& intervention) {
    return intervention.is<acts::Order>();
}

/// With names for its crew and machines, and without its branches. Throws InputError if it is no
/// deck to drill on.
Scenario preparedForDrill(Scenario scenario);
/// As it was before a trainee began.
Scenario withoutOrders(Scenario scenario);

} // namespace muster
