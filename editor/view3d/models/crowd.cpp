#include "editor/view3d/models/crowd.h"

namespace muster::view3d {
namespace {

enum class Garment : std::uint8_t { Shirt, Skin, Trousers, Hair, Black };
/// With the sign of its side.
enum class Limb : std::uint8_t { None, Thigh, Shin, Arm };

Finish partOf(Garment garment, Limb limb = Limb::None, double side = 1) {
    return {0xffffff, static_cast<float>(side * static_cast<int>(limb)),
            static_cast<float>(garment)};
}

/// Wider than it is deep, through sections of a height and half a width each.
void addTrunk(Mesh& mesh, const Points& sections, const Finish& finish, int facets) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices().size());
    for (const auto [height, half] : sections) {
        for (int facet = 0; facet <= facets; ++facet) {
            const Vec2 way = unitAt(360 * (facet + 0.5) / facets);
            mesh.vertex({0.62 * half * way.x, half * way.y, height},
                        unit(raised(way, height > sections.back().x - 0.1 ? 1 : 0)), finish);
        }
    }
    mesh.weave(first, static_cast<std::size_t>(facets) + 1);
}

void addUpperBody(Mesh& mesh) {
    addTrunk(mesh, {{0.82, 0.165}, {0.98, 0.165}}, partOf(Garment::Trousers), 8);
    addTrunk(mesh, {{0.95, 0.18}, {1.15, 0.17}, {1.4, 0.21}, {1.48, 0.06}}, partOf(Garment::Shirt),
             8);
    mesh.tube({{0, 0, 1.45}, {0.01, 0, 1.56}}, 0.048, partOf(Garment::Skin), 5);
    mesh.ball({0.02, 0, 1.62}, {0.1, 0.085, 0.115}, partOf(Garment::Skin), 8);
    mesh.lathe({0.015, 0, 1.625}, unit(Vec3{-0.65, 0, 0.76}),
               {{-0.005, 0.085}, {0, 0.108}, {0.06, 0.098}, {0.11, 0.055}, {0.125, 0}},
               partOf(Garment::Hair), 8);
    for (const double side : {-1.0, 1.0}) {
        const Vec3 wrist{0.07, 0.245 * side, 0.9};
        mesh.tube(
            {{0, 0.08 * side, 1.41}, {0, 0.21 * side, 1.375}, {-0.01, 0.25 * side, 1.12}, wrist},
            0.046, partOf(Garment::Shirt, Limb::Arm, side), 5);
        mesh.ball(wrist + Vec3{0.015, 0, -0.04}, {0.045, 0.035, 0.065},
                  partOf(Garment::Skin, Limb::Arm, side), 4);
    }
}

Mesh nearPerson() {
    Mesh mesh;
    addUpperBody(mesh);
    for (const double side : {-1.0, 1.0}) {
        const double y = 0.085 * side;
        mesh.lathe({0, y, 0.45}, upward, {{0, 0.062}, {0.46, 0.085}},
                   partOf(Garment::Trousers, Limb::Thigh, side), 6);
        mesh.lathe({0, y, 0.06}, upward, {{0, 0.048}, {0.44, 0.064}},
                   partOf(Garment::Trousers, Limb::Shin, side), 6);
        mesh.beam({-0.06, y, 0.04}, {0.17, y, 0.035}, 0.09, 0.075,
                  partOf(Garment::Black, Limb::Shin, side));
    }
    return mesh;
}

Mesh middlePerson() {
    Mesh mesh;
    addTrunk(mesh, {{0.86, 0.22}, {1.42, 0.26}, {1.5, 0}}, partOf(Garment::Shirt), 4);
    mesh.lathe({0.01, 0, 1.46}, upward, {{0, 0.05}, {0.18, 0.115}}, partOf(Garment::Skin), 5);
    mesh.lathe({0.01, 0, 1.46}, upward, {{0.18, 0.115}, {0.29, 0}}, partOf(Garment::Hair), 5);
    for (const double side : {-1.0, 1.0}) {
        mesh.lathe({0, 0.085 * side, 0}, upward, {{0, 0.07}, {0.9, 0.1}},
                   partOf(Garment::Trousers, Limb::Thigh, side), 3);
        mesh.tube({{0, 0.21 * side, 1.42}, {0.04, 0.26 * side, 0.85}}, 0.055,
                  partOf(Garment::Shirt, Limb::Arm, side), 3);
    }
    return mesh;
}

Mesh farPerson() {
    Mesh mesh;
    mesh.lathe({}, upward, {{0, 0.1}, {1.35, 0.3}, {1.75, 0}}, partOf(Garment::Shirt), 3);
    return mesh;
}

Mesh seatedPerson() {
    Mesh upper;
    addUpperBody(upper);
    Mesh mesh;
    mesh.place(upper, {-0.1, 0, -0.36}, {1, 0});
    mesh.box({{0, 0}, {1, 0}, {0.22, 0.22}}, 0.42, 0.47, partOf(Garment::Black));
    mesh.box({{-0.24, 0}, {1, 0}, {0.02, 0.22}}, 0.42, 0.92, partOf(Garment::Black));
    for (const double side : {-1.0, 1.0}) {
        const double y = 0.09 * side;
        mesh.tube({{-0.1, y, 0.54}, {0.26, y, 0.55}, {0.33, y, 0.46}, {0.36, y, 0.1}}, 0.07,
                  partOf(Garment::Trousers), 5);
        mesh.hoop({-0.08, 0.31 * side, 0.31}, {0, 1, 0}, 0.29, 0.04, partOf(Garment::Black));
        mesh.ball({0.32, 0.22 * side, 0.07}, {0.07, 0.02, 0.07}, partOf(Garment::Black), 5);
    }
    return mesh;
}

/// Dark at the feet, and fading away from the sun.
Mesh personShadow() {
    const Vec2 reach = shadowReach * 1.75;
    const Vec2 way = unit(reach);
    const auto shade = [](float opacity) { return Finish{.colour = 0x0a1220, .opacity = opacity}; };
    Mesh mesh;
    for (const auto& [along, half, opacity] :
         {std::tuple(-0.16, 0.09, 0.34F), std::tuple(0.6 * length(reach), 0.21, 0.3F),
          std::tuple(length(reach), 0.05, 0.18F)}) {
        for (const double side : {1.0, -1.0}) {
            mesh.vertex(raised(turned({along, half * side}, way), 0.035), upward, shade(opacity));
        }
    }
    mesh.weave(0, 2);
    return mesh;
}

std::array<QVector4D, 3> transformOf(Vec3 position, Vec3 forward, Vec3 up, double scale) {
    const QVector3D x = toFloats(forward * scale);
    const QVector3D y = toFloats(cross(up, forward) * scale);
    const QVector3D z = toFloats(up * scale);
    const QVector3D at = toFloats(position);
    return {{{x[0], y[0], z[0], at[0]}, {x[1], y[1], z[1], at[1]}, {x[2], y[2], z[2], at[2]}}};
}

Instance instanceOf(const Figure& figure, Vec3 feet, double time) {
    // A cadence of their own that never changes, so that any moment can be sought.
    const double luck = std::fmod(figure.id * std::numbers::phi, 1);
    const Vec2 stride = unitAt(360 * (time * (0.85 + 0.15 * luck) + 7 * luck)) *
                        std::min(0.6, 0.42 * std::sqrt(figure.speed));
    const Vec3 forward = raised(unitAt(figure.heading), 0);
    const bool isDown = figure.posture == Figure::Posture::Down;
    return {isDown
                ? transformOf(feet + upward * 0.13 - forward * 0.85, upward, forward, figure.scale)
                : transformOf(feet, forward, upward, figure.scale),
            QVector4D(static_cast<float>(qRed(figure.colour)),
                      static_cast<float>(qGreen(figure.colour)),
                      static_cast<float>(qBlue(figure.colour)), 255) /
                255,
            QVector4D(toFloats(raised(isDown ? Vec2{0.08, 0.3} : stride, luck)), 0)};
}

} // namespace

Mesh crowdMesh(CrowdModel model) {
    constexpr std::array<Mesh (*)(), crowdModels> makers{nearPerson, middlePerson, farPerson,
                                                         seatedPerson, personShadow};
    return makers.at(static_cast<std::size_t>(model))();
}

CrowdTables crowdIn(const Instant& instant, const Camera& camera) {
    // Pixels to the metre. In a throng, the nearest take what detail there is.
    constexpr std::array fewestPixels{18.0, 5.0};
    constexpr std::array<std::size_t, 2> mostPeople{120, 2500};
    std::vector<std::pair<double, const Figure*>> seen;
    for (const Figure& figure : instant.people) {
        const bool isAtTheEye = distance(figure.eyes(), camera.eye()) < 0.3;
        if (figure.isShown && camera.sees(figure.feet + upward, 1.8) && !isAtTheEye) {
            seen.emplace_back(camera.pixelsPerMetreAt(figure.feet + upward), &figure);
        }
    }
    const auto sorted = std::min(seen.size(), mostPeople.back());
    std::ranges::partial_sort(seen, seen.begin() + static_cast<std::ptrdiff_t>(sorted),
                              std::greater<>());
    CrowdTables tables;
    const auto tableOf = [&](CrowdModel model) -> std::vector<Instance>& {
        return tables.at(static_cast<std::size_t>(model));
    };
    for (std::size_t rank = 0; rank < seen.size(); ++rank) {
        const auto& [pixels, figure] = seen[rank];
        const auto earns = [&, size = pixels](std::size_t detail) {
            return size >= fewestPixels.at(detail) && rank < mostPeople.at(detail);
        };
        const Vec3 feet = figure->feet - raised(instant.set->mesh.origin(), 0);
        const Instance instance = instanceOf(*figure, feet, instant.time);
        tableOf(!earns(1)                                    ? CrowdModel::Far
                : figure->posture == Figure::Posture::Seated ? CrowdModel::Seated
                : earns(0)                                   ? CrowdModel::Near
                                                             : CrowdModel::Middle)
            .push_back(instance);
        if (earns(1) && figure->posture != Figure::Posture::Down) {
            tableOf(CrowdModel::Shadow)
                .push_back({transformOf(feet, {1, 0, 0}, upward, figure->scale), {1, 1, 1, 1}, {}});
        }
    }
    return tables;
}

} // namespace muster::view3d
