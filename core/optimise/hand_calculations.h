#pragma once

#include "core/optimise/crash_trials.h"

namespace muster {

/// A speed by a textbook formula, from the evidence, to stand beside the simulation's.
struct HandCalculation {
    enum class Method : std::uint8_t {
        RunOut,
        Momentum,
        CrushEnergy,
        ClosingSpeed,
        Braking,
        ThrowLeast,
        ThrowMost,
        ThrowEmpirical
    };
    /// With the symbol that its formula has, in SI units.
    struct Input {
        const char* symbol;
        double value;
    };

    static constexpr std::array<Choice, 8> methods{
        {{"run_out", QT_TRANSLATE_NOOP("Text", "Speed after the impact, from the run-out")},
         {"momentum", QT_TRANSLATE_NOOP("Text", "Speed at the impact, from momentum")},
         {"crush_energy", QT_TRANSLATE_NOOP("Text", "Energy-equivalent speed, from the crush")},
         {"closing_speed",
          QT_TRANSLATE_NOOP("Text", "Minimum closing speed, from the crush of both vehicles")},
         {"braking", QT_TRANSLATE_NOOP("Text", "Speed before braking, from the marks")},
         {"throw_least",
          QT_TRANSLATE_NOOP("Text", "Minimum projection speed, by Searle's formula")},
         {"throw_most", QT_TRANSLATE_NOOP("Text", "Maximum projection speed, by Searle's formula")},
         {"throw_empirical",
          QT_TRANSLATE_NOOP("Text", "Speed at the impact, after Toor and Araszewski")}}};

    Method method = Method::RunOut;
    QString subject;
    double speed = 0;
    const char* formula = "";
    std::vector<Input> inputs{};
    /// The same figure in the best fit, if it has one.
    std::optional<double> simulated{};
};

/// A vehicle's speed by how far it threw a pedestrian, as Toor and Araszewski (2003) found it.
double speedOfThrow(double distance, Trajectory trajectory);

/// What the evidence leaves open, such as the drag of the wheels, is taken from the best fit.
std::vector<HandCalculation> handCalculationsOf(const ImpactScene& scene, const CrashTrials& crash,
                                                const CrashTrials::Trial& best);

} // namespace muster
