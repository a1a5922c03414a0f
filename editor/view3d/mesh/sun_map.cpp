#include "editor/view3d/mesh/sun_map.h"

#include <QFloat16>

namespace muster::view3d {
namespace {

constexpr double mostCells = 1600 * 1600, mostCellsAcross = 4000;
constexpr double narrowestCell = 0.03;
constexpr float nothingMet = -30'000;

/// Corners are in cells, with their heights. The cells at the border stay clear.
void raiseUnder(const std::array<Vec3, 3>& corners, QSize size, std::vector<float>& heights) {
    const Vec3 normal = cross(corners[1] - corners[0], corners[2] - corners[0]);
    if (normal.z < 1e-9) {
        return;
    }
    const auto [lowest, highest] = std::minmax({corners[0].y, corners[1].y, corners[2].y});
    const auto within = [](double cell, int count) {
        return static_cast<int>(std::clamp(std::ceil(cell), 2.0, count - 2.0));
    };
    for (int row = within(lowest, size.height()); row < within(highest, size.height()); ++row) {
        double from = Box::far;
        double to = -Box::far;
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const Vec3 a = corners[i];
            const Vec3 b = corners[(i + 1) % corners.size()];
            if ((a.y <= row) != (b.y <= row)) {
                const double x = a.x + (b.x - a.x) * (row - a.y) / (b.y - a.y);
                from = std::min(from, x);
                to = std::max(to, x);
            }
        }
        float* line = &heights[static_cast<std::size_t>(row) * size.width()];
        const double slope = -normal.x / normal.z;
        const double start =
            corners[0].z - normal.y / normal.z * (row - corners[0].y) - slope * corners[0].x;
        const int end = within(to, size.width());
        for (int column = within(from, size.width()); column < end; ++column) {
            line[column] = std::max(line[column], static_cast<float>(start + slope * column));
        }
    }
}

QByteArray withNeighbours(const std::vector<float>& heights, std::size_t width) {
    std::vector<qfloat16> halves(heights.size() + width + 1, qfloat16(nothingMet));
    qFloatToFloat16(halves.data(), heights.data(), std::ssize(heights));
    using Cell = std::array<qfloat16, 4>;
    QByteArray bytes(static_cast<qsizetype>(heights.size() * sizeof(Cell)), Qt::Uninitialized);
    auto* cells = reinterpret_cast<Cell*>(bytes.data());
    for (std::size_t i = 0; i < heights.size(); ++i) {
        cells[i] = {halves[i], halves[i + 1], halves[i + width], halves[i + width + 1]};
    }
    return bytes;
}

} // namespace

SunMap SunMap::of(const Mesh& mesh, const Box& area, double low, double high) {
    Box covered;
    for (const Vec2 corner : area.corners()) {
        covered.include(groundUnderSun(raised(corner - mesh.origin(), low)));
        covered.include(groundUnderSun(raised(corner - mesh.origin(), high)));
    }
    const double width = std::max({narrowestCell, covered.longerSide() / mostCellsAcross,
                                   std::sqrt(covered.size().x * covered.size().y / mostCells)});
    const QSize size(qRound(covered.size().x / width) + 5, qRound(covered.size().y / width) + 5);
    std::vector<float> heights(static_cast<std::size_t>(size.width()) * size.height(), nothingMet);
    const auto inCells = [&](std::size_t corner) {
        const QVector3D at = mesh.vertices()[mesh.indices()[corner]].position;
        return raised((groundUnderSun({at.x(), at.y(), at.z()}) - covered.min) / width, at.z());
    };
    for (std::size_t i = 0; i + 2 < mesh.indices().size(); i += 3) {
        raiseUnder({inCells(i), inCells(i + 1), inCells(i + 2)}, size, heights);
    }
    return {covered.min, width, size,
            withNeighbours(heights, static_cast<std::size_t>(size.width()))};
}

} // namespace muster::view3d
