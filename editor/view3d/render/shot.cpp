#include "editor/view3d/render/shot.h"

#include "editor/view3d/models/blocks.h"
#include "editor/view3d/models/building.h"
#include "editor/view3d/models/loose_bodies.h"
#include "editor/view3d/models/signs.h"
#include "editor/view3d/models/street.h"
#include "editor/view3d/models/vehicle.h"
#include "editor/view3d/models/zones.h"

namespace muster::view3d {

Shot Shot::of(const Instant& instant, const Rig& rig, QSizeF size) {
    const Vec2 origin = instant.set->mesh.origin();
    Shot shot{rig.camera(size), instant.set, instant.time, Mesh(origin), Mesh(origin)};
    addHazards(shot.veil, instant);
    if (instant.set->setting) {
        instant.set->setting->addMoving(shot, instant);
    }
    for (const Block& door : closedDoors(instant)) {
        addClosedDoor(shot.moving, door);
    }
    addExitSigns(shot.moving, instant, shot.camera, rig.isAtEyeLevel());
    addSignalLamps(shot.moving, instant);
    addVehicles(shot.moving, shot.veil, instant, shot.camera,
                rig.mode() == CameraMode::Seat ? std::optional(rig.subject()) : std::nullopt);
    addLooseBodies(shot.moving, shot.veil, instant);
    shot.crowd = crowdIn(instant, shot.camera);
    shot.smoke = addSmoke(shot.veil, instant, shot.camera.eye());
    return shot;
}

} // namespace muster::view3d
