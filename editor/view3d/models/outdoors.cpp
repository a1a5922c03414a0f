#include "editor/view3d/models/outdoors.h"

#include "core/geometry/polygon.h"
#include "core/model/kinds/loose_body.h"
#include "core/model/kinds/tree.h"

namespace muster::view3d {

double noiseAt(Vec2 point) {
    const auto atCorner = [](double x, double y) {
        const double wave = 43758.5453 * std::sin(12.9898 * x + 78.233 * y);
        return wave - std::floor(wave);
    };
    const auto eased = [](double share) { return share * share * (3 - 2 * share); };
    const Vec2 cell{std::floor(point.x), std::floor(point.y)};
    const auto alongRow = [&](double y) {
        return std::lerp(atCorner(cell.x, y), atCorner(cell.x + 1, y), eased(point.x - cell.x));
    };
    return std::lerp(alongRow(cell.y), alongRow(cell.y + 1), eased(point.y - cell.y));
}

void addLand(Works& works, const Scenario& scenario, Vec2 centre, double radius, double height) {
    constexpr int spokes = 48;
    const double belowAll = scenario.has<Road>() ? 0.08 : 0.02;
    constexpr std::array<QRgb, 4> byWeather{0x8fae74, 0x76996a, 0xeef2f7, 0xc5d8d6};
    // Vehicles and loose bodies with no road are on a proving ground.
    const bool isPaved =
        !scenario.has<Road>() && (scenario.hasTraffic() || scenario.has<LooseBody>());
    const Finish ground =
        isPaved ? Finish{.colour = 0xa6a9ab, .pattern = 5}
                : Finish{byWeather.at(static_cast<std::size_t>(scenario.settings.weather))};
    const auto first = static_cast<std::uint32_t>(works.mesh.vertices().size());
    for (double reach = 1.1 * radius; reach > 0; reach = reach > 4 ? 0.75 * reach : reach - 4) {
        for (int spoke = 0; spoke <= spokes; ++spoke) {
            const Vec2 offset = unitAt(360.0 * spoke / spokes) * (reach > 4 ? reach : 0);
            works.mesh.vertex(raised(centre + offset, height - belowAll), upward,
                              ground.shaded(0.92 + 0.08 * noiseAt(offset / 9)));
        }
    }
    works.mesh.weave(first, spokes + 1);
    works.treads.push_back({{polygonAround(centre, radius / 2), {}}, raised(centre, height)});
}

void addSky(Mesh& mesh, Vec3 centre, double radius, Weather weather) {
    constexpr int rows = 30;
    constexpr int columns = 110;
    const bool isFair = weather == Weather::Dry || weather == Weather::Ice;
    const auto first = static_cast<std::uint32_t>(mesh.vertices().size());
    for (int row = -1; row <= rows; ++row) {
        const Vec2 latitude = unitAt(row < 0 ? -1 : 90 * std::pow(1.0 * row / rows, 1.8));
        const double rise = std::max(0.0, latitude.y);
        for (int column = 0; column <= columns; ++column) {
            const Vec2 way = unitAt(-360.0 * column / columns) * latitude.x;
            const Vec2 overhead = way / (rise + 0.22);
            const double cloud = 0.65 * noiseAt(overhead * 1.5) + 0.35 * noiseAt(overhead * 3.7);
            const QRgb clear =
                blend(hazeColour, isFair ? 0x4f8bd0 : 0x8e9aa8, std::pow(rise, 0.55) * 1.15);
            mesh.vertex(
                centre + raised(way, latitude.y) * radius, upward,
                {blend(clear, 0xf8fafc, (cloud - 0.52) * 3.2 * std::min(1.0, 9 * rise)), 1});
        }
    }
    mesh.weave(first, columns + 1);
}

void addTree(Works& works, const Element& tree, double floor) {
    const Tree& details = *tree.as<Tree>();
    const Vec2 spot = tree.points.front();
    constexpr double clearStem = 2.6;
    const Vec3 middle = raised(spot, floor + clearStem + 0.8 * details.crown);
    works.mesh.lathe(raised(spot, floor - 0.1), upward,
                     {{0, 1.3 * details.radius},
                      {0.6, details.radius},
                      {middle.z - floor, 0.7 * details.radius}},
                     {0x6d5440}, 8);
    constexpr int lobes = 7;
    for (int lobe = 0; lobe < lobes; ++lobe) {
        const double luck = noiseAt(spot * 3 + Vec2{1.0 * lobe, 0});
        const Vec3 offset = lobe == 0
                                ? upward * 0.4
                                : raised(unitAt(60 * lobe + 30 * luck) * 0.46, 0.4 * luck - 0.3);
        works.mesh.ball(middle + offset * details.crown,
                        Vec3{1, 1, 0.9} * (details.crown * (lobe == 0 ? 0.66 : 0.52)),
                        {blend(0x3f7d3c, 0x6aa548, luck)}, 8);
    }
    works.blocks.push_back({{spot}, details.radius, floor, middle.z});
}

} // namespace muster::view3d
