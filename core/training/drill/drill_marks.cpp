#include "core/training/drill/drill_marks.h"

#include "core/model/stored_size.h"
#include "core/simulation/run.h"
#include "core/systems/deck/drill_orders.h"
#include "core/text.h"

namespace muster {
namespace {

bool isSameDrill(const Scenario& deck, const Scenario& copy) {
    const Drill& own = *deck.settings.drill;
    Scenario start = withoutOrders(copy);
    const bool hasSameSteps =
        start.settings.drill->steps == own.steps && start.settings.drill->par == own.par;
    start.settings.drill = own;
    return hasSameSteps && start.runsLike(deck);
}

void markDrill(DrillMarks::Entry& entry, const Scenario& deck, const Scenario& copy,
               const Task& task) {
    const bool isSame = copy.settings.drill && isSameDrill(deck, copy);
    if (!copy.settings.drill || (!isSame && copy.settings.title != deck.settings.title)) {
        throw InputError(
            Text::tr("It belongs to another exercise, \"%1\".").arg(copy.settings.title));
    }
    if (!isSame) {
        entry.remark(QT_TRANSLATE_NOOP("Text", "Its copy of the exercise differs from this one."));
    }
    entry.mode = copy.settings.drill->mode;
    if (!copy.settings.hasOrders() || entry.mode == Drill::Mode::Demonstration) {
        entry.remark(QT_TRANSLATE_NOOP("Text", "It holds no attempt."));
        return;
    }
    Scenario drilled = deck;
    drilled.settings.drill->endedAt = copy.settings.drill->endedAt;
    std::ranges::copy_if(copy.settings.interventions,
                         std::back_inserter(drilled.settings.interventions), isOrder);
    if (const std::optional<QString> excess = tooLargeToStore(drilled)) {
        throw InputError(*excess);
    }
    Recording recording(std::make_shared<const Scenario>(std::move(drilled)));
    run(recording, {.keepFrames = false}, {task.stop});
    task.throwIfCancelled();
    entry.score = DrillScore::of(recording.scenario(), logOf(recording));
}

} // namespace

DrillMarks DrillMarks::of(const Scenario& scenario, const QStringList& files,
                          const HandedIn::Load& load, const Task& task) {
    if (!scenario.settings.drill || scenario.settings.drill->steps.empty()) {
        throw InputError(Text::tr("This deck has no procedure, so nothing can be marked."));
    }
    const Scenario deck = withoutOrders(preparedForDrill(scenario));
    DrillMarks marks;
    for (const QString& file : files) {
        task.report(marks.entries.size(), static_cast<std::size_t>(files.size()));
        Entry& entry = marks.entries.emplace_back(Entry{{file}});
        entry.read(load, [&](const Scenario& copy) { markDrill(entry, deck, copy, task); });
    }
    return marks;
}

} // namespace muster
