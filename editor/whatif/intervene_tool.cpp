#include "editor/whatif/intervene_tool.h"

#include "core/text.h"
#include "editor/canvas/selection_painter.h"
#include "editor/document/branch_edits.h"
#include "editor/kinds/body_painter.h"
#include "editor/kinds/element_painter.h"
#include "editor/paint/overlays.h"
#include "editor/style/units.h"

#include <QKeyEvent>

namespace muster {

using Act = Intervention::Act;

InterveneTool::InterveneTool(Document& document, const PlanScene& scene, Player& player, Act act,
                             std::function<void()> leave)
    : document_(document), scene_(scene), player_(player), act_(act), leave_(std::move(leave)) {}

QString InterveneTool::hint() const {
    return act_ == Act::AddSmoke ? Text::tr("Drag over the area that fills with smoke.")
           : act_ == Act::Turn
               ? Text::tr("Drag from a sign the way that it is to point. A click turns it round.")
           : act_ == Act::Brake ? Text::tr("Click the vehicle that brakes.")
           : act_ == Act::Swerve
               ? Text::tr("Drag a vehicle sideways, as far as it is to swerve.")
               : Text::tr("Click an exit or a door to block it, or to open it again.");
}

double InterveneTool::now() const {
    return rounded(std::round(scene_.time() / frameTime) * frameTime, 1);
}

std::vector<InterveneTool::Target> InterveneTool::targets() const {
    std::vector<Target> found;
    if (!player_.recording() || player_.isOutOfDate()) {
        return found;
    }
    if (Intervention{act_}.isForDriver() && document_.level() == 0) {
        for (const TrafficMoment::Entry& vehicle : player_.traffic().vehicles) {
            const OrientedBox body = vehicle.mark.outline();
            const SourcedVehicle* sourced = player_.recording()->sourcedVehicle(vehicle.vehicle);
            found.push_back({vehicle.element,
                             sourced != nullptr ? std::optional(sourced->number) : std::nullopt,
                             {body.toWorld({-body.half.x, 0}), body.toWorld({body.half.x, 0})}});
        }
    } else if (act_ == Act::Block || act_ == Act::Turn) {
        for (const std::uint32_t index : act_ == Act::Block
                                             ? document_.census().indicesOf<Opening>()
                                             : document_.census().indicesOf<Sign>()) {
            if (const Element& element = document_.scenario().elements[index];
                element.level == document_.level() && !element.hidden &&
                (act_ == Act::Turn || element.isOpen())) {
                found.push_back({index, std::nullopt, element.ends()});
            }
        }
    }
    return found;
}

std::optional<InterveneTool::Target> InterveneTool::targetAt(const Pointer& pointer) const {
    const std::vector<Target> all = targets();
    const auto away = [&pointer](const Target& target) {
        return target.span.distanceTo(pointer.at);
    };
    const auto nearest = std::ranges::min_element(all, {}, away);
    return nearest != all.end() && away(*nearest) < 1 + pointer.metres(12) ? std::optional(*nearest)
                                                                           : std::nullopt;
}

Intervention InterveneTool::interventionOf(const Pointer& from, const Pointer& to,
                                           const std::optional<Target>& target) const {
    constexpr double usualCloud = 3;
    const bool isDrag = from.isDraggedTo(to);
    Intervention result{act_, now()};
    if (!target) {
        const Box area = Box::around({rounded(from.at, 1), rounded(to.at, 1)});
        result.points =
            area.grown(std::min(area.size().x, area.size().y) < 0.5 ? usualCloud : 0).corners();
        std::ranges::transform(result.points, result.points.begin(),
                               [](Vec2 point) { return rounded(point, 1); });
        result.level = document_.level();
        return result;
    }
    Element element = elementAt(now(), document_.scenario().elements[target->element],
                                scene_.plan().interventions());
    if (const auto* opening = element.as<Opening>()) {
        result.act = opening->isClosedAt(now()) ? Act::Open : Act::Block;
    } else if (const auto* sign = element.as<Sign>()) {
        aimAlong(isDrag ? to.at - element.points.front() : unitAt(sign->heading + 180), element);
        result.heading = sign->heading;
    } else if (isDrag && act_ == Act::Swerve) {
        result.aside =
            std::clamp(rounded(cross(target->span.direction(), to.at - from.at), 1), -20.0, 20.0);
    }
    return result;
}

void InterveneTool::press(const Pointer& pointer) {
    press_ = hover_ = pointer;
}

void InterveneTool::release(const Pointer& pointer) {
    const std::optional<Pointer> from = std::exchange(press_, std::nullopt);
    const std::optional<Target> target = from ? targetAt(*from) : std::nullopt;
    if (from && (target || act_ == Act::AddSmoke)) {
        const QString name =
            edits::intervene(document_, player_.branch(), interventionOf(*from, pointer, target),
                             target ? std::optional(target->element) : std::nullopt,
                             target ? target->number : std::nullopt);
        leave_();
        player_.showBranch(name, true);
    }
}

bool InterveneTool::key(const QKeyEvent& event, double /*metresPerPixel*/) {
    if (event.key() == Qt::Key_Escape) {
        if (press_) {
            cancel();
        } else {
            leave_();
        }
    }
    return event.key() == Qt::Key_Escape;
}

void InterveneTool::paintGesture(const Canvas& canvas, const Pointer& from,
                                 const Pointer& to) const {
    const std::optional<Target> target = targetAt(from);
    const Intervention draft = interventionOf(from, to, target);
    if (act_ == Act::AddSmoke) {
        paintDraft(canvas, draft.smoke());
    } else if (target && act_ == Act::Turn) {
        Element sign = document_.scenario().elements[target->element];
        draft.applyTo(sign);
        paintDraft(canvas, sign);
    } else if (target && act_ == Act::Swerve) {
        paintVector(canvas, target->span.at(0.5),
                    leftOf(target->span.direction()) * (draft.aside / canvas.metres(1)),
                    canvas.colours.alarm, shownLength(std::abs(draft.aside), 1));
    }
}

void InterveneTool::paint(const Canvas& canvas) const {
    constexpr std::size_t mostRinged = 300;
    const std::optional<Pointer> pointer = press_ ? press_ : hover_;
    const std::optional<Target> aimedAt = pointer ? targetAt(*pointer) : std::nullopt;
    const auto ring = [&canvas](const Target& target, double pixels) {
        const double radius =
            target.span.length() / 2 + canvas.metres(target.span.length() > 0 ? 7 : 20);
        canvas.painter.setPen(canvas.pen(canvas.colours.accent, pixels));
        canvas.painter.setBrush(withAlpha(canvas.colours.accent, 25));
        canvas.painter.drawEllipse(toQt(target.span.at(0.5)), radius, radius);
    };
    const std::vector<Target> all = targets();
    for (const Target& target : std::span(all).first(all.size() <= mostRinged ? all.size() : 0)) {
        ring(target, 1.2);
    }
    if (aimedAt) {
        ring(*aimedAt, 3);
    }
    if (press_ && hover_) {
        paintGesture(canvas, *press_, *hover_);
    }
    paintTag(canvas,
             {canvas.frame().center().x(),
              (player_.branch().isEmpty() ? 0.8 : 2.2) * canvas.painter.fontMetrics().height()},
             Text::tr("%1 Esc cancels.").arg(hint()), canvas.colours.ink, canvas.colours.paper);
}

} // namespace muster
