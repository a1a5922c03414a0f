#include "editor/tools/turn_lane_tool.h"

#include "core/error.h"
#include "core/text.h"
#include "editor/paint/overlays.h"
#include "editor/style/units.h"

#include <QKeyEvent>

namespace muster {

void TurnLaneTool::press(const Pointer& pointer) {
    const std::optional<TurnLane> lane = TurnLane::at(network_, pointer.at);
    if (!lane) {
        throw InputError(Text::tr("Click beside the road, within 100 m before a junction, on a "
                                  "side where traffic can turn."));
    }
    document_.apply(lane->patch(document_.scenario(), network_), Text::tr("Add Turn Lane"));
    document_.select({});
}

void TurnLaneTool::move(const Pointer& pointer) {
    offered_ = TurnLane::at(network_, pointer.at);
    if (offered_) {
        middle_ = offered_->middle(document_.scenario(), network_);
    }
}

bool TurnLaneTool::key(const QKeyEvent& event, double /*metresPerPixel*/) {
    if (event.key() == Qt::Key_Escape) {
        leave_();
    }
    return event.key() == Qt::Key_Escape;
}

void TurnLaneTool::paint(const Canvas& canvas) const {
    if (!offered_) {
        return;
    }
    canvas.painter.setPen(QPen(withAlpha(canvas.colours.accent, 170),
                               network_.links[offered_->approach.link].road.laneWidth,
                               Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    canvas.painter.drawPolyline(toQt(middle_.points()));
    const QString text = offered_->side == Route::Left ? Text::tr("Left-turn lane, %1")
                                                       : Text::tr("Right-turn lane, %1");
    paintTag(canvas, canvas.pixelOf(middle_.at(middle_.length() / 2)),
             text.arg(shownLength(middle_.length(), 0)), canvas.colours.accent, Qt::white);
}

} // namespace muster
