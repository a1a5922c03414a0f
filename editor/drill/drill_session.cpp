#include "editor/drill/drill_session.h"

#include "core/deck/procedure.h"
#include "core/systems/deck/drill_orders.h"
#include "editor/deck/deck_snapshot.h"
#include "editor/document/edits.h"

namespace muster {

namespace {

std::optional<double> lastOrderIn(const Settings& settings) {
    std::optional<double> last;
    for (const Intervention& each : settings.interventions) {
        last = isOrder(each) ? std::max(each.time, last.value_or(0)) : last;
    }
    return last;
}

} // namespace

DrillSession::DrillSession(Document& draft, Player& player)
    : draft_(draft), player_(player), walkways_(deck::Layout::of(draft.scenario())) {
    connect(&draft, &Document::changed, this, &DrillSession::rerun);
    connect(&player.runs(), &RunController::changed, this, &DrillSession::moved);
    connect(&player.clock(), &PlaybackClock::timeChanged, this, &DrillSession::watchPlayhead);
    const std::vector<std::uint32_t> crew = scenario().indicesOf<CrewMember>();
    const auto bosun = std::ranges::find(crew, Rank::Bosun, [this](std::uint32_t index) {
        return scenario().elements[index].as<CrewMember>()->role;
    });
    player.view().chooseFigure(bosun != crew.end() ? bosun - crew.begin() : 0);
    // A saved drill opens where it was left, or on its debrief if it is over.
    reached_ = lastOrderIn(scenario().settings).value_or(0);
    player.runs().showBranch({}, false, reached_);
    connect(
        &player.runs(), &RunController::finished, this,
        [this, saved = draft.revision()] {
            if (saved == draft_.revision() && endOfDrill() < Box::far) {
                isOver_ = true;
                player_.clock().seek(player_.clock().end());
            }
        },
        Qt::SingleShotConnection);
}

double DrillSession::endOfDrill() const {
    return mode() ? deck::overAt(*scenario().settings.drill, player_.cursor().log()) : Box::far;
}

std::optional<Drill::Mode> DrillSession::mode() const {
    const std::optional<Drill>& drill = scenario().settings.drill;
    return drill && !drill->steps.empty() ? std::optional(drill->mode) : std::nullopt;
}

bool DrillSession::takesOrders() const {
    return mode() != Drill::Mode::Demonstration && !(mode() && isOver_) && !isFinished();
}

bool DrillSession::isFinished() const {
    if (!player_.runs().showsRun() || player_.runs().isPreparing()) {
        return false;
    }
    const double now = player_.clock().time() + 1e-6;
    return now + frameTime > scenario().settings.duration || endOfDrill() <= now;
}

std::size_t DrillSession::stepsDone() const {
    return deck::stepsDone(player_.cursor().log(), player_.clock().time());
}

std::optional<deck::Advice> DrillSession::advice() {
    const DeckSnapshot& now = DeckSnapshot::in(player_.view().overlays());
    return mode() && now.layout && stepsDone() < scenario().settings.drill->steps.size()
               ? deck::adviceOn(scenario().settings.drill->steps[stepsDone()], scenario(),
                                *now.layout, walkways_, now.state)
               : std::nullopt;
}

bool DrillSession::canTakeBack() const {
    return mode().value_or(Drill::Mode::Guided) == Drill::Mode::Guided &&
           lastOrderIn(scenario().settings);
}

void DrillSession::takeBack() {
    if (!canTakeBack()) {
        return;
    }
    player_.clock().pause();
    const Settings& now = scenario().settings;
    const bool wasGivenUp = now.drill && now.drill->endedAt;
    const auto last =
        std::find_if(now.interventions.rbegin(), now.interventions.rend(), isOrder).base() - 1;
    std::vector<Intervention> before = now.interventions;
    if (!history_.empty()) {
        before = std::move(history_.back());
        history_.pop_back();
    } else if (!wasGivenUp) {
        before.erase(before.begin() + (last - now.interventions.begin()));
    }
    player_.clock().seek(wasGivenUp ? *now.drill->endedAt - frameTime : last->time);
    isOver_ = false;
    edits::changeSettings(draft_, tr("Take Back the Last Order"), [&before](Settings& settings) {
        settings.interventions = before;
        if (settings.drill) {
            settings.drill->endedAt.reset();
        }
    });
}

void DrillSession::rerun() {
    const std::optional<double> from = std::exchange(resumeAt_, std::nullopt);
    reached_ = from.value_or(player_.clock().time());
    player_.runs().showBranch({}, from.has_value(), reached_);
}

void DrillSession::restart(Drill::Mode mode, std::vector<Intervention> orders) {
    Scenario fresh = withoutOrders(scenario());
    std::ranges::move(orders, std::back_inserter(fresh.settings.interventions));
    if (fresh.settings.drill) {
        fresh.settings.drill->mode = mode;
    }
    const std::optional<std::size_t> chosen = player_.view().chosenFigure();
    isOver_ = false;
    history_.clear();
    reached_ = 0;
    resumeAt_ = mode == Drill::Mode::Demonstration ? std::optional(0.0) : std::nullopt;
    draft_.reset(std::move(fresh), false);
    player_.view().chooseFigure(chosen);
    player_.clock().setSpeed(PlaybackClock::realTime);
}

void DrillSession::give(const deck::Order& order) {
    if (!takesOrders() || !DeckSnapshot::in(player_.view().overlays()).layout) {
        return;
    }
    const double now = frameAfter(player_.clock().time());
    changeFrom(now, labelOf(order.job), [&](Settings& settings) {
        settings.interventions.push_back(
            order.at(now, *DeckSnapshot::in(player_.view().overlays()).layout));
    });
}

void DrillSession::giveUp() {
    const double now = frameAfter(player_.clock().time()) + frameTime;
    changeFrom(now - frameTime, tr("End the Drill"),
               [now](Settings& settings) { settings.drill->endedAt = rounded(now, 1); });
}

void DrillSession::changeFrom(double time, const QString& description,
                              const std::function<void(Settings&)>& change) {
    std::vector<Intervention> before = scenario().settings.interventions;
    resumeAt_ = player_.clock().time();
    edits::changeSettings(draft_, description, [&](Settings& settings) {
        std::erase_if(settings.interventions, [time](const Intervention& each) {
            return isOrder(each) && each.time > time + 1e-6;
        });
        change(settings);
    });
    history_.push_back(std::move(before));
}

std::optional<double> DrillSession::nextCall(double from, double to) {
    const Log& log = player_.cursor().log();
    const auto trouble = std::ranges::find_if(log, [&](const LogEntry& entry) {
        return entry.time > from + 1e-6 && entry.time <= to &&
               (entry.isFault() || entry.isRefusal() || entry.steps != 0 ||
                entry.what == Happening::FellShort);
    });
    const std::optional<double> latest =
        trouble != log.end() ? std::optional(frameAfter(trouble->time)) : std::nullopt;
    DeckReader* reader = player_.cursor().overlayReader<DeckSnapshotReader>();
    const std::size_t done = deck::stepsDone(log, from);
    if (reader == nullptr || !mode() || done >= scenario().settings.drill->steps.size()) {
        return latest;
    }
    const auto isDueAt = [&](std::size_t frame) {
        const deck::State& state = reader->frame(frame);
        return deck::isDue(scenario().settings.drill->steps[done], *reader->layout(), state) &&
               std::ranges::none_of(state.crew, &deck::CrewState::isBusy);
    };
    const auto last = std::min(static_cast<std::size_t>(latest.value_or(to) / frameTime + 1e-6),
                               player_.runs().recording()->frameCount() - 1);
    // An order that has just been given shows only in the next frame.
    const auto first = std::min(static_cast<std::size_t>(from / frameTime + 1e-6) +
                                    (lastOrderIn(scenario().settings) >= from - 1e-6 ? 2 : 0),
                                last);
    for (std::size_t frame = first + 1, end = isDueAt(first) ? first : last; frame <= end;
         ++frame) {
        if (isDueAt(frame)) {
            return static_cast<double>(frame) * frameTime;
        }
    }
    return latest;
}

void DrillSession::skipTheWait() {
    if (!player_.runs().isPreparing()) {
        const std::optional<double> call = nextCall(player_.clock().time(), player_.clock().end());
        player_.clock().setSpeed(PlaybackClock::realTime);
        if (call) {
            player_.clock().seek(*call);
        }
    }
}

void DrillSession::watchPlayhead() {
    PlaybackClock& clock = player_.clock();
    // A new run starts from 0 for a moment, before it is put where the last one was.
    if (!player_.runs().showsRun() || clock.end() < reached_ - frameTime) {
        return;
    }
    // In an exam only the clock moves the playhead, so that no stray click costs its time.
    const double longestTick = 2 * std::max(2.5, PlaybackClock::speeds.at(clock.speed()));
    if (mode() == Drill::Mode::Exam && !isOver_ &&
        (clock.time() < std::min(reached_, clock.end()) || clock.time() > reached_ + longestTick)) {
        clock.seek(reached_);
        return;
    }
    const double before = std::exchange(reached_, clock.time());
    // A guided trainee's fast clock slows down by itself when there is something to do.
    if (mode() == Drill::Mode::Guided && clock.direction() == PlaybackClock::Direction::Forward &&
        clock.speed() > PlaybackClock::realTime) {
        const std::optional<deck::Advice> next = advice();
        const std::optional<double> call = nextCall(before, clock.time());
        if (call && !(next && next->urge == deck::Advice::Urge::Wait &&
                      std::ranges::none_of(player_.cursor().log(), [&](const LogEntry& entry) {
                          return entry.isFault() && entry.time > before && entry.time <= reached_;
                      }))) {
            clock.setSpeed(PlaybackClock::realTime);
            clock.seek(*call);
        }
    }
    isOver_ = isOver_ || isFinished();
    Q_EMIT moved();
}

} // namespace muster
