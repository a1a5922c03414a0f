#pragma once

#include "editor/view3d/mesh/mesh.h"

namespace muster::view3d::paints {

/// Grey, so that red and amber show on it, and nobody reads it as safe.
constexpr Finish deck{.colour = 0x7f888f, .pattern = 2.5F};
constexpr Finish oxideDeck{.colour = 0x80605a, .pattern = 2.5F};
constexpr Finish topsides{0x27415f};
constexpr Finish white{0xeceeea};
constexpr Finish machinery{0x5f9c8a};
constexpr Finish black{0x2b2e33};
constexpr Finish steel{0xc9cdd1};
constexpr Finish yellow{0xf2c230};
constexpr Finish red{0xd5342a};
constexpr Finish quay{0xb9b6ae};

} // namespace muster::view3d::paints
