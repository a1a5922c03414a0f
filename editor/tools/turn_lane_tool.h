#pragma once

#include "core/roads/turn_lane.h"
#include "editor/canvas/tool.h"
#include "editor/document/document.h"

namespace muster {

/// A click beside an approach gives it a lane for the turn to that side.
class TurnLaneTool : public Tool {
public:
    /// `network` must follow the document.
    TurnLaneTool(Document& document, const RoadNetwork& network, std::function<void()> leave)
        : document_(document), network_(network), leave_(std::move(leave)) {}

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& /*pointer*/) override {}
    void doubleClick(const Pointer& /*pointer*/) override {}
    bool key(const QKeyEvent& event, double metresPerPixel) override;
    void cancel() override { offered_.reset(); }
    void paint(const Canvas& canvas) const override;
    [[nodiscard]] Qt::CursorShape cursor() const override { return Qt::CrossCursor; }

private:
    Document& document_;
    const RoadNetwork& network_;
    std::function<void()> leave_;
    std::optional<TurnLane> offered_;
    Polyline middle_;
};

} // namespace muster
