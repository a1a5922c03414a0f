#pragma once

#include "core/roads/fittings.h"
#include "editor/tools/draw_tool.h"

namespace muster {

/// A click on a road adds what fits there. Elsewhere, or with a drag, it draws by hand.
class FittingTool : public Tool {
public:
    using Fit = std::function<Fitting(Vec2 point)>;

    FittingTool(Document& document, std::unique_ptr<DrawTool> byHand, Fit fit, QString description)
        : document_(document), byHand_(std::move(byHand)), fit_(std::move(fit)),
          description_(std::move(description)) {}

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override { byHand_->doubleClick(pointer); }
    bool key(const QKeyEvent& event, double metresPerPixel) override {
        return byHand_->key(event, metresPerPixel);
    }
    [[nodiscard]] std::optional<Segment> aim() const override { return byHand_->aim(); }
    void cancel() override;
    void paint(const Canvas& canvas) const override;
    [[nodiscard]] Qt::CursorShape cursor() const override { return Qt::CrossCursor; }

private:
    Document& document_;
    std::unique_ptr<DrawTool> byHand_;
    Fit fit_;
    QString description_;
    Fitting offered_;
    std::optional<Pointer> press_;
};

} // namespace muster
