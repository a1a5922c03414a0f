#pragma once

#include "core/analysis/maps/conflict_map.h"
#include "editor/paint/canvas.h"
#include "editor/paint/colouring.h"

namespace muster {

enum class MapKind : std::uint8_t {
    Density,
    Service,
    PeakDensity,
    WorstService,
    TimeAbove,
    TimeToExit,
    TravelDistance,
    Conflicts
};

constexpr std::array<Choice, 8> mapKinds{
    {{"density", QT_TRANSLATE_NOOP("Text", "Density now")},
     {"service", QT_TRANSLATE_NOOP("Text", "Level of service now")},
     {"peak-density", QT_TRANSLATE_NOOP("Text", "Peak density")},
     {"worst-service", QT_TRANSLATE_NOOP("Text", "Worst level of service")},
     {"time-above", QT_TRANSLATE_NOOP("Text", "Time above a density")},
     {"time-to-exit", QT_TRANSLATE_NOOP("Text", "Time to get out")},
     {"distance", QT_TRANSLATE_NOOP("Text", "Travel distance")},
     {"conflicts", QT_TRANSLATE_NOOP("Text", "Road conflicts")}}};

constexpr bool followsThePlayhead(MapKind kind) {
    return kind == MapKind::Density || kind == MapKind::Service;
}
bool appliesTo(MapKind kind, const Recording& recording);

/// A map in colours, with its legend.
class PaintedMap {
public:
    /// `threshold` is the density of `TimeAbove`.
    PaintedMap(MapKind kind, HeatMap values, double threshold = 0);
    PaintedMap(ConflictMap conflicts, bool isPerThousand);

    [[nodiscard]] MapKind kind() const { return kind_; }
    [[nodiscard]] const Legend& legend() const { return legend_; }
    [[nodiscard]] const HeatMap& values() const { return values_; }
    /// The figure at a spot, with its unit; empty if there is none.
    [[nodiscard]] QString textAt(Vec2 place, int level) const;
    void paint(const Canvas& canvas, int level, Vec2 offset = {}) const;

private:
    void colourIn(const QString& title);
    [[nodiscard]] double shownFactor() const;

    MapKind kind_;
    HeatMap values_;
    Points crashes_;
    Legend legend_;
    std::map<int, QImage> images_;
};

} // namespace muster
