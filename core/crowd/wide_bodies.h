#pragma once

#include "core/navigation/site.h"

namespace muster {

/// Walkers can turn their shoulders and squeeze past each other. Wheelchairs cannot, so they keep
/// apart, and of two that block each other one backs away.
class WideBodies {
public:
    struct Body {
        std::uint32_t person = 0;
        Vec2 position{}, velocity{};
        /// Zero for someone who stands.
        Vec2 route{};
        double radius = 0;
        /// They have not started yet, or only stand for someone on another surface.
        bool isFixed = false;
        /// Set by `meet`: those that they can touch in this step, by index.
        std::vector<std::uint32_t> near{};
        /// Set by `meet` while they give way: where to, or zero to stand aside.
        std::optional<Vec2> retreat{};
    };

    /// Once in each step.
    void meet(std::vector<Body> bodies, const Site& site);
    [[nodiscard]] const std::vector<Body>& bodies() const { return bodies_; }
    /// What is left of a body's move, if each of two takes at most half the gap between them.
    [[nodiscard]] Vec2 limited(const Body& body, Vec2 move) const;

private:
    struct Yield {
        /// Whom they make way for, and whose way that serves in the end.
        std::uint32_t to = 0, served = 0;
        /// The way that the one who is served wants to go.
        Vec2 lane{};
        /// For how long neither has got anywhere.
        double stalled = 0;
    };

    [[nodiscard]] Vec2 wayOf(const Body& body) const { return body.retreat.value_or(body.route); }
    [[nodiscard]] const Body* bodyOf(std::uint32_t person, Vec2 beside) const;
    void giveWay(Body& body, const Site& site);
    void resolve(const Body& blocked, const Body& other);

    std::vector<Body> bodies_;
    /// Each body's person, and its index.
    std::multimap<std::uint32_t, std::uint32_t> indices_;
    /// By person.
    std::map<std::uint32_t, Yield> yields_;
    std::map<std::uint32_t, double> blockedFor_;
};

} // namespace muster
