#pragma once

#include "core/model/scenario.h"

namespace muster {

/// What elements add up to in a file.
struct StoredSize {
    std::int64_t elements = 0, points = 0, backdrops = 0, pictureBytes = 0;

    void count(const Element& element, int times = 1);
    /// The limit that they pass, with these settings.
    [[nodiscard]] std::optional<QString> excess(const Settings& settings) const;
};

/// Why no file can hold the scenario, if none can.
std::optional<QString> tooLargeToStore(const Scenario& scenario);

} // namespace muster
