#pragma once

#include "core/model/references.h"
#include "editor/canvas/plan_scene.h"
#include "editor/canvas/tool.h"

namespace muster {

struct Snap {
    /// Of two that are about as near, the later one wins.
    enum class To : std::uint8_t {
        Nothing,
        Grid,
        Edge,
        Perpendicular,
        Midpoint,
        Intersection,
        Vertex
    };

    Vec2 point;
    To to = To::Nothing;

    /// From the last point to here. Unless this is on something, it holds to a near multiple of
    /// 45°.
    [[nodiscard]] Segment aimFrom(Vec2 from) const;
    void paint(const Canvas& canvas) const;
};

struct SnapOptions {
    /// The previous point. With Shift, the way from it holds to steps of 15 degrees.
    std::optional<Vec2> from{};
    /// Elements that are being moved.
    Selection ignored{};
    /// Corners of the shape being drawn.
    Points extraVertices{};
    /// Poles and people belong beside walls, not on them.
    bool toElements = true;
    /// Only a road belongs on the middle of another.
    bool toRoads = false;
    /// Clear widths are measured between the faces of walls, and never to the grid.
    bool measures = false;
};

/// Pulls the pointer to a notable point, else to a line, else to the grid. Ctrl turns that over.
class Snapper {
public:
    explicit Snapper(const PlanScene& scene) : scene_(scene) {}

    void setEnabled(bool enabled) { enabled_ = enabled; }
    [[nodiscard]] bool snapsAt(const Pointer& pointer) const {
        return !pointer.isTyped && enabled_ != pointer.modifiers.testFlag(Qt::ControlModifier);
    }
    [[nodiscard]] Snap snap(const Pointer& pointer, const SnapOptions& options) const;

private:
    const PlanScene& scene_;
    bool enabled_ = true;
};

} // namespace muster
