#pragma once

#include "core/model/scenario.h"
#include "core/task.h"

namespace muster {

/// The speeds that explain where a crash's vehicles came to rest.
struct Reconstruction {
    /// A poor fit misses some of the evidence by more than its tolerance; with no fit, that is so
    /// on the whole.
    enum class Verdict : std::uint8_t { Decided, Undecided, PoorFit, NoFit };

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

        /// No speed that was tried is too high for the evidence.
        [[nodiscard]] bool isOpen() const { return most > 0.98 * fastest; }
    };

    static constexpr double fastest = 60;
    /// The range allows for a tyre grip that is off by this share.
    static constexpr double gripTolerance = 0.1;

    Verdict verdict = Verdict::NoFit;
    std::vector<Finding> findings{};
    std::size_t trials = 0;
    /// The scenario that it was given, with the vehicles at the impact, as they fit best.
    Scenario scenario{};

    /// The names and speeds of those that move in the crash, but have no rest position.
    std::vector<std::pair<QString, double>> givenSpeeds{};

    /// Throws InputError if there is no evidence or no crash, and Cancelled.
    static Reconstruction of(const Scenario& scenario, int threads = 0, const Task& task = {});
};

} // namespace muster
