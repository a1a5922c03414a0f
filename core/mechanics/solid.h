#pragma once

#include "core/model/element.h"
#include "core/physics/rigid_body.h"

namespace muster {

/// A rigid shape in motion: corners and the edges between them, wrapped in a skin. A disc has one
/// corner. The skin keeps corners from ever being in each other's edges, where no side could be
/// told.
struct Solid {
    RigidBody body;
    /// About its centre of mass.
    Points shape{Vec2{}};
    double skin = 0;
    double friction = 0;
    double restitution = 0;
    /// Where the shape is now.
    Points corners{};
    /// From its centre to its farthest point.
    double reach = 0;

    static Solid of(const Element& looseBody);
    static Solid disc(const RigidBody& body, double radius);
    /// Its outline is that of the polygon, about the centre of mass, but for rounded corners.
    static Solid polygon(const RigidBody& body, const Points& outline, double skin);

    void move(Vec2 offset, double turn);
    [[nodiscard]] std::size_t edgeCount() const { return corners.size() > 1 ? corners.size() : 0; }
    [[nodiscard]] Segment edge(std::size_t index) const {
        return {corners[index], corners[(index + 1) % corners.size()]};
    }
    [[nodiscard]] Box bounds() const { return Box{body.position, body.position}.grown(reach); }
    /// No part of its outline comes on faster.
    [[nodiscard]] double topSpeed() const {
        return length(body.velocity) + (edgeCount() > 0 ? std::abs(body.spin) * reach : 0);
    }
};

} // namespace muster
