#pragma once

#include "editor/canvas/plan_scene.h"
#include "editor/canvas/tool.h"

namespace muster {

/// Does one sort of thing to the run at the playhead, and plays the branch that follows.
class InterveneTool : public Tool {
public:
    /// `Block` also opens what is shut. The gesture sets what the act leaves open.
    InterveneTool(Document& document, const PlanScene& scene, Player& player, Act act,
                  std::function<void()> leave);

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override { hover_ = pointer; }
    void release(const Pointer& pointer) override;
    void doubleClick(const Pointer& /*pointer*/) override {}
    bool key(const QKeyEvent& event, double metresPerPixel) override;
    void cancel() override { press_.reset(); }
    void paint(const Canvas& canvas) const override;
    [[nodiscard]] Qt::CursorShape cursor() const override { return Qt::CrossCursor; }

private:
    struct Target {
        std::uint32_t element = 0;
        /// Of a vehicle that comes from a source.
        std::optional<std::uint32_t> number;
        /// From end to end, or from back to front.
        Segment span;
    };

    [[nodiscard]] QString hint() const;
    [[nodiscard]] double now() const;
    [[nodiscard]] std::vector<Target> targets() const;
    [[nodiscard]] std::optional<Target> targetAt(const Pointer& pointer) const;
    /// What a gesture between these two asks for.
    [[nodiscard]] Intervention interventionOf(const Pointer& from, const Pointer& to,
                                              const std::optional<Target>& target) const;
    void paintGesture(const Canvas& canvas, const Pointer& from, const Pointer& to) const;

    Document& document_;
    const PlanScene& scene_;
    Player& player_;
    Intervention model_;
    std::function<void()> leave_;
    std::optional<Pointer> press_, hover_;
};

} // namespace muster
