#pragma once

#include "core/deck/layout.h"

namespace muster::deck {

/// An intervention for the crew, with its names looked up.
struct Order {
    std::size_t member = 0;
    Job job = Job::Walk;
    /// If the job needs one.
    std::size_t machine = 0;
    /// To walk to, aboard; or to throw at, ashore.
    Vec2 spot{};

    /// Its names must be those of the layout.
    static Order of(const acts::Order& act, const Layout& layout);
    [[nodiscard]] Intervention at(double time, const Layout& layout) const;
};

} // namespace muster::deck
