#include "editor/playback/view_state.h"

namespace muster {

ViewState::ViewState(const Document& document, const RunController& runs, PlaybackCursor& cursor,
                     PlaybackClock& clock)
    : runs_(runs), cursor_(cursor), clock_(clock), pathJob_([this](Track path) {
          path_ = std::move(path);
          loadingPath_ = false;
          Q_EMIT pictureChanged();
      }) {
    const auto moveMaps = [this] { maps_.follow(runs_.recording(), clock_.time()); };
    connect(&clock, &PlaybackClock::timeChanged, this, moveMaps);
    connect(&runs, &RunController::changed, this, moveMaps);
    connect(&maps_, &RunMaps::changed, this, &ViewState::pictureChanged);
    connect(&document, &Document::replaced, this, [this] { maps_.setKind(std::nullopt); });
    connect(&runs, &RunController::wentOutOfDate, this, &ViewState::zoomOut);
    const auto dropVehicle = [this] { chooseVehicle(std::nullopt); };
    connect(&document, &Document::selectionChanged, this, dropVehicle);
    connect(&runs, &RunController::wentOutOfDate, this, dropVehicle);
    connect(&runs, &RunController::leaving, this, dropVehicle);
    connect(&runs, &RunController::leaving, this, [this] {
        follow(std::nullopt);
        zoomOut();
        companion_.reset();
    });
    connect(&runs, &RunController::adopted, this,
            [this] { chosenFigure_ = runs_.recording() ? chosenFigure_ : std::nullopt; });
    connect(&runs, &RunController::grew, this, [this] {
        if (followed_ && (!loadingPath_ || runs_.recording()->outcome() != nullptr)) {
            loadPath();
        }
    });
}

void ViewState::zoomTo(TimeRange range) {
    constexpr double shortest = 0.05;
    if (range.span() >= runs_.span()) {
        zoomOut();
        return;
    }
    const double length = std::max(shortest, range.span());
    const double from = std::clamp(range.from, 0.0, std::max(0.0, runs_.span() - length));
    zoom_ = {from, from + length};
    Q_EMIT zoomChanged();
}

void ViewState::zoomOut() {
    if (shownImpact_) {
        clock_.setLooping(false);
        clock_.setSpeed(PlaybackClock::realTime);
    }
    if (zoom_ || shownImpact_) {
        zoom_.reset();
        shownImpact_.reset();
        Q_EMIT zoomChanged();
    }
}

void ViewState::showImpact(const Impact& impact) {
    const double aftermath = impact.strikesPerson() ? 1.5 : 0.15;
    const TimeRange range{std::max(0.0, impact.time - impactLead),
                          std::min(clock_.end(), impact.time + impact.duration + aftermath)};
    shownImpact_ = impact;
    zoom_ = range.span() > 0 ? std::optional(range) : std::nullopt;
    clock_.seek(range.from);
    clock_.loopOver(range);
    clock_.setSpeed(PlaybackClock::slowMotion + (impact.strikesPerson() ? 2 : 0));
    clock_.play(PlaybackClock::Direction::Forward);
    Q_EMIT zoomChanged();
}

void ViewState::showNextImpact() {
    const auto next =
        shownImpact_
            ? std::ranges::next(std::ranges::find(cursor_.impacts(), *shownImpact_), 1,
                                cursor_.impacts().end())
            : std::ranges::lower_bound(cursor_.impacts(), clock_.time(), {}, &Impact::time);
    if (!cursor_.impacts().empty()) {
        showImpact(next < cursor_.impacts().end() ? *next : cursor_.impacts().front());
    }
}

void ViewState::setColourBy(ColourBy by) {
    colourBy_ = by;
    Q_EMIT pictureChanged();
}

std::optional<PersonState> ViewState::followedState() {
    return cursor_.stateOf(followed_);
}

void ViewState::setCompanion(std::optional<std::uint32_t> person) {
    companion_ = person;
    Q_EMIT pictureChanged();
}

std::vector<PersonState> ViewState::chosenPeople() {
    std::vector<PersonState> chosen;
    for (const auto& state :
         {cursor_.stateOf(followed_),
          companion_ != followed_ ? cursor_.stateOf(companion_) : std::nullopt}) {
        if (state) {
            chosen.push_back(*state);
        }
    }
    return chosen;
}

void ViewState::follow(std::optional<std::uint32_t> person) {
    if (person == followed_) {
        return;
    }
    followed_ = person;
    path_ = {};
    loadPath();
    Q_EMIT followedChanged();
    Q_EMIT pictureChanged();
}

void ViewState::loadPath() {
    pathJob_.cancel();
    loadingPath_ = followed_.has_value();
    if (followed_) {
        pathJob_.start([recording = runs_.recording(), person = *followed_](const Task& task) {
            return Track::of(*recording, person, task);
        });
    }
}

void ViewState::chooseFigure(std::optional<std::size_t> figure) {
    chosenFigure_ = figure;
    Q_EMIT pictureChanged();
}

void ViewState::chooseVehicle(std::optional<std::uint32_t> vehicle) {
    if (std::exchange(chosenVehicle_, vehicle) != vehicle) {
        Q_EMIT chosenVehicleChanged();
        Q_EMIT pictureChanged();
    }
}

} // namespace muster
