#pragma once

#include "editor/kinds/street_painter.h"
#include "editor/layers/approach_painter.h"
#include "editor/playback/player.h"

namespace muster {

/// Paints the document's street, and its vehicles as they start or as they are at the playhead.
class TrafficLayer {
public:
    TrafficLayer(const Document& document, Player& player) : document_(document), player_(player) {}

    /// After each edit.
    /// Only the elements with these indices can be part of the street.
    void mirrorDocument(const std::vector<std::uint32_t>& notable);

    [[nodiscard]] const Street& street() const { return painter_.street(); }
    [[nodiscard]] const StreetPainter& painter() const { return painter_; }
    /// The vehicles that can be clicked: those of a current run, or else those of the document.
    [[nodiscard]] const TrafficSnapshot& shown() const;

    void paintRoads(const Canvas& canvas) const { painter_.paintRoads(canvas); }
    void paintVehicles(const Canvas& canvas) const;
    /// Tags, a selected source's flows, the closest approach of two movers, and the weather.
    void paintOverlays(const Canvas& canvas, const QStringList& names) const;

private:
    struct DrawnFlow {
        Polyline line;
        double flow = 0;
    };

    [[nodiscard]] bool showsRun() const {
        return player_.runs().recording() && !player_.runs().isOutOfDate();
    }
    [[nodiscard]] bool isSelected(std::uint32_t element) const {
        return document_.selection().contains(document_.scenario().elements[element].key);
    }
    [[nodiscard]] bool isNamed(std::uint32_t element) const;
    [[nodiscard]] std::vector<Approacher> watchedMovers() const;
    void paintRoute(const Canvas& canvas, const TrafficSnapshot::Entry& vehicle) const;
    void paintFlows(const Canvas& canvas, std::uint32_t source) const;

    const Document& document_;
    Player& player_;
    StreetPainter painter_;
    /// What the street was built from, and where in the document those elements stood.
    Scenario built_;
    std::vector<std::size_t> builtPlaces_;
    std::vector<std::uint32_t> evidence_;
    TrafficSnapshot starts_;
    Box plan_;
    /// By element, as they are first asked for. Empty for a vehicle with no way to go.
    mutable QHash<std::uint32_t, Polyline> routes_;
    /// Likewise, of traffic sources.
    mutable QHash<std::uint32_t, std::vector<DrawnFlow>> flows_;
};

} // namespace muster
