#pragma once

#include "editor/view3d/scene/instant.h"

#include <QVector4D>

namespace muster::view3d {

/// The models that a crowd is made of. Each is drawn once, for all who use it.
enum class CrowdModel : std::uint8_t { Near, Middle, Far, Seated, Shadow };
constexpr std::size_t crowdModels = 5;

/// It stands on its origin and faces +x. For person.vert, a vertex's `glow` says which limb it is
/// of, and its `pattern` which garment.
Mesh crowdMesh(CrowdModel model);

/// A row of Qt Quick 3D's instance table.
struct Instance {
    std::array<QVector4D, 3> transform;
    QVector4D shirt;
    /// The swing of the limbs, how fast that changes, and a number that picks skin and clothes.
    QVector4D gait;
};

using CrowdTables = std::array<std::vector<Instance>, crowdModels>;

/// Those that the camera sees, each in the model that suits their size in the picture.
CrowdTables crowdIn(const Instant& instant, const Camera& camera);

} // namespace muster::view3d
