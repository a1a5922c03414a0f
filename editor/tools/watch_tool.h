#pragma once

#include "editor/canvas/plan_view.h"

namespace muster {

/// Changes nothing: a click picks a person or a vehicle, and a drag pans.
class WatchTool : public Tool {
public:
    WatchTool(const Document& document, const PlanScene& scene, PlanView& view, Player& player)
        : document_(document), scene_(scene), view_(view), player_(player) {}

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void doubleClick(const Pointer& /*pointer*/) override {}
    bool key(const QKeyEvent& event, double metresPerPixel) override;
    void cancel() override { held_.reset(); }
    void paint(const Canvas& /*canvas*/) const override {}
    [[nodiscard]] Qt::CursorShape cursor() const override { return Qt::ArrowCursor; }

private:
    void choose(std::optional<std::uint32_t> person, std::optional<std::uint32_t> vehicle);

    const Document& document_;
    const PlanScene& scene_;
    PlanView& view_;
    Player& player_;
    std::optional<Pointer> held_;
    bool isPanning_ = false;
};

} // namespace muster
