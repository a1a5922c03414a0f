#pragma once

#include "core/model/kinds/smoke.h"
#include "core/routing/nav_mesh.h"

namespace muster::routing {

/// How thick the smoke is in each area type of a mesh at one moment.
class SmokeField {
public:
    /// The cost areas that this smoke makes on the site's surfaces.
    static std::vector<CostArea> areasOf(std::span<const Element> smokeAreas, const Site& site);

    SmokeField() = default;
    /// The mesh must have their cost areas.
    SmokeField(std::span<const Element> smokeAreas, const NavMesh& mesh);

    [[nodiscard]] bool isEmpty() const { return smokeAreas_.empty(); }
    void setTime(double time);

    /// By smoke area: how many metres of clear air people would rather walk than one in it.
    [[nodiscard]] const std::vector<float>& costs() const { return costs_; }
    struct Extent {
        std::uint32_t smokeArea = 0;
        std::uint32_t surface = 0;
        Box bounds{};
    };
    [[nodiscard]] const std::vector<Extent>& extents() const { return extents_; }
    /// The share of their speed that people keep (FDS+Evac).
    [[nodiscard]] float paceIn(std::uint32_t areaType) const {
        return static_cast<float>(std::max(0.1, 1 - 0.0807 * extinctions_[areaType]));
    }
    /// How far one sees in smoke like that of the area type.
    [[nodiscard]] double visibilityIn(std::uint32_t areaType) const;
    /// Whether something shows through the smoke from a spot in a cell: from 3/K, or 8/K if it
    /// shines, and from no more than 30 m.
    [[nodiscard]] bool letsSee(std::uint32_t cell, const Segment& ray, bool shines = false) const;
    /// Appends the smoke areas that one sees along a ray, before the smoke gets too thick.
    void addAreasAlong(std::uint32_t cell, const Segment& ray,
                       std::vector<std::uint32_t>& smokeAreas) const;

private:
    /// Calls `visit(areaType, depth)` for each cell, with the optical depth up to it. Returns that
    /// of the whole ray.
    template <class Visit>
    double look(std::uint32_t cell, const Segment& ray, Visit visit) const;

    const NavMesh* mesh_ = nullptr;
    std::vector<Smoke> smokeAreas_;
    std::vector<Extent> extents_;
    std::vector<float> costs_;
    /// By area type, per metre.
    std::vector<double> extinctions_;
};

} // namespace muster::routing
