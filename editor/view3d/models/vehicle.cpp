#include "editor/view3d/models/vehicle.h"

#include "core/geometry/polygon.h"
#include "editor/kinds/two_wheeler_shape.h"
#include "editor/view3d/models/outdoors.h"
#include "editor/view3d/models/shadows.h"

namespace muster::view3d {
namespace {

constexpr Finish windowGlass{0x2f4254};
constexpr Finish blackTrim{0x22252a};
constexpr Finish lining{0x4a4d53};

/// Heights are in metres, and places along it in shares from the rear.
struct Styling {
    double sill, nose, belt, roof;
    double cabinRear, roofRear, roofFront, cabinFront;
    double wheelRadius;
    int sideWindows;
    /// How many of those, from the rear, are plain panels.
    int blindWindows;
};

const Styling& stylingOf(const VehicleMark& vehicle) {
    static constexpr std::array<Styling, 5> byClass{{
        {0.2, 0.7, 0.92, 1.44, 0.13, 0.28, 0.57, 0.73, 0.32, 2, 0},
        {0.28, 0.93, 1.08, 1.74, 0.02, 0.08, 0.61, 0.73, 0.38, 3, 0},
        {0.25, 0.88, 1.12, 1.98, 0.01, 0.02, 0.72, 0.85, 0.34, 3, 2},
        {0.5, 1.5, 1.55, 2.6, 0.755, 0.76, 0.965, 0.99, 0.5, 1, 0},
        {0.32, 1.22, 1.25, 3, 0.005, 0.01, 0.98, 0.995, 0.5, 8, 0},
    }};
    static constexpr Styling tractor{0.5, 1.9, 2.05, 3.3, 0.61, 0.615, 0.975, 0.995, 0.5, 2, 1};
    return vehicle.spec.hitch ? tractor
                              : byClass.at(static_cast<std::size_t>(vehicle.vehicleClass));
}

Vec3 seatOf(const VehicleMark& vehicle, TrafficSide side) {
    if (vehicle.spec.isTwoWheeler()) {
        return {0.3, 0, vehicle.spec.height - 0.1};
    }
    const Styling& style = stylingOf(vehicle);
    const double setback = isHeavy(vehicle.vehicleClass) ? 0.75 : 0.42;
    return {style.roofFront * vehicle.spec.length - vehicle.spec.cgToRear() - setback,
            (side == TrafficSide::Right ? 0.2 : -0.2) * vehicle.spec.width,
            std::lerp(style.belt, style.roof, 0.55)};
}

/// Four corners, anticlockwise from the lower left.
struct Panel {
    Vec3 a, b, c, d;

    [[nodiscard]] Vec3 at(double across, double up) const {
        return lerp(lerp(a, b, across), lerp(d, c, across), up);
    }
    [[nodiscard]] Panel part(Box shares) const {
        return {at(shares.min.x, shares.min.y), at(shares.max.x, shares.min.y),
                at(shares.max.x, shares.max.y), at(shares.min.x, shares.max.y)};
    }
    [[nodiscard]] Panel reversed() const { return {b, a, d, c}; }
    [[nodiscard]] Panel mirrored() const {
        const auto other = [](Vec3 point) { return Vec3{point.x, -point.y, point.z}; };
        return {other(b), other(a), other(d), other(c)};
    }
};

/// Builds one vehicle about its centre of gravity.
class Coachwork {
public:
    Coachwork(const VehicleMark& vehicle, bool isOccupied, bool isNear)
        : vehicle_(vehicle), style_(stylingOf(vehicle)), paint_{vehicle.colour.rgb()},
          isOccupied_(isOccupied), isNear_(isNear) {
        if (!vehicle.travels.empty()) {
            shell_.emplace(vehicle.spec);
        }
    }

    Mesh build(TrafficSide side) {
        addWheels();
        if (vehicle_.spec.hitch) {
            mesh_.box({at(0.45, 0, 0).flat(), {1, 0}, {0.45 * vehicle_.spec.length, 0.45}},
                      vehicle_.spec.isTrailer ? 0.95 : 0.55, 1.1, blackTrim);
        }
        if (vehicle_.spec.isTrailer) {
            addLoadBox(1);
        } else {
            addBody();
            addCabin();
            addEnds();
        }
        if (vehicle_.vehicleClass == VehicleClass::Truck) {
            addLoadBox(0.735);
        }
        if (isOccupied_) {
            addDashboard(seatOf(vehicle_, side));
        }
        if (vehicle_.roll != 0) {
            mesh_.face({at(0.02, 0.9, style_.sill), at(0.98, 0.9, style_.sill),
                        at(0.98, -0.9, style_.sill), at(0.02, -0.9, style_.sill)},
                       lining);
            mesh_.roll(vehicle_.roll, vehicle_.spec.cgHeight);
        }
        return std::move(mesh_);
    }

private:
    /// `aside` is a share of half its width.
    [[nodiscard]] Vec3 at(double along, double aside, double height) const {
        return {along * vehicle_.spec.length - vehicle_.spec.cgToRear(),
                aside * vehicle_.spec.width / 2, height};
    }

    /// Squeezed metal folds upwards.
    [[nodiscard]] Vec3 crumpled(Vec3 point) const {
        if (!shell_) {
            return point;
        }
        const Vec2 moved = vehicle_.dented(*shell_, point.flat());
        const double crush = std::min(0.4, distance(moved, point.flat()));
        const double fold = noiseAt({point.x * 6 + point.z * 3, point.y * 4 - point.z * 5});
        return raised(moved, point.z + crush * (fold - 0.25) * std::min(point.z, 1.0));
    }

    void add(const Panel& panel, const Finish& finish) {
        const double facet = shell_ && isNear_ ? 0.16 : Box::far;
        const double columns = std::max(1.0, std::ceil(distance(panel.a, panel.b) / facet));
        const double rows = std::max(1.0, std::ceil(distance(panel.a, panel.d) / facet));
        for (int column = 0; column < columns; ++column) {
            for (int row = 0; row < rows; ++row) {
                const auto [a, b, c, d] = panel.part(
                    {{column / columns, row / rows}, {(column + 1) / columns, (row + 1) / rows}});
                const Vec3 moved = crumpled(a);
                mesh_.face({moved, crumpled(b), crumpled(c), crumpled(d)},
                           finish.shaded(1 - std::min(0.3, 1.2 * distance(a, moved))));
            }
        }
    }

    void addPair(const Panel& right, const Finish& finish) {
        add(right, finish);
        add(right.mirrored(), finish);
    }

    /// The right half of a section through the body, from below.
    [[nodiscard]] std::array<Vec3, 5> section(double along, double width, double top) const {
        return {at(along, 0.93 * width, style_.sill), at(along, width, style_.sill + 0.13),
                at(along, width, top - 0.13), at(along, 0.9 * width, top),
                at(along, 0, top + 0.02)};
    }

    [[nodiscard]] bool isBoxy() const { return isHeavy(vehicle_.vehicleClass); }
    [[nodiscard]] double endWidth() const { return isBoxy() ? 0.96 : 0.84; }
    [[nodiscard]] double endHeight(bool isFront) const {
        return isFront ? style_.nose : style_.belt - 0.04;
    }

    void addBody() {
        const double corner = std::min(0.06, 1 - style_.cabinFront);
        const double start = vehicle_.spec.hitch ? style_.cabinRear : 0;
        const double rear = std::max(start, std::min(0.05, style_.cabinRear));
        const std::array sections{section(start, -endWidth(), endHeight(false)),
                                  section(rear, -1, style_.belt),
                                  section(style_.cabinFront, -1, style_.belt),
                                  section(1 - corner, -1, std::lerp(style_.nose, style_.belt, 0.5)),
                                  section(1, -endWidth(), endHeight(true))};
        for (std::size_t i = 0; i + 1 < sections.size(); ++i) {
            for (std::size_t j = 0; j + 1 < sections[i].size(); ++j) {
                const bool isInside = isOccupied_ && i == 1 && j == 3;
                addPair({sections[i][j], sections[i + 1][j], sections[i + 1][j + 1],
                         sections[i][j + 1]},
                        j == 0 || isInside ? blackTrim : paint_);
            }
        }
        for (std::size_t j = 0; j + 1 < sections[0].size(); ++j) {
            const auto across = [&](const std::array<Vec3, 5>& end) {
                return Panel{end[j],
                             {end[j].x, -end[j].y, end[j].z},
                             {end[j + 1].x, -end[j + 1].y, end[j + 1].z},
                             end[j + 1]};
            };
            add(across(sections.back()), j == 0 ? blackTrim : paint_);
            add(across(sections.front()).reversed(), j == 0 ? blackTrim : paint_);
        }
    }

    void addCabinPanel(const Panel& panel) {
        if (isOccupied_) {
            add(panel.reversed(), lining);
        } else {
            add(panel, paint_);
        }
    }

    /// A row of windows between pillars.
    void addGlazing(const Panel& side, int windows, int blind) {
        const double pillar = 0.045 / distance(side.a, side.b);
        const double top = vehicle_.vehicleClass == VehicleClass::Bus ? 0.8 : 0.9;
        addCabinPanel(side.part({{0, top}, {1, 1}}));
        for (int window = 0; window < windows; ++window) {
            const double from = 1.0 * window / windows;
            const double to = 1.0 * (window + 1) / windows;
            addCabinPanel(side.part({{from, 0}, {from + pillar, top}}));
            addCabinPanel(side.part({{to - pillar, 0}, {to, top}}));
            const Panel pane = side.part({{from + pillar, 0}, {to - pillar, top}});
            if ((side.a.x < side.b.x ? window : windows - 1 - window) < blind) {
                addCabinPanel(pane);
            } else if (!isOccupied_) {
                add(pane, windowGlass);
            }
        }
    }

    void addCabin() {
        const double roofWidth = isBoxy() || style_.blindWindows > 0 ? 0.86 : 0.72;
        const Panel right{at(style_.cabinRear, -0.9, style_.belt),
                          at(style_.cabinFront, -0.9, style_.belt),
                          at(style_.roofFront, -roofWidth, style_.roof),
                          at(style_.roofRear, -roofWidth, style_.roof)};
        const Panel left = right.mirrored();
        addGlazing(right, style_.sideWindows, style_.blindWindows);
        addGlazing(left, style_.sideWindows, style_.blindWindows);
        addGlazing({right.b, left.a, left.d, right.c}, 1, 0);
        addGlazing({left.b, right.a, right.d, left.c}, 1, std::min(style_.blindWindows, 1));
        addCabinPanel({right.d, right.c, left.d, left.c});
        for (const Vec3 corner : {right.b, left.a}) {
            const Vec3 mirror = crumpled(corner) + Vec3{-0.15, std::copysign(0.1, corner.y), 0.04};
            if (isNear_) {
                mesh_.ball(mirror, {0.045, 0.11, 0.06}, paint_.shaded(0.8), 9);
            }
        }
    }

    /// Lamps, grille and number plates.
    void addEnds() {
        for (const bool isFront : {true, false}) {
            const double along = isFront ? 1 + 0.003 : -0.003;
            const double way = isFront ? 1 : -1;
            const auto plate = [&](double from, double to, double low, double high) {
                return Panel{at(along, from * way, low), at(along, to * way, low),
                             at(along, to * way, high), at(along, from * way, high)};
            };
            const double top = std::min(endHeight(isFront) - 0.08, style_.sill + 0.62);
            const Finish tail = vehicle_.brakes ? Finish{0xff2a1a, 1} : Finish{0x8c1c18};
            addPair(plate(0.42, 0.8, top - 0.14, top), isFront ? Finish{0xfff6d8, 0.8F} : tail);
            add(plate(-0.28, 0.28, style_.sill + 0.08, style_.sill + 0.19), {0xf0f0ea});
            if (isFront) {
                add(plate(-0.37, 0.37, top - 0.15, top - 0.01), blackTrim);
            }
        }
    }

    void addWheels() {
        const double radius = style_.wheelRadius;
        const int facets = isNear_ ? 14 : 6;
        for (const Vec2 wheel : vehicle_.hubs()) {
            const double side = std::copysign(1.0, wheel.y);
            const Vec2 hub = crumpled({wheel.x, side * vehicle_.spec.width / 2, 0}).flat();
            const Vec3 centre = raised(hub, radius - 0.015);
            const Vec3 axis = raised(
                unitAt(90 + (wheel.x > 0 ? vehicle_.steer / radiansPerDegree : 0)) * side, 0);
            mesh_.rod(centre - axis * 0.22, centre + axis * 0.03, radius, {0x17191c}, facets);
            if (isNear_) {
                mesh_.lathe(centre, axis, {{0.035, 0.6 * radius}, {0.055, 0}}, {0xb9bec5}, facets);
                Ring arch;
                for (int step = 0; step <= 8; ++step) {
                    const Vec2 rim = unitAt(90 + side * (100 - 25 * step)) * (1.18 * radius);
                    arch.push_back(centre + Vec3{rim.x, 0.008 * side, rim.y});
                }
                mesh_.face(arch, blackTrim);
            }
        }
    }

    /// From the rear, up to this share of its length.
    void addLoadBox(double front) {
        constexpr Finish white{0xe9ebee};
        const Panel right{at(-0.002, -1.01, 1.12), at(front, -1.01, 1.12),
                          at(front, -1.01, vehicle_.spec.height),
                          at(-0.002, -1.01, vehicle_.spec.height)};
        const Panel left = right.mirrored();
        addPair(right, white);
        add({right.b, left.a, left.d, right.c}, white);
        add({left.b, right.a, right.d, left.c}, white);
        add({right.d, right.c, left.d, left.c}, white);
        add({left.b, left.a, right.b, right.a}, lining);
    }

    void addDashboard(Vec3 seat) {
        const Vec3 screen = at(style_.cabinFront, 0, style_.belt);
        const double depth = std::max(0.1, screen.x - seat.x - 0.7);
        mesh_.box({{screen.x - depth / 2, 0}, {1, 0}, {depth / 2, 0.45 * vehicle_.spec.width}},
                  style_.belt, style_.belt + 0.035, lining.shaded(0.75));
        mesh_.hoop({seat.x + 0.55, seat.y, std::max(style_.belt - 0.06, seat.z - 0.5)},
                   unit(Vec3{-1, 0, 0.4}), 0.17, 0.03, lining);
    }

    const VehicleMark& vehicle_;
    const Styling& style_;
    Finish paint_;
    bool isOccupied_, isNear_;
    std::optional<ShellShape> shell_;
    Mesh mesh_;
};

void addTwoWheeler(Mesh& mesh, const VehicleMark& vehicle, double ground, bool isNear) {
    for (const auto& [from, to, radius, colour] : limbsOf(vehicle)) {
        const Vec3 lift{0, 0, ground};
        mesh.rod(from + lift, to + lift, radius, {colour}, isNear ? 8 : 4);
        if (radius > 0.1) {
            mesh.ball(from + lift, {radius, radius, radius}, {colour}, isNear ? 10 : 5);
            mesh.ball(to + lift, {radius, radius, radius}, {colour}, isNear ? 10 : 5);
        }
    }
}

void addGuardRail(Mesh& mesh, const Points& points, double ground, const Camera& camera) {
    constexpr double postSpacing = 2;
    constexpr Finish steel{0xc3c9d0};
    for (const Segment& edge : polylineEdges(points)) {
        mesh.beam(raised(edge.a, ground + 0.6), raised(edge.b, ground + 0.6), 0.1, 0.3, steel);
        const double posts = std::ceil(edge.length() / postSpacing);
        for (int post = 0; post < posts; ++post) {
            if (const Vec3 foot = raised(edge.at(post / posts), ground);
                camera.sees(foot, 1) && camera.pixelsPerMetreAt(foot) > 4) {
                mesh.rod(foot, foot + Vec3{0, 0, 0.6}, 0.045, steel.shaded(0.6), 4);
            }
        }
    }
}

void addTraces(Mesh& veil, const TrafficSnapshot& traffic, double ground) {
    for (const QLineF& mark : traffic.skidMarks) {
        veil.stripe({fromQt(mark.p1()), fromQt(mark.p2())}, 0.19, ground + 0.02,
                    {.colour = 0x14161a, .opacity = 0.55F});
    }
    for (const auto& [parts, colour] : traffic.sweptPaths) {
        for (const auto& [outline, holes] : parts) {
            veil.stripe(closedLine(outline), 0.12, ground + 0.025,
                        {.colour = colour.rgb(), .glow = 1, .opacity = 0.9F});
            for (const Points& hole : holes) {
                veil.stripe(closedLine(hole), 0.12, ground + 0.025,
                            {.colour = colour.rgb(), .glow = 1, .opacity = 0.9F});
            }
        }
    }
    for (const Points& spot : traffic.blindSpots) {
        veil.sheet(spot, ground + 0.03, {.colour = 0xd62f2f, .glow = 1, .opacity = 0.35F});
    }
}

} // namespace

Vec3 driversEyes(const VehicleMark& vehicle, TrafficSide side, double ground) {
    return raised(vehicle.pose.position, ground) +
           turned(seatOf(vehicle, side), vehicle.pose.forward);
}

void addVehicles(Mesh& mesh, Mesh& veil, const Instant& instant, const Camera& camera,
                 std::optional<std::uint32_t> occupied) {
    constexpr double fewestPixelsForDetail = 9;
    const double ground = instant.streetHeight();
    addTraces(veil, instant.traffic, ground);
    for (const TrafficSnapshot::Rail& rail : instant.traffic.rails) {
        addGuardRail(mesh, rail.line, ground, camera);
    }
    const auto add = [&](const VehicleMark& unit, bool isOccupied) {
        const Vec3 centre = raised(unit.pose.position, ground);
        const bool isNear = camera.pixelsPerMetreAt(centre) > fewestPixelsForDetail;
        if (unit.spec.isTwoWheeler() && (unit.rider || camera.sees(centre, unit.spec.length))) {
            addTwoWheeler(mesh, unit, ground, isNear);
        } else if (camera.sees(centre, unit.spec.length + 2)) {
            mesh.place(Coachwork(unit, isOccupied, isNear)
                           .build(instant.set->scenario->settings.trafficSide),
                       centre, unit.pose.forward);
            addCastShadow(veil, unit.outline().grown(-0.08).polygon(), ground,
                          0.85 * stylingOf(unit).roof);
        }
    };
    for (const TrafficSnapshot::Entry& entry : instant.traffic.vehicles) {
        add(entry.mark, entry.vehicle == occupied);
        for (const VehicleMark& trailer : entry.mark.trailers) {
            add(trailer, false);
        }
    }
}

} // namespace muster::view3d
