#pragma once

#include "core/error.h"

#include <functional>
#include <stop_token>

namespace muster {

/// How long work learns that it should stop, and tells how far it has got.
struct Task {
    std::stop_token stop{};
    std::function<void(double share)> onProgress{};

    void throwIfCancelled() const {
        if (stop.stop_requested()) {
            throw Cancelled();
        }
    }

    /// For a part of the work, whose progress covers this stretch of the whole.
    [[nodiscard]] Task part(double from, double to) const {
        return {stop, [whole = onProgress, from, to](double share) {
                    if (whole) {
                        whole(from + share * (to - from));
                    }
                }};
    }

    void report(std::size_t done, std::size_t total) const {
        throwIfCancelled();
        if (onProgress) {
            onProgress(static_cast<double>(done) / static_cast<double>(total));
        }
    }
};

} // namespace muster
