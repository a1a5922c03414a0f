#include "editor/view3d/models/smoke.h"

#include "core/geometry/polygon.h"
#include "core/model/kinds/smoke.h"

namespace muster::view3d {
namespace {

constexpr int smokeBearings = 256;
constexpr int smokeRanges = 64;

struct Cloud {
    Points outline;
    double extinction = 0;
};

double rangeOfRow(double row) {
    return SmokeAround::reach * std::pow(row / smokeRanges, 2);
}

/// Raises each row's extinction to that of the cloud, by the share of the row that lies in it.
void thickenAlong(const Segment& ray, const Cloud& cloud, std::array<double, smokeRanges>& rows) {
    std::vector<double> borders;
    if (polygonContains(cloud.outline, ray.a)) {
        borders.push_back(0);
    }
    for (const Segment& edge : polygonEdges(cloud.outline)) {
        if (const std::optional<double> share = edge.metBy(ray)) {
            borders.push_back(*share * SmokeAround::reach);
        }
    }
    std::ranges::sort(borders);
    borders.push_back(SmokeAround::reach);
    for (int row = 0; row < smokeRanges && borders.size() > 1; ++row) {
        const double from = rangeOfRow(std::max(0.0, row - 0.5));
        const double to = rangeOfRow(row + 0.5);
        double within = 0;
        for (std::size_t i = 0; i + 1 < borders.size(); i += 2) {
            within += std::max(0.0, std::min(to, borders[i + 1]) - std::max(from, borders[i]));
        }
        rows.at(row) = std::max(rows.at(row), cloud.extinction * within);
    }
}

QImage clearnessAbout(Vec2 eye, const std::vector<Cloud>& clouds) {
    QImage table(smokeBearings, smokeRanges, QImage::Format_Grayscale8);
    for (int column = 0; column < smokeBearings; ++column) {
        const Vec2 way = unitAt(360 * (column + 0.5) / smokeBearings - 180);
        std::array<double, smokeRanges> rows{};
        for (const Cloud& cloud : clouds) {
            thickenAlong({eye, eye + way * SmokeAround::reach}, cloud, rows);
        }
        double depth = 0;
        for (int row = 0; row < smokeRanges; ++row) {
            depth += rows.at(row);
            table.scanLine(row)[column] = static_cast<uchar>(qRound(255 * std::exp(-depth)));
        }
    }
    return table;
}

/// It never hides all, so that a trainer still sees who is in it.
void addLayers(Mesh& veil, const Cloud& cloud, double floor, double ceiling) {
    constexpr int layers = 3;
    const auto opacity = static_cast<float>(0.46 * (1 - std::exp(-2 * cloud.extinction)));
    for (int layer = 1; layer <= layers; ++layer) {
        veil.sheet(cloud.outline, std::lerp(floor, ceiling - 0.05, 0.2 + 0.8 * layer / layers),
                   {blend(0x2e2f32, 0x5f6165, 1.0 * layer / layers), 0,
                    2.2F + 1.3F * static_cast<float>(layer), opacity});
    }
    veil.sides(cloud.outline, floor, ceiling - 0.05, {0x5d5f63, 0, 4, opacity});
}

} // namespace

SmokeAround addSmoke(Mesh& veil, const Instant& instant, Vec3 eye) {
    const Set& set = *instant.set;
    std::vector<Element> zones;
    zones.reserve(set.smokes.size());
    for (const std::uint32_t index : set.smokes) {
        zones.push_back(set.scenario->elements[index]);
    }
    for (const Intervention& each : instant.interventions) {
        if (each.is<acts::AddSmoke>()) {
            zones.push_back(each.smoke());
        }
    }
    std::ranges::stable_sort(zones, {}, &Element::level);
    SmokeAround around;
    std::vector<Cloud> atEyeLevel;
    for (const Element& zone : zones) {
        const Cloud cloud{zone.points, zone.as<Smoke>()->extinctionAt(instant.time)};
        const double floor = set.storeys.floorOf(zone.level);
        const double ceiling = set.storeys.ceilingOf(zone.level);
        if (zone.hidden || cloud.extinction <= 0 || !set.storeys.shows(zone.level)) {
            continue;
        }
        if (eye.z >= floor && eye.z < ceiling) {
            atEyeLevel.push_back(cloud);
            around.top = ceiling;
        } else {
            addLayers(veil, cloud, floor, ceiling);
        }
    }
    around.clearness = atEyeLevel.empty() ? QImage() : clearnessAbout(eye.flat(), atEyeLevel);
    return around;
}

} // namespace muster::view3d
