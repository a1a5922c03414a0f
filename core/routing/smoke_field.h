#pragma once

#include "core/model/kinds/smoke.h"
#include "core/routing/nav_mesh.h"

namespace muster::routing {

/// How thick the smoke is in each patch of a mesh at one moment.
class SmokeField {
public:
    /// The areas that these zones of smoke make on the site's sheets.
    static std::vector<CostArea> areasOf(std::span<const Element> zones, const Site& site);

    SmokeField() = default;
    /// The mesh must have the zones' areas.
    SmokeField(std::span<const Element> zones, const NavMesh& mesh);

    [[nodiscard]] bool isEmpty() const { return zones_.empty(); }
    void setTime(double time);

    /// By zone: how many metres of clear air people would rather walk than one in it.
    [[nodiscard]] const std::vector<float>& costs() const { return costs_; }
    struct Extent {
        std::uint32_t zone = 0;
        std::uint32_t sheet = 0;
        Box bounds{};
    };
    [[nodiscard]] const std::vector<Extent>& extents() const { return extents_; }
    /// The share of their speed that people keep (FDS+Evac).
    [[nodiscard]] float paceIn(std::uint32_t patch) const {
        return static_cast<float>(std::max(0.1, 1 - 0.0807 * extinctions_[patch]));
    }
    /// How far one sees in smoke like that of the patch.
    [[nodiscard]] double visibilityIn(std::uint32_t patch) const;
    /// Whether something shows through the smoke from a spot in a cell: from 3/K, or 8/K if it
    /// shines, and from no more than 30 m.
    [[nodiscard]] bool letsSee(std::uint32_t cell, const Segment& ray, bool shines = false) const;
    /// Appends the zones that one sees along a ray, before the smoke gets too thick.
    void addZonesAlong(std::uint32_t cell, const Segment& ray,
                       std::vector<std::uint32_t>& zones) const;

private:
    /// Calls `visit(patch, depth)` for each cell, with the optical depth up to it. Returns that of
    /// the whole ray.
    template <class Visit>
    double look(std::uint32_t cell, const Segment& ray, Visit visit) const;

    const NavMesh* mesh_ = nullptr;
    std::vector<Smoke> zones_;
    std::vector<Extent> extents_;
    std::vector<float> costs_;
    /// By patch, per metre.
    std::vector<double> extinctions_;
};

} // namespace muster::routing
