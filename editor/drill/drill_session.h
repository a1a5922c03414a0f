#pragma once

#include "core/deck/coach.h"
#include "editor/playback/player.h"

namespace muster {

/// A drill as it is played. Each order becomes an intervention at the playhead, and the run is made
/// again from its start, so a saved drill is an ordinary scenario.
class DrillSession : public QObject {
    Q_OBJECT

public:
    /// The scenario, with names for its crew and machines, and without its branches. Throws
    /// InputError if it is no deck to drill on.
    static Scenario prepared(Scenario scenario);

    /// It goes on from the orders that the draft has.
    DrillSession(Document& draft, Player& player);

    [[nodiscard]] const Scenario& scenario() const { return draft_.scenario(); }
    /// Nothing for a deck with no procedure.
    [[nodiscard]] std::optional<Drill::Mode> mode() const;
    [[nodiscard]] bool takesOrders() const;
    /// At the playhead: the procedure is through, or the time is up.
    [[nodiscard]] bool isFinished() const;
    [[nodiscard]] std::size_t stepsDone() const;
    /// On the next step, as things stand at the playhead.
    [[nodiscard]] std::optional<deck::Advice> advice();
    /// The scenario with no orders, and with its whole time.
    [[nodiscard]] Scenario afresh() const;
    [[nodiscard]] bool canTakeBack() const;

    /// From the start, with these orders.
    void restart(Drill::Mode mode, std::vector<Intervention> orders = {});
    /// It takes the place of all that come after the playhead. Throws InputError if there is no
    /// room.
    void give(const deck::Order& order);
    /// The last order goes, and the playhead goes back to when it was given.
    void takeBack();
    /// To when the next step is due, or something goes wrong.
    void skipTheWait();
    /// Ends it at the playhead.
    void giveUp();

Q_SIGNALS:
    /// Another run, or the playhead has moved.
    void moved();

private:
    void rerun();
    void watchPlayhead();
    /// The first moment after `from` and up to `to` that calls for the trainee.
    [[nodiscard]] std::optional<double> nextCall(double from, double to);

    Document& draft_;
    Player& player_;
    double timeLimit_;
    deck::Walkways walkways_;
    /// Where the playhead was last; an exam under way never goes back before that.
    double reached_ = 0;
    bool isExamOver_ = false;
    /// Where the next run is to play on from. Without it, that waits at the playhead.
    std::optional<double> resumeAt_;
};

} // namespace muster
