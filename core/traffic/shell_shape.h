#pragma once

#include "core/model/vehicle_spec.h"
#include "core/traffic/crash_model.h"

namespace muster {

/// The ring of particles round a vehicle, anticlockwise from its rear right corner, in the
/// vehicle's own coordinates. Each can slide only along a track to the nearest point of the cell,
/// and a share of that track is its travel. Edge `i` joins particles `i` and `i + 1`.
struct ShellShape {
    Box outline;
    Box cell;
    Points rest;
    Points tracks;
    /// The first particle of each face, and then their number.
    std::array<std::size_t, 5> faceStarts{};

    explicit ShellShape(const VehicleSpec& spec, double spacing = crash::particleSpacing);

    [[nodiscard]] std::size_t size() const { return rest.size(); }
    [[nodiscard]] std::size_t after(std::size_t i) const { return i + 1 == size() ? 0 : i + 1; }
    [[nodiscard]] std::size_t before(std::size_t i) const { return (i == 0 ? size() : i) - 1; }
    [[nodiscard]] Vec2 pointAt(std::size_t i, double travel) const {
        return rest[i] + tracks[i] * travel;
    }
    [[nodiscard]] Face faceOf(std::size_t edge) const;
    /// A corner counts for the end that it is on.
    [[nodiscard]] Face faceOfParticle(std::size_t i) const {
        const Face face = faceOf(i);
        return face == Face::Front || face == Face::Rear ? face : faceOf(before(i));
    }
    /// From the face to the cell.
    [[nodiscard]] double depthOf(Face face) const {
        return face == Face::Front || face == Face::Rear ? outline.max.x - cell.max.x
                                                         : outline.max.y - cell.max.y;
    }
    /// The edge between whose tracks a point lies.
    [[nodiscard]] std::size_t edgeOver(Vec2 point) const;
};

} // namespace muster
