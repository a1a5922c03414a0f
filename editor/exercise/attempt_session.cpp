#include "editor/exercise/attempt_session.h"

#include "editor/document/edits.h"

namespace muster {

AttemptSession::AttemptSession(Document& record)
    : record_(record), rules_(record.scenario()), job_([this](Marked result) {
          marked_.add(std::move(result.first), std::move(result.second));
          scoreNext();
          Q_EMIT changed();
      }) {
    draft_.reset(rules_.start(), false);
    rules_.takeKeysOf(draft_.scenario());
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
    const std::optional<Score>* found = marked_.find(attempt(number));
    return found != nullptr && *found ? &**found : nullptr;
}

/// The latest first.
void AttemptSession::scoreNext() {
    isScoring_ = false;
    for (std::size_t left = count() + 1; left > 0 && !isScoring_; --left) {
        if (Attempt next = attempt(left - 1); marked_.find(next) == nullptr) {
            isScoring_ = true;
            job_.start([own = rules_, next = std::move(next)](const Task& task) {
                try {
                    return Marked{next, Score::of(own, next, 0, task)};
                } catch (const std::exception&) {
                    return Marked{next, std::nullopt};
                }
            });
        }
    }
}

std::size_t AttemptSession::numberOf(const Attempt& made) const {
    std::size_t number = 0;
    while (number <= count() && attempt(number) != made) {
        ++number;
    }
    return number;
}

void AttemptSession::add(const Attempt& made, Score score) {
    const std::size_t number = numberOf(made);
    if (number > count()) {
        edits::changeSettings(record_, tr("Attempt"),
                              [&made](Settings& settings) { settings.attempts.push_back(made); });
    }
    marked_.add(made, std::move(score));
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
