#pragma once

#include "core/deck/order.h"
#include "core/deck/state.h"
#include "core/deck/walkways.h"

namespace muster::deck {

/// What to do about a step of the procedure.
struct Advice {
    enum class Urge : std::uint8_t {
        Now,
        /// What the step waits for has not come.
        Wait,
        /// First the order takes someone out of a zone that is live, or that the step would make
        /// so.
        StandClear,
    };

    Order order;
    Urge urge = Urge::Now;
};

/// The first of that role who is on their feet, or else anyone who is.
std::optional<std::size_t> memberFor(Rank role, const Layout& layout, const State& state);

/// Nothing if nobody is left to do it.
std::optional<Advice> adviceOn(const DrillStep& step, const Scenario& scenario,
                               const Layout& layout, const Walkways& walkways, const State& state);

} // namespace muster::deck
