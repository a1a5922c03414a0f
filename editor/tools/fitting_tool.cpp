#include "editor/tools/fitting_tool.h"

#include "editor/document/edits.h"
#include "editor/kinds/course_painter.h"
#include "editor/kinds/element_painter.h"

namespace muster {

void FittingTool::press(const Pointer& pointer) {
    move(pointer);
    if (offered_.added.empty()) {
        byHand_->press(pointer);
    } else {
        press_ = pointer;
    }
}

void FittingTool::move(const Pointer& pointer) {
    if (press_ && press_->isDraggedTo(pointer)) {
        byHand_->press(*std::exchange(press_, std::nullopt));
    }
    offered_ = byHand_->isIdle() ? fit_(press_.value_or(pointer).at) : Fitting{};
    byHand_->move(pointer);
}

void FittingTool::release(const Pointer& pointer) {
    move(pointer);
    if (std::exchange(press_, std::nullopt)) {
        const Fitting fitting = std::exchange(offered_, {});
        edits::addInPlaceOf(document_, fitting.added, fitting.replaced, description_);
    } else {
        byHand_->release(pointer);
    }
}

void FittingTool::cancel() {
    offered_ = {};
    press_.reset();
    byHand_->cancel();
}

void FittingTool::paint(const Canvas& canvas) const {
    if (offered_.added.empty()) {
        byHand_->paint(canvas);
    }
    for (const Element& element : offered_.added) {
        paintDraft(canvas, element);
    }
    for (const Pose& lane : offered_.fedLanes) {
        paintChevrons(canvas, lane);
    }
}

} // namespace muster
