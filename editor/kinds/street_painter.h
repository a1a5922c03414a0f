#pragma once

#include "editor/kinds/road_layers.h"
#include "editor/paint/canvas.h"

namespace muster {

struct RoadColours {
    QColor asphalt, footway, kerb, verge, marking;

    [[nodiscard]] QColor cycleLane() const {
        return {std::min(255, asphalt.red() + 60), asphalt.green(), asphalt.blue() * 9 / 10};
    }
};

RoadColours coloursIn(Weather weather, const PlanColours& plan);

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
    [[nodiscard]] const std::map<int, RoadLayer>& layers() const { return layers_; }

    /// The roads and their markings.
    void paintRoads(const Canvas& canvas) const;
    /// Connections, stop lines, signs, and signals as they are at this time.
    void paintControls(const Canvas& canvas, const SignalClock& clock) const;

private:
    void paintLayer(const Canvas& canvas, int number, const RoadColours& colours) const;
    void paintWeather(const Canvas& canvas, int layer) const;
    void paintRefuge(const Canvas& canvas, const OrientedBox& crossing) const;
    void paintLine(const Canvas& canvas, const ControlLine& line, const SignalClock& clock) const;

    Street street_;
    std::map<int, RoadLayer> layers_;
    Weather weather_ = Weather::Dry;
    std::vector<Points> islands_, connectingRoads_;
    /// With whether each is allowed.
    std::vector<std::pair<Polyline, bool>> connections_;
};

/// What lies over the whole ground: nothing when it is dry.
QColor groundIn(Weather weather, const QColor& paper);
/// Rain, snow or frost across the picture.
void paintFalling(const Canvas& canvas, Weather weather);

} // namespace muster
