#pragma once

#include "core/crowd/walker.h"
#include "core/run_state.h"

#include <QList>

#include <algorithm>

namespace muster {

/// The elements whose lines each person has crossed.
class CrossedLines {
public:
    explicit CrossedLines(std::size_t people) : elements_(people) {}

    /// False if they have crossed it before.
    bool add(const Crossing& crossing) {
        QList<std::uint32_t>& own = elements_[crossing.person];
        const auto place = std::lower_bound(own.cbegin(), own.cend(), crossing.element);
        if (place != own.cend() && *place == crossing.element) {
            return false;
        }
        own.insert(place, crossing.element);
        ++count_;
        return true;
    }
    [[nodiscard]] std::size_t bytes() const {
        return bytesOf(elements_) + count_ * sizeof(std::uint32_t);
    }

private:
    /// By person, ascending. Copies share each list until it changes.
    std::vector<QList<std::uint32_t>> elements_;
    std::size_t count_ = 0;
};

} // namespace muster
