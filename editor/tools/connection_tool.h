#pragma once

#include "core/roads/road_network.h"
#include "editor/canvas/tool.h"
#include "editor/document/document.h"

namespace muster {

/// Shows the ways from lane to lane through the junction under the pointer. A click on one, or a
/// drag between two lanes, bans or allows it.
class ConnectionTool : public Tool {
public:
    /// `network` must follow the document.
    ConnectionTool(Document& document, const RoadNetwork& network, std::function<void()> leave)
        : document_(document), network_(network), leave_(std::move(leave)) {}

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override { hover_ = pointer; }
    void release(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override { press(pointer); }
    bool key(const QKeyEvent& event, double metresPerPixel) override;
    /// The junction stays in view, so that the effect of an edit shows.
    void cancel() override { press_.reset(); }
    void paint(const Canvas& canvas) const override;
    [[nodiscard]] Qt::CursorShape cursor() const override { return Qt::CrossCursor; }

private:
    using Lanes = std::array<std::uint32_t, 2>;

    struct Way {
        Lanes lanes;
        Polyline curve;
        bool isOpen = true;
    };

    [[nodiscard]] std::optional<std::uint32_t> junctionNear(Vec2 point) const;
    /// Those that are open, and those that an element bans.
    [[nodiscard]] std::vector<Way> waysThrough(std::uint32_t junction) const;
    [[nodiscard]] Way wayBetween(const Lanes& lanes) const;
    [[nodiscard]] bool isDragging() const {
        return press_ && hover_ && press_->isDraggedTo(*hover_);
    }
    /// What letting go here would change.
    [[nodiscard]] std::optional<Lanes> target() const;
    void paintJunction(const Canvas& canvas, std::uint32_t index, bool isDimmed) const;

    Document& document_;
    const RoadNetwork& network_;
    std::function<void()> leave_;
    std::optional<Pointer> hover_, press_;
};

} // namespace muster
