#include "editor/exercise/attempt_painter.h"

#include "core/model/kinds/exit.h"
#include "core/model/kinds/vehicle.h"
#include "editor/kinds/element_painter.h"
#include "editor/paint/overlays.h"

namespace muster {
namespace {

void paintTouchable(const Canvas& canvas, const Scenario& scenario, int level) {
    int tags = 0;
    for (const Element& element : scenario.elements) {
        if (!element.locked && element.level == level && !element.is<Sign>()) {
            constexpr int mostTags = 20;
            canvas.painter.setPen(canvas.pen(canvas.colours.accent, 2, Qt::DashLine));
            canvas.painter.setBrush(Qt::NoBrush);
            paintOutline(canvas, element);
            const Box box = element.bounds();
            const bool hasOwnName =
                !element.id.isEmpty() &&
                !element.id.startsWith(kindOf(element).key + QStringLiteral("-"));
            if (hasOwnName && !element.is<Vehicle>() && !element.is<Exit>() && ++tags <= mostTags) {
                paintTag(canvas, canvas.pixelOf({box.centre().x, box.min.y}) + QPointF(0, 12),
                         element.id.left(30), withAlpha(canvas.colours.floor, 220),
                         canvas.colours.accent);
            }
        }
    }
}

} // namespace

void paintAttempt(const Canvas& canvas, AttemptSession& session, int level, bool isPlaying) {
    if (!isPlaying) {
        paintTouchable(canvas, session.draft().scenario(), level);
    }
    const std::optional<std::size_t> number = session.debriefed();
    const Score* score = number ? session.scoreOf(*number) : nullptr;
    for (std::size_t index = 0; score != nullptr && index < score->losses.size(); ++index) {
        if (const Loss& loss = score->losses[index]; loss.level == level) {
            const double pixels = std::clamp(12 * std::sqrt(loss.amount), 14.0, 46.0);
            canvas.painter.setPen(canvas.pen(canvas.colours.alarm, 1.5));
            canvas.painter.setBrush(withAlpha(canvas.colours.alarm, isPlaying ? 15 : 45));
            canvas.painter.drawEllipse(toQt(loss.place), canvas.metres(pixels),
                                       canvas.metres(pixels));
            const Vec2 side = unitAt(-135 + 90.0 * static_cast<double>(index % 4)) * pixels;
            paintTag(canvas, canvas.pixelOf(loss.place) + toQt(side), QString::number(index + 1),
                     canvas.colours.alarm, Qt::white);
        }
    }
}

} // namespace muster
