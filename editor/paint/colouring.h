#pragma once

#include "core/systems/crowd/frame_reader.h"
#include "core/systems/crowd/tally.h"

#include <QColor>

namespace muster {

/// `Plain` leaves the colours to a map.
enum class ColourBy : std::uint8_t { Speed, Density, Exit, Wayfinding, Type, Plain };

/// A person as they are painted.
struct PersonMark {
    Vec2 position;
    float heading = 0;
    QRgb colour = 0;
    bool isDown = false;
    std::int16_t level = 0;
    float radius = body::radius;
    bool isInWheelchair = false;

    static PersonMark of(const Walker& walker, const PersonState& state, QRgb colour) {
        return {state.position,
                state.heading,
                colour,
                state.isDown,
                state.level,
                static_cast<float>(walker.radius),
                walker.speedUp == 0 && walker.radius > body::largestNimbleRadius};
    }
};

struct Legend {
    struct Entry {
        QString label;
        QColor colour;
    };

    QString title;
    /// Whether the colours run into each other, at even steps.
    bool continuous = false;
    std::vector<Entry> entries;
    /// Under the others.
    std::optional<Entry> note{};
};

/// At a share of the way through colours that run into each other.
QRgb shadeOf(std::span<const QRgb> colours, double share);

/// The elements that are exits, in the order of their colours.
std::vector<std::uint32_t> exitsOf(const Scenario& scenario);

std::vector<PersonMark> markPeople(const std::vector<PersonState>& people, ColourBy by, double time,
                                   const Recording& recording, const Tally& tally);
Legend legendFor(ColourBy by, const Recording& recording);

} // namespace muster
