#pragma once

#include "core/model/patch.h"

namespace muster {

/// A door or exit lies on a wall if it runs along it, at most this far from its face.
constexpr double openingTolerance = 0.2;

/// The edge of the wall that the opening lies on, if any.
std::optional<std::size_t> edgeUnder(const Element& opening, const Element& wall);

/// The opening, as wide as it is, on the wall and as near to `middle` as fits.
Element slidAlong(const Element& wall, Element opening, Vec2 middle);

/// The doors and exits of walls that are moved or reshaped, where those take them. Each of the
/// `edited` takes the place of the element with its key.
std::vector<Element> carriedOpenings(const Scenario& scenario, const std::vector<Element>& edited);

} // namespace muster
