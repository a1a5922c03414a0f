#pragma once

#include "core/geometry/affine.h"
#include "core/import/drawing.h"
#include "core/task.h"

#include <map>

namespace muster {

/// A reference to a block, or a grid of them.
struct Insertion {
    /// In lower case.
    QString block;
    std::uint32_t layer = 0;
    /// Takes the block, with its base point at the origin, to the first place.
    Affine placement;
    int columns = 1, rows = 1;
    Vec2 columnStep, rowStep;
    /// A frozen layer hides all of the block, whatever layers its parts are on.
    bool isFrozen = false;
    /// Only what lies inside shows. It is in the block's coordinates, and empty if all shows.
    Points clip{};
};

struct Block {
    QString name;
    Vec2 base{};
    /// Its content is in another file.
    bool isExternal = false;
    std::vector<Stroke> strokes{};
    std::vector<Insertion> insertions{};
};

/// Adds the strokes of `model` and of all that it refers to. What is on layer number 0 takes the
/// layer of its reference. Throws InputError, before any work, for a block that contains itself
/// and past the limits.
void expandBlocks(const Block& model, const std::map<QString, Block>& blocks, Drawing& drawing,
                  const Task& task);

} // namespace muster
