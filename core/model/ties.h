#pragma once

#include "core/model/scenario.h"

namespace muster {

/// A loose body's centre of mass.
Vec2 centreOf(const Element& body);

/// Tells which loose bodies the ends of rods and springs hold.
class TieEnds {
public:
    explicit TieEnds(const Scenario& scenario);

    /// Its number among the loose bodies; nothing for a fixed end.
    [[nodiscard]] std::optional<std::uint32_t> bodyAt(Vec2 end) const;
    [[nodiscard]] std::uint32_t elementOf(std::uint32_t body) const { return elements_[body]; }

private:
    std::vector<std::uint32_t> elements_;
    /// Ascending.
    std::vector<std::pair<Vec2, std::uint32_t>> centres_;
};

/// With each end that lies on one of the bodies moved to its centre. The two never hold the same
/// one.
Element hookedOn(const std::vector<Element>& bodies, Element tie);

} // namespace muster
