#pragma once

#include "editor/tools/snapper.h"

namespace muster {

/// Shows the length along a few points, and changes nothing.
class MeasureTool : public Tool {
public:
    /// With `take`, it ends at the second point, and hands the two over.
    MeasureTool(const Snapper& snapper, std::function<void()> leave,
                std::function<void(Segment)> take = {})
        : snapper_(snapper), leave_(std::move(leave)), take_(std::move(take)) {}

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void doubleClick(const Pointer& /*pointer*/) override { finish(); }
    bool key(const QKeyEvent& event, double metresPerPixel) override;
    [[nodiscard]] std::optional<Segment> aim() const override;
    void finish() override;
    void cancel() override;
    void paint(const Canvas& canvas) const override;
    [[nodiscard]] Qt::CursorShape cursor() const override { return Qt::CrossCursor; }

    /// What is measured so far.
    [[nodiscard]] Points line() const;

private:
    [[nodiscard]] bool isUnderWay() const { return !clicks_.empty() && !isDone_; }

    const Snapper& snapper_;
    std::function<void()> leave_;
    std::function<void(Segment)> take_;
    Points clicks_;
    /// The result stays on show until the next click.
    bool isDone_ = false;
    std::optional<Snap> hover_;
    std::optional<Pointer> firstPress_;
};

} // namespace muster
