#pragma once

#include "core/systems/bodies/body_pages.h"
#include "editor/paint/canvas.h"

namespace muster {

/// With more loose bodies than this, only selected ones show their arrows and trails.
constexpr std::size_t fewBodies = 4;

QColor bodyColour(std::size_t body);

/// The loose bodies at one moment, with their rods and springs.
struct BodySnapshot {
    struct Entry {
        Element element;
        BodySample sample;
        /// It shows its arrows, and its trail if there is a run.
        bool isWatched = false;
        Points trail{};
    };
    struct TieEntry {
        Element element;
        /// The numbers of the bodies that it holds.
        std::array<std::optional<std::uint32_t>, 2> bodies;
    };

    std::vector<Entry> bodies{};
    std::vector<TieEntry> ties{};
    /// What an arrow of the usual length stands for. They hold for a whole run, so that lengths
    /// compare.
    double usualSpeed = 1, usualForce = 1;

    static BodySnapshot atStartOf(const Scenario& scenario);

    /// Takes the bodies of that scenario's run to a time.
    void moveTo(double time, BodyReader& reader);
    void shift(Vec2 offset);
    [[nodiscard]] Box bounds() const;
    /// Between its ends, where they are now.
    [[nodiscard]] Segment lineOf(const TieEntry& tie) const;
    void paint(const Canvas& canvas) const;
};

} // namespace muster
