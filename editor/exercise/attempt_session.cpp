#include "editor/exercise/attempt_session.h"

#include "editor/document/edits.h"

namespace muster {
namespace {

/// So that the rules know the elements by the keys that the document has given them.
Rules startDraft(Document& draft, const Scenario& exercise) {
    draft.reset(Rules(exercise).start(), false);
    return Rules(draft.scenario());
}

} // namespace

AttemptSession::AttemptSession(Document& record)
    : record_(record), rules_(startDraft(draft_, record.scenario())), job_([this](Marked result) {
          marked_.push_back(std::move(result));
          scoreNext();
          Q_EMIT changed();
      }) {
    draft_.setRule([this](const Patch& patch) {
        Scenario edited = draft_.scenario();
        patch.applyTo(edited);
        std::ignore = rules_.usedBy(rules_.attemptIn(edited));
    });
    if (count() > 0) {
        recall(count());
        draft_.undoStack().clear();
    }
    scoreNext();
}

const Score* AttemptSession::scoreOf(std::size_t number) const {
    const auto found = std::ranges::find(marked_, attempt(number), &Marked::first);
    return found != marked_.end() && found->second ? &*found->second : nullptr;
}

/// The latest first.
void AttemptSession::scoreNext() {
    isScoring_ = false;
    for (std::size_t left = count() + 1; left > 0 && !isScoring_; --left) {
        if (Attempt next = attempt(left - 1);
            std::ranges::count(marked_, next, &Marked::first) == 0) {
            isScoring_ = true;
            job_.start([own = rules_, next = std::move(next)](const Task& task) {
                try {
                    return Marked{next, Score::of(own, next, 0, task)};
                } catch (const Error&) {
                    return Marked{next, std::nullopt};
                }
            });
        }
    }
}

void AttemptSession::add(const Attempt& made, Score score) {
    std::size_t number = 0;
    while (number <= count() && attempt(number) != made) {
        ++number;
    }
    if (number > count()) {
        edits::changeSettings(record_, tr("Attempt"),
                              [&made](Settings& settings) { settings.attempts.push_back(made); });
    }
    marked_.emplace(marked_.begin(), made, std::move(score));
    debriefed_ = number;
    Q_EMIT changed();
}

void AttemptSession::recall(std::size_t number) {
    try {
        load(attempt(number), tr("Go Back to an Attempt"));
    } catch (const InputError&) {
        startOver();
    }
    debriefed_ = number;
    Q_EMIT changed();
}

void AttemptSession::load(const Attempt& wanted, const QString& description) {
    if (wanted == current()) {
        return;
    }
    const auto isFree = [](const Element& element) { return !element.locked; };
    Patch patch = Patch::removing(draft_.scenario(), isFree);
    patch.inserted = Patch::removing(rules_.after(wanted), isFree).removed;
    draft_.apply(std::move(patch), description);
    draft_.select({});
}

} // namespace muster
