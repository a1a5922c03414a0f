#pragma once

#include "core/geometry/oriented_box.h"
#include "core/geometry/region.h"
#include "core/geometry/vec3.h"

#include <QRgb>
#include <QVector3D>

#include <span>

namespace muster::view3d {

constexpr Vec3 upward{0, 0, 1};

/// How a surface looks.
struct Finish {
    QRgb colour = 0;
    /// At 1 it is its own light, and at -1 the sun never reaches it.
    float glow = 0;
    /// The metres between the joints of a floor, or across the billows of smoke. 0 for none.
    float pattern = 0;
    float opacity = 1;

    [[nodiscard]] Finish shaded(double factor) const;
};

QRgb blend(QRgb from, QRgb to, double share);

/// As the shaders take it.
struct Vertex {
    QVector3D position, normal;
    std::array<float, 4> colour;
    float glow, pattern;
};

using Ring = std::vector<Vec3>;

/// Coloured triangles, which show from the side on which their corners run anticlockwise. It takes
/// the scenario's coordinates and keeps them relative to an origin, so that floats can hold them.
class Mesh {
public:
    explicit Mesh(Vec2 origin = {}) : origin_(origin) {}

    [[nodiscard]] Vec2 origin() const { return origin_; }
    [[nodiscard]] const std::vector<Vertex>& vertices() const { return vertices_; }
    [[nodiscard]] const std::vector<std::uint32_t>& indices() const { return indices_; }

    std::uint32_t vertex(Vec3 position, Vec3 normal, const Finish& finish);
    /// Joins the vertices from `first` on, which are in rows of this length.
    void weave(std::uint32_t first, std::size_t columns);

    /// Flat and convex.
    void face(const Ring& corners, const Finish& finish);
    /// Level, of any shape, and seen from above unless it is an underside.
    void sheet(const Region& area, double height, const Finish& finish, bool isUnderside = false);
    void sheet(const Points& outline, double height, const Finish& finish);
    /// Upright faces round an outline, darker at the foot. Those of a hole look inwards.
    void sides(Points outline, double low, double high, const Finish& finish, bool isHole = false);
    void prism(const Points& outline, double low, double high, const Finish& side,
               const Finish& top);
    void box(const OrientedBox& plan, double low, double high, const Finish& finish);
    /// Of a rectangular section whose width is level.
    void beam(Vec3 from, Vec3 to, double width, double depth, const Finish& finish);
    /// A flat stripe, seen from above.
    void stripe(const Points& line, double width, double height, const Finish& finish);
    /// A profile turned about a unit axis: x is along the axis, and y the radius.
    void lathe(Vec3 foot, Vec3 axis, const Points& profile, const Finish& finish, int facets);
    void rod(Vec3 from, Vec3 to, double radius, const Finish& finish, int facets = 8);
    /// Round, along a line that bends gently, and open at its ends.
    void tube(const Ring& line, double radius, const Finish& finish, int facets = 6);
    void hoop(Vec3 centre, Vec3 axis, double radius, double thickness, const Finish& finish);
    void ball(Vec3 centre, Vec3 radii, const Finish& finish, int facets = 10);

    /// Another of the same origin.
    void add(const Mesh& other) { place(other, raised(origin_, 0), {1, 0}); }
    /// A model that was made about its own origin, facing +x.
    void place(const Mesh& model, Vec3 position, Vec2 forward, double scale = 1);
    /// Turns all of it about a line along x at that height, with its right side down, and sets it
    /// on the ground again.
    void roll(double radians, double height);
    /// The shadow that another mesh of the same origin casts on level ground of this finish.
    void shadowOf(const Mesh& caster, double height, const Finish& ground);

private:
    Vec2 origin_;
    std::vector<Vertex> vertices_;
    std::vector<std::uint32_t> indices_;
};

/// A unit vector at right angles to another, and level if that is not upright.
Vec3 acrossOf(Vec3 axis);

/// Each has the inside to its left.
std::vector<Segment> anticlockwiseEdges(Points outline);

QVector3D toFloats(Vec3 vector);

} // namespace muster::view3d
