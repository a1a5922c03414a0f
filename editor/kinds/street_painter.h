#pragma once

#include "core/roads/road_surface.h"
#include "core/roads/street.h"
#include "editor/paint/canvas.h"

namespace muster {

struct RoadColours {
    QColor asphalt, footway, kerb, verge, marking;
};

RoadColours coloursIn(Weather weather, const PlanColours& plan);

/// What is painted along the lanes.
struct RoadMarkings {
    std::vector<Points> solidLines, dashedLines, arrowHeads;
};

constexpr double dashLength = 3;
constexpr double dashGap = 4;

/// The way that the traffic goes that a line holds, or one of the two.
Vec2 facingOf(const ControlLine& line);
/// The triangles of a give-way line.
std::vector<Points> teethOf(const ControlLine& line);

/// Paints a scenario's roads, with their junctions, markings, signs and signals, in its weather.
class StreetPainter {
public:
    StreetPainter() = default;
    explicit StreetPainter(const Scenario& scenario);

    [[nodiscard]] const Street& street() const { return street_; }
    [[nodiscard]] const RoadSurface& surface() const { return surface_; }
    [[nodiscard]] const RoadMarkings& markings() const { return markings_; }

    /// The roads and their markings.
    void paintRoads(const Canvas& canvas) const;
    /// Stop lines, signs, and signals as they are at this time.
    void paintControls(const Canvas& canvas, double time) const;

private:
    void markLanes(const Link& link);
    void markTurns(std::uint32_t index);
    void paintWeather(const Canvas& canvas) const;
    void paintRefuge(const Canvas& canvas, const OrientedBox& crossing) const;
    void paintLine(const Canvas& canvas, const ControlLine& line, double time) const;

    Street street_;
    RoadSurface surface_;
    Weather weather_ = Weather::Dry;
    RoadMarkings markings_;
    std::vector<Points> turningPaths_, islands_;
};

/// What lies over the whole ground: nothing when it is dry.
QColor groundIn(Weather weather, const QColor& paper);
/// Rain, snow or frost across the picture.
void paintFalling(const Canvas& canvas, Weather weather);

} // namespace muster
