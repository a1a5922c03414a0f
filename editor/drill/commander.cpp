#include "editor/drill/commander.h"

#include "core/deck/coach.h"
#include "core/sample_text.h"
#include "core/text.h"
#include "editor/deck/deck_snapshot.h"
#include "editor/paint/overlays.h"

#include <QKeyEvent>
#include <QMenu>

namespace muster {

namespace {

Ray fromAbove(Vec2 place) {
    return {raised(place, 100), {0, 0, -1}};
}

QString asMenuText(const QString& name) {
    return shownText(name).replace('&', "&&");
}

} // namespace

std::vector<Job> Commander::jobsOf(const deck::Machine& machine) {
    std::vector<Job> jobs;
    for (std::size_t handle = 0; handle < machine.fittings.size(); ++handle) {
        std::ranges::copy(deck::jobsAt(static_cast<deck::Handle>(handle)),
                          std::back_inserter(jobs));
    }
    if (!machine.isWindlass()) {
        jobs.push_back(Job::Flake);
    }
    return jobs;
}

std::optional<deck::Pick> Commander::pick(const Ray& ray) {
    const DeckSnapshot& now = DeckSnapshot::in(player_.view().overlays());
    if (!player_.runs().showsRun() || !now.layout) {
        return std::nullopt;
    }
    if (layout_ != now.layout) {
        picker_.emplace(*now.layout);
        layout_ = now.layout;
    }
    return picker_->pick(ray, now.state);
}

void Commander::order(Job job, std::size_t machine, Vec2 spot) {
    const DeckSnapshot& now = DeckSnapshot::in(player_.view().overlays());
    if (!now.layout || now.layout->crew.empty()) {
        return;
    }
    const std::size_t chosen =
        std::min(player_.view().chosenFigure().value_or(0), now.layout->crew.size() - 1);
    give_({isCall(job) ? deck::memberFor(Rank::Officer, *now.layout, now.state).value_or(chosen)
                       : chosen,
           job, machine, spot});
}

void Commander::click(const Ray& ray) {
    using enum deck::Pick::What;
    const std::optional<deck::Pick> found = pick(ray);
    if (!found) {
        return;
    }
    if (found->what == Member) {
        player_.view().chooseFigure(found->index);
    } else if (found->what == Deck || found->what == Solid) {
        order(Job::Walk, 0, found->place.flat());
    } else {
        offer(*found);
    }
}

QString Commander::hintFor(const Ray& ray) {
    using enum deck::Pick::What;
    const std::optional<deck::Pick> found = pick(ray);
    if (!found) {
        return {};
    }
    switch (found->what) {
    case Member:
        return Text::tr("Choose %1").arg(shownText(layout_->crew[found->index].name));
    case Control:
        return Text::tr("%1 of %2")
            .arg(labelOf(found->handle), shownText(layout_->machines[found->index].name));
    case Machine:
        return shownText(layout_->machines[found->index].name);
    case Quay:
        return Text::tr("Throw a heaving line here");
    default:
        return Text::tr("Walk here");
    }
}

void Commander::offer(const deck::Pick& pick) {
    auto* menu = new QMenu(&window_);
    menu->setObjectName("jobs");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const deck::State& state = DeckSnapshot::in(player_.view().overlays()).state;
    if (pick.what == deck::Pick::What::Quay) {
        menu->addSection(Text::tr("Throw the heaving line of"));
        for (std::size_t index = 0; index < layout_->machines.size(); ++index) {
            if (!layout_->machines[index].isWindlass()) {
                menu->addAction(
                        (state.machines[index].stage == deck::Stage::Stowed
                             ? Text::tr("%1 (not flaked out)")
                             : QStringLiteral("%1"))
                            .arg(asMenuText(layout_->machines[index].name)),
                        menu,
                        [this, index, spot = pick.place.flat()] { order(Job::Throw, index, spot); })
                    ->setEnabled(state.machines[index].stage <= deck::Stage::Flaked);
            }
        }
    } else {
        const deck::Machine& machine = layout_->machines[pick.index];
        menu->addSection(asMenuText(machine.name));
        constexpr int noHandle = -1;
        int last = noHandle;
        for (const Job job :
             pick.what == deck::Pick::What::Control ? deck::jobsAt(pick.handle) : jobsOf(machine)) {
            const std::optional<deck::Move> move = deck::moveOf(job);
            const int handle = move ? move->handle : noHandle;
            if (const int before = std::exchange(last, handle);
                handle == noHandle || (before != noHandle && before != handle)) {
                menu->addSeparator();
            }
            QAction* action = menu->addAction(
                labelOf(job), menu, [this, job, index = pick.index] { order(job, index); });
            action->setCheckable(move && state.machines[pick.index].settings.at(move->handle) ==
                                             move->setting);
            action->setChecked(true);
        }
    }
    menu->popup(QCursor::pos());
}

void OrderTool::release(const Pointer& pointer) {
    commander_.click(fromAbove(pointer.at));
}

bool OrderTool::key(const QKeyEvent& event, double /*metresPerPixel*/) {
    if (event.key() == Qt::Key_Escape) {
        leave_();
    }
    return event.key() == Qt::Key_Escape;
}

void OrderTool::paint(const Canvas& canvas) const {
    if (!prompt_.isEmpty()) {
        paintCaption(canvas, prompt_);
    }
    if (const QString hint = hover_ ? commander_.hintFor(fromAbove(*hover_)) : QString();
        !hint.isEmpty()) {
        paintTag(canvas, canvas.pixelOf(*hover_) + QPointF(0, 34), hint, canvas.colours.accent,
                 Qt::white);
    }
}

} // namespace muster
