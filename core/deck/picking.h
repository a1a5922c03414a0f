#pragma once

#include "core/deck/state.h"

namespace muster::deck {

/// What a ray meets on a deck.
struct Pick {
    enum class What : std::uint8_t { Deck, Solid, Machine, Control, Member, Quay };

    What what = What::Deck;
    /// Ashore for a quay, and else aboard.
    Vec3 place{};
    /// Of the machine, or of one of the crew.
    std::size_t index = 0;
    Handle handle = Power;
};

/// Casts rays at a deck, through one grid for what is aboard and one for what is ashore.
class Picker {
public:
    explicit Picker(const Layout& layout);

    [[nodiscard]] const RayGrid& grid() const { return aboard_; }
    /// The ray is aboard.
    [[nodiscard]] std::optional<Pick> pick(const Ray& ray, const State& state) const;

private:
    const Layout& layout_;
    /// By prism of `aboard_`.
    std::vector<Pick> meanings_;
    RayGrid aboard_, ashore_;
};

} // namespace muster::deck
