#pragma once

#include "core/geometry/vec2.h"
#include "core/model/basics/field.h"

namespace muster {

enum class Shape : std::uint8_t { Point, Segment, Polyline, Polygon };

// In `muster` itself, the operator would hide Qt's.
namespace kind_traits {

/// What the rest of the program may ask of a kind, in place of keeping a list of kinds.
enum class Trait : std::uint16_t {
    None = 0,
    /// It moves by itself, so a run of it needs nobody to evacuate.
    Moves = 1U << 0U,
    /// It has no effect on a run, not even on the size of the ground.
    Annotation = 1U << 1U,
    CountsPeople = 1U << 2U,
    /// Its outline has nothing solid in it.
    OpenArea = 1U << 3U,
    /// Its footprint is solid.
    SolidFootprint = 1U << 4U,
    /// All else is drawn over it.
    Ground = 1U << 5U,
    OnLevel0 = 1U << 6U,
    OfStreet = 1U << 7U,
    OfLab = 1U << 8U,
    /// A plan that has it needs neither people nor an exit.
    SelfContained = 1U << 9U,
    /// Results speak of it, so it gets a name when it is drawn.
    Named = 1U << 10U,
    /// It is drawn as part of a whole, so it cannot be hidden.
    AlwaysShown = 1U << 11U,
    /// The trainee of an exercise can draw it with nothing else to set.
    Addable = 1U << 12U,
    /// Its segment is a length, and not a width.
    Lengthwise = 1U << 13U,
    /// A drag sets its field "heading".
    Aimed = 1U << 14U,
    /// A small plan leaves it out.
    Detail = 1U << 15U,
};

constexpr Trait operator|(Trait a, Trait b) {
    // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): a set of them
    return static_cast<Trait>(static_cast<unsigned>(a) | static_cast<unsigned>(b));
}

} // namespace kind_traits

using kind_traits::Trait;

struct KindInfo {
    const char* key = "";
    const char* label = "";
    Shape shape = Shape::Point;
    const char* help = "";
    Trait traits = Trait::None;
    /// What the property panel calls the fields that it folds away.
    const char* advancedLabel = "";

    [[nodiscard]] constexpr bool has(Trait trait) const {
        return (static_cast<unsigned>(traits) & static_cast<unsigned>(trait)) != 0;
    }
};

} // namespace muster
