#pragma once

#include "core/deck/coach.h"
#include "editor/playback/player.h"

namespace muster {

/// A drill as it is played. Each order becomes an intervention at the playhead, and the run is made
/// again from its start, so a saved drill is an ordinary scenario.
class DrillSession : public QObject {
    Q_OBJECT

public:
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
    [[nodiscard]] bool canTakeBack() const;

    /// From the start, with these orders.
    void restart(Drill::Mode mode, std::vector<Intervention> orders = {});
    /// It takes the place of all that come after the playhead. Throws InputError if there is no
    /// room.
    void give(const deck::Order& order);
    /// The last order goes, those that it replaced come back, and so does the playhead.
    void takeBack();
    /// To when the next step is due, or something goes wrong.
    void skipTheWait();
    /// Ends it at the playhead.
    void giveUp();

Q_SIGNALS:
    /// Another run, or the playhead has moved.
    void moved();

private:
    /// When its last step is done or it is given up, which may lie ahead of the playhead.
    [[nodiscard]] double endOfDrill() const;
    /// The orders after that time go.
    void changeFrom(double time, const QString& description,
                    const std::function<void(Settings&)>& change);
    void rerun();
    void watchPlayhead();
    /// The first moment after `from` and up to `to` that calls for the trainee.
    [[nodiscard]] std::optional<double> nextCall(double from, double to);

    Document& draft_;
    Player& player_;

    deck::Walkways walkways_;
    /// Where the playhead was last; an exam under way never goes back before that.
    double reached_ = 0;
    /// The playhead has been at the end, so what follows is a look back.
    bool isOver_ = false;
    /// The interventions as they were before each order.
    std::vector<std::vector<Intervention>> history_;
    /// Where the next run is to play on from. Without it, that waits at the playhead.
    std::optional<double> resumeAt_;
};

} // namespace muster
