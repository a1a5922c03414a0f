#pragma once

#include "core/crowd/population.h"

#include <functional>

namespace muster {

/// The people whom sources have yet to bring in.
class Arrivals {
public:
    explicit Arrivals(const Population& population);

    /// Offers spots for those who are due, each source's in turn, until `admit` takes none.
    void admitDue(double time, const std::function<bool(std::uint32_t person, Vec2 spot)>& admit);

private:
    struct Feed {
        std::uint32_t first = 0;
        std::uint32_t next = 0;
        std::uint32_t end = 0;
    };

    const Population& population_;
    std::vector<Feed> feeds_;
    std::uint32_t offers_ = 0;
};

} // namespace muster
