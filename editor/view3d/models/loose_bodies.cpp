#include "editor/view3d/models/loose_bodies.h"

#include "core/geometry/polygon.h"
#include "core/model/kinds/loose_body.h"
#include "core/model/kinds/tie.h"
#include "editor/kinds/body_painter.h"
#include "editor/view3d/models/shadows.h"

namespace muster::view3d {
namespace {

void addTie(Mesh& mesh, const Element& tie, Vec3 from, Vec3 to) {
    constexpr Finish steel{0x4a515a};
    constexpr int bends = 100;
    const double gauge = std::clamp(tie.ends().length() / 120, 0.004, 0.05);
    const Vec3 axis = unit(to - from);
    Ring line{from};
    for (int bend = 0; bend <= bends && tie.is<CoilSpring>(); ++bend) {
        line.push_back(lerp(from, to, 0.15 + 0.7 * bend / bends) +
                       rotated(acrossOf(axis), axis, bend * std::numbers::pi / 5) * (5 * gauge));
    }
    line.push_back(to);
    mesh.tube(line, gauge, steel);
    for (const Vec3 end : {from, to}) {
        mesh.rod(end - upward * (6 * gauge), end + upward * (2 * gauge), 2.5 * gauge, steel);
    }
}

} // namespace

Block blockOf(const BodySnapshot::Entry& body, double floor) {
    const double height = std::clamp(body.element.bounds().longerSide() / 2, 0.05, 1.0);
    return body.element.is<LooseDisc>()
               ? Block{{body.sample.position}, body.element.halfWidth(), floor, floor + height}
               : Block{outlineOf(body.element, body.sample), 0, floor, floor + height};
}

void addLooseBodies(Mesh& mesh, Mesh& veil, const Instant& instant) {
    const BodySnapshot& snapshot = instant.bodies;
    const double floor = instant.streetHeight();
    double tieHeight = floor + 0.05;
    for (std::size_t index = 0; index < snapshot.bodies.size(); ++index) {
        const BodySnapshot::Entry& body = snapshot.bodies[index];
        const Block block = blockOf(body, floor);
        const Finish finish{bodyColour(index).lighter(120).rgb()};
        const Vec2 centre = body.sample.position;
        if (body.element.is<LooseDisc>()) {
            mesh.rod(raised(centre, floor - 0.08), raised(centre, block.high), block.margin, finish,
                     20);
            // It shows the spin.
            mesh.stripe(
                {centre, centre + unitAt(body.sample.angle / radiansPerDegree) * block.margin},
                block.margin / 6, block.high + 0.004, finish.shaded(0.5));
            addCastShadow(veil, polygonAround(centre, block.margin), floor, block.high - floor);
        } else {
            mesh.prism(block.outline, floor - 0.08, block.high, finish, finish);
            addCastShadow(veil, block.outline, floor, block.high - floor);
        }
        tieHeight = std::max(tieHeight, block.high + 0.02);
    }
    for (const BodySnapshot::TieEntry& tie : snapshot.ties) {
        const Segment line = snapshot.lineOf(tie);
        addTie(mesh, tie.element, raised(line.a, tieHeight), raised(line.b, tieHeight));
    }
}

} // namespace muster::view3d
