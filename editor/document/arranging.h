#pragma once

#include "editor/document/document.h"

namespace muster {

/// What is selected and not locked.
std::vector<Element> movableSelection(const Document& document);

/// The doors and exits in these walls go where the walls go.
std::vector<Element> withoutOpeningsOfWalls(std::vector<Element> elements);

/// Anticlockwise, about their common centre.
std::vector<Element> rotated(std::vector<Element> elements, double degrees);
/// Left for right, or top for bottom, about their common centre. Throws InputError for a backdrop.
std::vector<Element> mirrored(std::vector<Element> elements, Qt::Orientation way);
/// `share` is 0 for their left or lower edges, 0.5 for their middles and 1 for the other edges.
std::vector<Element> aligned(std::vector<Element> elements, Qt::Orientation way, double share);
/// With their middles evenly spaced between those of the outer two.
std::vector<Element> distributed(std::vector<Element> elements, Qt::Orientation way);

struct ArrayLayout {
    int columns = 1;
    int rows = 1;
    /// From one column to the next, and from one row to the next.
    Vec2 pitch;
    /// The way that a row runs, in degrees.
    double heading = 0;
    /// How far every other row is shifted along itself.
    double stagger = 0;
};

/// The copies, of which the elements themselves are the first column of the first row. Throws
/// InputError if no scenario could hold them.
std::vector<Element> arrayed(const std::vector<Element>& elements, const ArrayLayout& layout);

} // namespace muster
