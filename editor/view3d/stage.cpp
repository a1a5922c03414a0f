#include "editor/view3d/stage.h"
#include "core/model/kinds/occupants.h"
#include "editor/view3d/set_builder.h"

namespace muster::view3d {
namespace {

void addPerson(Instant& instant, std::uint32_t id, const PersonMark& mark, double speed) {
    const Storeys& storeys = instant.set->storeys;
    const double height = storeys.heightOf(mark.position, mark.level);
    // A flight that starts on the top level is shown whole, with all who are on it.
    const bool isShown = storeys.shows(mark.level) ||
                         (storeys.shows(mark.level - 1) && height < storeys.floorOf(mark.level));
    instant.people.push_back({id, raised(mark.position, height), mark.level, mark.heading, speed,
                              std::clamp(mark.radius / body::radius, 0.6, 1.0), mark.colour,
                              mark.isDown           ? Figure::Posture::Down
                              : mark.isInWheelchair ? Figure::Posture::Seated
                                                    : Figure::Posture::Upright,
                              isShown});
}

bool onlyIntervenes(const Patch& patch) {
    if (!patch.removed.empty() || !patch.inserted.empty() || !patch.settings) {
        return false;
    }
    Settings after = patch.settings->after;
    after.interventions = patch.settings->before.interventions;
    return after.essence() == patch.settings->before.essence();
}

} // namespace

Stage::Stage(Document& document, Player& player, const Checker& checker)
    : document_(document), player_(player), checker_(checker),
      job_([this](const Built& built) { take(built); }) {
    connect(&document, &Document::replaced, this, [this] { isReplaced_ = true; });
    connect(&document, &Document::changed, this, &Stage::outdateSet);
    connect(&checker, &Checker::updated, this, [this] {
        if (!showsRun()) {
            outdateInstant();
        }
    });
    connect(&player, &Player::pictureChanged, this, &Stage::outdateInstant);
    connect(&player.runs(), &RunController::changed, this,
            [this] { isEdited_ = isEdited_ && player_.runs().isOutOfDate(); });
    connect(&document, &Document::patched, this,
            [this](const Patch& patch) { isEdited_ = isEdited_ || !onlyIntervenes(patch); });
}

void Stage::setAwake(bool isAwake) {
    isAwake_ = isAwake;
    build();
}

void Stage::setCutaway(const Cutaway& cutaway) {
    if (std::exchange(cutaway_, cutaway) != cutaway) {
        outdateSet();
    }
}

void Stage::outdateSet() {
    isStale_ = true;
    build();
}

void Stage::outdateInstant() {
    instant_.reset();
    if (isAwake_) {
        Q_EMIT changed();
    }
}

void Stage::build() {
    if (!isAwake_ || !std::exchange(isStale_, false)) {
        return;
    }
    isBuilding_ = true;
    job_.start([revision = document_.revision(), cutaway = cutaway_,
                last = isReplaced_ ? nullptr : set_](const Task& task) -> Built {
        try {
            const std::shared_ptr<const Scenario> scenario = revision->scenario();
            return {last && last->suits(*scenario, cutaway)
                        ? last
                        : std::make_shared<const Set>(buildSet(scenario, cutaway, task))};
        } catch (const std::exception& error) {
            return {nullptr, messageOf(error)};
        }
    });
}

void Stage::take(const Built& built) {
    isBuilding_ = false;
    failure_ = built.failure;
    instant_.reset();
    if (std::exchange(set_, built.set) != built.set) {
        Q_EMIT setChanged(set_ && !isStale_ && std::exchange(isReplaced_, false));
    }
    outdateInstant();
}

/// A run that is made again with other interventions takes over with no picture in between.
bool Stage::showsRun() const {
    return player_.runs().recording() && (!player_.runs().isOutOfDate() || !isEdited_);
}

const Instant& Stage::instant() {
    if (!instant_) {
        Instant fresh{set_};
        if (showsRun()) {
            addRun(fresh);
        } else {
            addAsDrawn(fresh);
        }
        fresh.overlays.chosen = player_.view().chosenFigure();
        if (set_ && set_->setting) {
            set_->setting->addFigures(fresh);
        }
        instant_ = std::move(fresh);
    }
    return *instant_;
}

void Stage::addRun(Instant& instant) {
    const Recording& recording = *player_.runs().recording();
    instant.time = player_.clock().time();
    instant.isOfRun = true;
    instant.interventions = recording.scenario().settings.interventions;
    const std::vector<PersonState>& people = player_.cursor().people();
    const std::vector<PersonMark> marks = markPeople(
        people, player_.view().shownColouring(), instant.time, recording, player_.cursor().tally());
    instant.people.reserve(people.size());
    for (std::size_t i = 0; i < people.size(); ++i) {
        addPerson(instant, people[i].person, marks[i], people[i].speed);
    }
    instant.overlays = player_.view().overlays();
    if (set_->storeys.shows(0)) {
        instant.traffic = player_.cursor().traffic();
        instant.bodies = player_.cursor().bodies();
    }
}

void Stage::addAsDrawn(Instant& instant) const {
    instant.traffic = set_->trafficAsDrawn;
    instant.bodies = set_->bodiesAsDrawn;
    instant.overlays = set_->overlaysAsDrawn;
    const CheckResult& checked = checker_.result();
    std::uint32_t id = 0;
    for (const Element& element : checked.scenario->elements) {
        if (!element.is<Occupants>() || element.hidden) {
            continue;
        }
        for (const Walker& walker : checked.starts.value(element.key)) {
            // Nobody has a way to go yet, so they stand about.
            const PersonState state{.heading = static_cast<float>(id * 137 % 360),
                                    .position = walker.start,
                                    .level = static_cast<std::int16_t>(element.level)};
            addPerson(instant, id++,
                      PersonMark::of(walker, state, PlanColours::light().crowd.rgb()), 0);
        }
    }
}

} // namespace muster::view3d
