#pragma once

#include "core/model/scenario.h"
#include "core/task.h"

namespace muster {

/// The speeds that explain where a crash's vehicles came to rest.
struct Reconstruction {
    enum class Verdict : std::uint8_t { Decided, Undecided, NoFit };

    struct Finding {
        QString name;
        /// At the impact: the best fit, and the range that fits.
        double speed = 0, least = 0, most = 0;
        /// Whether that range is narrow enough to be an answer.
        bool isDecided = false;
        /// If it was searched for.
        std::optional<double> brake{};
        /// How far the best fit is from the evidence.
        double positionError = 0, headingError = 0;
        std::optional<double> crushError{};
    };

    static constexpr double fastest = 60;
    /// The range allows for a tyre grip that is off by this share.
    static constexpr double gripTolerance = 0.1;

    Verdict verdict = Verdict::NoFit;
    std::vector<Finding> findings{};
    std::size_t trials = 0;
    /// The scenario that it was given, with the vehicles at the impact, as they fit best.
    Scenario scenario{};

    /// Throws InputError if there is no evidence or no crash, and Cancelled.
    static Reconstruction of(const Scenario& scenario, int threads = 0, const Task& task = {});
};

} // namespace muster
