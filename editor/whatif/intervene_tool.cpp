#include "editor/whatif/intervene_tool.h"

#include "core/model/kinds/opening.h"
#include "core/model/kinds/sign.h"
#include "core/model/names.h"
#include "core/text.h"
#include "editor/canvas/selection_painter.h"
#include "editor/document/branch_edits.h"
#include "editor/kinds/body_painter.h"
#include "editor/kinds/element_painter.h"
#include "editor/paint/overlays.h"
#include "editor/style/units.h"

#include <QKeyEvent>

namespace muster {

InterveneTool::InterveneTool(Document& document, const PlanScene& scene, Player& player, Act act,
                             std::function<void()> leave)
    : document_(document), scene_(scene), player_(player), model_{0, std::move(act)},
      leave_(std::move(leave)) {}

QString InterveneTool::hint() const {
    return model_.is<acts::AddSmoke>()   ? Text::tr("Drag over the area to fill with smoke.")
           : model_.is<acts::TurnSign>() ? Text::tr("Drag from a sign in the direction it should "
                                                    "point, or click the sign to reverse it.")
           : model_.is<acts::Brake>()    ? Text::tr("Click the vehicle that should brake.")
           : model_.is<acts::Swerve>()
               ? Text::tr("Drag a vehicle sideways by the distance it should swerve.")
               : Text::tr("Click an exit or a door to block it, or to open it again.");
}

double InterveneTool::now() const {
    return rounded(std::round(scene_.time() / frameTime) * frameTime, 1);
}

std::vector<InterveneTool::Target> InterveneTool::targets() const {
    std::vector<Target> found;
    if (!player_.runs().recording() || player_.runs().isOutOfDate()) {
        return found;
    }
    if (model_.isForDriver() && document_.level() == 0) {
        for (const TrafficSnapshot::Entry& vehicle : player_.cursor().traffic().vehicles) {
            const OrientedBox body = vehicle.mark.outline();
            const SourcedVehicle* sourced =
                sourcedVehicleOf(*player_.runs().recording(), vehicle.vehicle);
            found.push_back({vehicle.element,
                             sourced != nullptr ? std::optional(sourced->number) : std::nullopt,
                             {body.toWorld({-body.half.x, 0}), body.toWorld({body.half.x, 0})}});
        }
    } else if (model_.is<acts::Block>() || model_.is<acts::TurnSign>()) {
        for (const std::uint32_t index : model_.is<acts::Block>()
                                             ? document_.census().indicesOf<Opening>()
                                             : document_.census().indicesOf<Sign>()) {
            if (const Element& element = document_.scenario().elements[index];
                element.level == document_.level() && !element.hidden &&
                (model_.is<acts::TurnSign>() || element.isOpen())) {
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
    if (!target) {
        const Box area = Box::around({rounded(from.at, 1), rounded(to.at, 1)});
        Points corners =
            area.grown(std::min(area.size().x, area.size().y) < 0.5 ? usualCloud : 0).corners();
        std::ranges::transform(corners, corners.begin(),
                               [](Vec2 point) { return rounded(point, 1); });
        return {now(), acts::AddSmoke{corners, document_.level()}};
    }
    Element element = elementAt(now(), document_.scenario().elements[target->element],
                                scene_.plan().interventions());
    const QString name =
        (element.id.isEmpty() ? elementNames(document_.scenario())[target->element] : element.id) +
        (target->number ? '.' + QString::number(*target->number) : QString());
    if (const auto* opening = element.as<Opening>()) {
        return {now(), opening->isClosedAt(now()) ? Act(acts::Open{name}) : acts::Block{name}};
    }
    if (const auto* sign = element.as<Sign>()) {
        aimAlong(isDrag ? to.at - element.points.front() : unitAt(sign->heading + 180), element);
        return {now(), acts::TurnSign{name, sign->heading}};
    }
    if (model_.is<acts::Brake>()) {
        return {now(), acts::Brake{name}};
    }
    acts::Swerve swerve{name};
    if (isDrag) {
        swerve.aside =
            std::clamp(rounded(cross(target->span.direction(), to.at - from.at), 1), -20.0, 20.0);
    }
    return {now(), swerve};
}

void InterveneTool::press(const Pointer& pointer) {
    press_ = hover_ = pointer;
}

void InterveneTool::release(const Pointer& pointer) {
    const std::optional<Pointer> from = std::exchange(press_, std::nullopt);
    const std::optional<Target> target = from ? targetAt(*from) : std::nullopt;
    if (from && (target || model_.is<acts::AddSmoke>())) {
        const QString name = edits::intervene(document_, player_.runs().branch(),
                                              interventionOf(*from, pointer, target));
        leave_();
        player_.runs().showBranch(name, true);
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
    if (model_.is<acts::AddSmoke>()) {
        paintDraft(canvas, draft.smoke());
    } else if (target && model_.is<acts::TurnSign>()) {
        Element sign = document_.scenario().elements[target->element];
        draft.applyTo(sign);
        paintDraft(canvas, sign);
    } else if (target && model_.is<acts::Swerve>()) {
        const double aside = draft.as<acts::Swerve>()->aside;
        paintVector(canvas, target->span.at(0.5),
                    leftOf(target->span.direction()) * (aside / canvas.metres(1)),
                    canvas.colours.alarm, shownLength(std::abs(aside), 1));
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
             {canvas.frame().center().x(), (player_.runs().branch().isEmpty() ? 0.8 : 2.2) *
                                               canvas.painter.fontMetrics().height()},
             Text::tr("%1 Esc cancels.").arg(hint()), canvas.colours.ink, canvas.colours.paper);
}

} // namespace muster
