#pragma once

#include "core/optimise/crash_search.h"
#include "core/optimise/hand_calculations.h"

namespace muster {

/// The speeds that explain a crash's evidence.
struct Reconstruction {
    /// A poor fit misses some of the evidence by more than its tolerance; with no fit, that is so
    /// on the whole.
    enum class Verdict : std::uint8_t { Decided, Undecided, PoorFit, NoFit };

    /// The best fit, and the range that fits.
    struct Speed {
        double best = 0, least = 0, most = 0;

        /// No speed that was tried is too high for the evidence.
        [[nodiscard]] bool isOpen() const { return most > 0.98 * CrashSearch::fastest; }
    };
    struct Finding {
        QString name;
        /// Among the scenario's elements.
        std::uint32_t element = 0;
        Speed atImpact{};
        /// Whether that range is narrow enough to be an answer.
        bool isDecided = false;
        /// If it was searched for.
        std::optional<double> brake{};
        /// If there are marks of braking before the impact.
        std::optional<Speed> beforeBraking{};
        double brakingWay = 0;
        /// How far the best fit has moved it at the impact, and by how many degrees it has turned
        /// it.
        double shift = 0, turn = 0;
    };

    /// The ranges allow for this share of each speed, as the model's own error.
    static constexpr double modelError = 0.1;

    Verdict verdict = Verdict::NoFit;
    std::vector<Finding> findings{};
    /// Of the best fit, from each piece of evidence.
    std::vector<Deviation> deviations{};
    std::vector<HandCalculation> handCalculations{};
    std::size_t trials = 0, samples = 0;
    /// The scenario that it was given, with the vehicles at the impact, as they fit best.
    Scenario scenario{};
    /// Its elements that take part.
    std::vector<std::uint32_t> vehicles{}, people{};
    /// The names and speeds of those that move in the crash, but have no evidence.
    std::vector<std::pair<QString, double>> givenSpeeds{};

    /// Throws InputError if there is no evidence or no crash, and Cancelled.
    static Reconstruction of(const Scenario& scenario, int threads = 0, const Task& task = {});

    /// Nothing if the vehicle has no evidence of that kind.
    [[nodiscard]] std::optional<double> errorOf(const Finding& finding, Deviation::Kind kind) const;
    /// The best fit from some seconds before the impact. Each vehicle comes straight along its
    /// heading at a steady speed, and brakes where its marks begin.
    [[nodiscard]] Scenario approach() const;
};

} // namespace muster
