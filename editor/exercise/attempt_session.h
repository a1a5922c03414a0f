#pragma once

#include "core/training/score.h"
#include "editor/document/background_job.h"
#include "editor/document/document.h"

namespace muster {

/// A trainee at work: the plan that they are changing, and their attempts with the scores.
class AttemptSession : public QObject {
    Q_OBJECT

public:
    /// `record` holds the exercise and gets the attempts. Throws InputError if it cannot be scored.
    explicit AttemptSession(Document& record);

    /// It refuses any edit that breaks the rules.
    [[nodiscard]] Document& draft() { return draft_; }
    [[nodiscard]] Document& record() const { return record_; }
    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] Attempt current() const { return rules_.attemptIn(draft_.scenario()); }

    /// Number 0 is doing nothing, and the trainee's count from 1.
    [[nodiscard]] std::size_t count() const { return record_.scenario().settings.attempts.size(); }
    [[nodiscard]] Attempt attempt(std::size_t number) const {
        return number == 0 ? Attempt{} : record_.scenario().settings.attempts[number - 1];
    }
    /// Null while it is being worked out, or if the rules refuse it.
    [[nodiscard]] const Score* scoreOf(std::size_t number) const;
    [[nodiscard]] bool hasUnscoredWork() const { return numberOf(current()) > count(); }
    [[nodiscard]] bool isScoring() const { return isScoring_; }
    /// The one that the debrief is of.
    [[nodiscard]] std::optional<std::size_t> debriefed() const { return debriefed_; }

    /// Keeps it, unless it has been made before, and debriefs it. Throws InputError.
    void add(const Attempt& made, Score score);
    /// Debriefs it, and puts it on the plan as a step of undo.
    void recall(std::size_t number);
    void startOver() { load({}, tr("Start Over")); }

Q_SIGNALS:
    /// The attempts, a score, or which is debriefed.
    void changed();

private:
    using Marked = std::pair<Attempt, std::optional<Score>>;

    void load(const Attempt& wanted, const QString& description);
    /// One more than `count` if it is new.
    [[nodiscard]] std::size_t numberOf(const Attempt& made) const;
    void scoreNext();

    Document& record_;
    Document draft_;
    Rules rules_;
    KnownScores marked_;
    std::optional<std::size_t> debriefed_;
    bool isScoring_ = false;
    BackgroundJob<Marked> job_;
};

} // namespace muster
