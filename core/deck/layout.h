#pragma once

#include "core/deck/controls.h"
#include "core/geometry/ray_grid.h"
#include "core/model/deck/deck_machine.h"
#include "core/model/scenario.h"

namespace muster::deck {

/// Of water and of air, in kg/m³.
constexpr double seaDensity = 1025, airDensity = 1.225;
constexpr double kilo = 1000;

/// A windlass or a winch where it stands.
struct Machine {
    static constexpr double drumHeight = 1.1, gypsyRadius = 0.75, drumRadius = 0.5;

    std::uint32_t element = 0;
    Element drawn;
    QString name;
    /// The height of its deck.
    double base = 0;
    std::vector<Fitting> fittings;
    /// Where its chain or line leaves the hull: the mouth of the hawse pipe, or the fairlead.
    Vec3 outlet{};
    /// Of a winch: where one stands to throw, and the bollard that it names.
    Vec3 throwingSpot{};
    std::optional<Vec3> bollard{};

    [[nodiscard]] const DeckMachine& gear() const { return *drawn.as<DeckMachine>(); }
    [[nodiscard]] bool isWindlass() const { return drawn.is<Windlass>(); }
    [[nodiscard]] Vec3 drum() const { return raised(drawn.points.front(), base + drumHeight); }
};

struct Climb {
    /// Where one steps on and off.
    Vec3 low, high;
    /// Where it leans on the upper deck.
    Vec3 edge;
};

struct Hand {
    std::uint32_t element = 0;
    QString name;
    Rank role = Rank::Seaman;
    Vec3 start;
    Vec2 facing;
};

/// What follows from a scenario's ship, in its coordinates. The mooring deck is at the height 0.
struct Layout {
    /// How far her side stays from a quay.
    static constexpr double fender = 1;

    Ship ship;
    /// The unit vector to the bow, the stem, and the middle of the hull.
    Vec2 forward, stem, centre;
    /// The mooring deck, and then the platforms.
    std::vector<Prism> decks{};
    /// What the crew walk round, but for the machines.
    std::vector<Prism> solids{};
    std::vector<Climb> ladders{};
    std::vector<Machine> machines{};
    std::vector<Hand> crew{};
    /// These two are ashore. See `State::aboard`.
    std::vector<Prism> quays{};
    std::vector<Vec3> bollards{};

    /// The scenario must have a ship.
    static Layout of(const Scenario& scenario);

    [[nodiscard]] double seaLevel() const { return -ship.freeboard; }
    [[nodiscard]] double bedLevel() const { return -ship.freeboard - ship.depth; }
    [[nodiscard]] double draught() const;
    [[nodiscard]] Box deckBounds() const;
    /// Of the highest deck there.
    [[nodiscard]] std::optional<double> heightAt(Vec2 place) const;
    [[nodiscard]] const Prism* quayAt(Vec2 ashore) const;
    /// The hull from above, anticlockwise. Its bow is that of the mooring deck.
    [[nodiscard]] Points hull() const;
    /// The machine's bed, the stand of its controls, and its run of chain.
    [[nodiscard]] static std::vector<Prism> solidsOf(const Machine& machine);
    [[nodiscard]] std::optional<std::size_t> machineNamed(const QString& name) const;
};

} // namespace muster::deck
