#pragma once

#include "core/optimise/impact_scene.h"
#include "core/traffic/events.h"

namespace muster {

/// What one simulated crash leaves behind. Vehicles and people are in the order of its scene.
struct Aftermath {
    struct Wreck {
        /// From the start to the end.
        std::vector<Pose> path{};
        /// At its first impact, or else at the start.
        double speed = 0;
        /// Radians, from the start to the end.
        double turn = 0;
        std::vector<ImpactEffect> effects{};
        /// What held each wheel back in the end.
        std::array<double, 4> drags{};
        std::optional<Vec2> rider{};
        bool isOverturned = false;
    };
    struct Throw {
        Vec2 rest;
        Trajectory trajectory = Trajectory::Unknown;
    };

    std::vector<Wreck> wrecks;
    std::vector<Throw> people{};
};

/// One measurement, and how far a trial is from it.
struct Deviation {
    enum class Kind : std::uint8_t {
        Position,
        Heading,
        Roll,
        Crush,
        MeanCrush,
        PersonRest,
        Mark,
        Speed,
        DeltaV
    };
    static constexpr std::array<Choice, 9> kinds{
        {{"position", QT_TRANSLATE_NOOP("Text", "Rest position")},
         {"heading", QT_TRANSLATE_NOOP("Text", "Heading")},
         {"roll", QT_TRANSLATE_NOOP("Text", "Overturned")},
         {"crush", QT_TRANSLATE_NOOP("Text", "Deepest crush")},
         {"mean_crush", QT_TRANSLATE_NOOP("Text", "Mean crush")},
         {"person_rest", QT_TRANSLATE_NOOP("Text", "Person's rest position")},
         {"mark", QT_TRANSLATE_NOOP("Text", "Mark on the road")},
         {"speed", QT_TRANSLATE_NOOP("Text", "Recorded speed")},
         {"delta_v", QT_TRANSLATE_NOOP("Text", "Recorded delta-V")}}};

    Kind kind = Kind::Position;
    /// Among the scenario's elements: the evidence, and whom it names.
    std::uint32_t evidence = 0, subject = 0;
    /// Metres, degrees or m/s: the trial's figure less the evidence's, or the distance between
    /// them.
    double error = 0;
    double tolerance = 1;

    [[nodiscard]] bool isTolerable() const { return std::abs(error) <= tolerance; }
};

/// Compares trials with a scene's evidence.
class CrashEvidence {
public:
    struct Comparison {
        std::vector<Deviation> deviations;
        /// The same in parts that have a sign, each over its tolerance.
        std::vector<double> residuals;
    };

    /// Trials are relative to `origin`.
    CrashEvidence(const ImpactScene& scene, Vec2 origin);

    [[nodiscard]] Comparison compare(const Aftermath& aftermath) const;
    /// Whether a vehicle is so far past where it was found that the trial tells enough.
    [[nodiscard]] bool isLost(std::size_t vehicle, Vec2 position) const;

private:
    struct Item {
        Element element;
        std::uint32_t index = 0, subject = 0;
        /// Among the scene's vehicles, or its people.
        std::size_t party = 0;
        /// Null for a pedestrian.
        const Vehicle* vehicle = nullptr;
        /// From where its subject starts.
        double way = 0;
    };

    static void compareRest(const Item& item, const Aftermath::Wreck& wreck, Comparison& result);
    static void compareCrush(const Item& item, const Aftermath::Wreck& wreck, Comparison& result);
    static void compareMark(const Item& item, const Aftermath::Wreck& wreck, Comparison& result);

    std::vector<Item> items_;
};

} // namespace muster
