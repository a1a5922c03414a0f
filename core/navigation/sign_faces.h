#pragma once

#include "core/model/kinds/sign.h"
#include "core/model/scenario.h"

namespace muster {

/// One face of a sign.
struct SignFace {
    std::uint32_t element = 0;
    Sign sign;
    /// Just clear of its wall.
    Vec2 position;
    /// The unit vector along which it looks.
    Vec2 normal;

    /// How far it can be read in a direction: within a circle that touches it (Xie and others,
    /// 2007).
    [[nodiscard]] double rangeAlong(Vec2 direction) const {
        return std::max(0.0, sign.range() * dot(normal, direction));
    }
};

/// Those of all the signs of one level, in the order of the elements.
std::vector<SignFace> signFacesOf(const Scenario& level);

} // namespace muster
