#pragma once

#include "core/roads/road_network.h"
#include "core/systems/traffic/traffic_summary.h"

namespace muster {

enum class IncidentKind : std::uint8_t { RearEnd, Merging, Crossing, Opposing, Pedestrian, Object };
enum class Severity : std::uint8_t { Conflict, Serious, Crash };

constexpr std::array<Choice, 6> incidentKinds{
    {{"rear_end", QT_TRANSLATE_NOOP("Text", "Rear-end")},
     {"merging", QT_TRANSLATE_NOOP("Text", "Merging")},
     {"crossing", QT_TRANSLATE_NOOP("Text", "Crossing paths")},
     {"opposing", QT_TRANSLATE_NOOP("Text", "Opposing")},
     {"pedestrian", QT_TRANSLATE_NOOP("Text", "Pedestrian")},
     {"object", QT_TRANSLATE_NOOP("Text", "Fixed object")}}};
inline constexpr std::array severityKeys{"conflict", "serious", "crash"};

constexpr double seriousTimeToCollision = 1;

/// A conflict, or a crash with all the impacts that it brings for the same parties.
struct Incident {
    /// In the scenario's coordinates.
    Vec2 place;
    IncidentKind kind = IncidentKind::Crossing;
    Severity severity = Severity::Conflict;
    double time = 0;
    std::array<Party, 2> parties{};
};

/// In order of time.
std::vector<Incident> incidentsOf(const TrafficSummary& traffic);

/// Each includes the serious conflicts among the conflicts.
struct IncidentCount {
    std::uint64_t conflicts = 0, serious = 0, crashes = 0;

    void add(Severity severity) {
        ++(severity == Severity::Crash ? crashes : conflicts);
        serious += severity == Severity::Serious ? 1 : 0;
    }
    bool operator==(const IncidentCount&) const = default;
};

struct RoadPlace {
    /// In English, as files have it, and in the user's language.
    QString name, shownName;

    bool operator<(const RoadPlace& other) const { return name < other.name; }
    bool operator==(const RoadPlace& other) const { return name == other.name; }
};

/// Names the junctions of a scenario, and the stretches of road between them.
class RoadPlaces {
public:
    explicit RoadPlaces(const Scenario& scenario);

    [[nodiscard]] const RoadPlace& at(Vec2 point) const;

private:
    RoadNetwork network_;
    std::vector<RoadPlace> junctionNames_, linkNames_;
    std::vector<double> junctionRadii_;
    RoadPlace elsewhere_;
};

} // namespace muster
