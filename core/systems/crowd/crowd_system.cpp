#include "core/systems/crowd/crowd_system.h"

#include "core/crowd/walking_model.h"
#include "core/model/kinds/exit.h"
#include "core/simulation/simulation.h"
#include "core/systems/crowd/page_codec.h"

#include <tbb/parallel_for.h>

namespace muster {

static_assert(walking::stepTime == System::stepTime);

CrowdSystem::CrowdSystem(const Simulation& simulation, Validation& validation)
    : evacuation_(std::make_unique<Evacuation>(simulation.sharedScenario(), validation)),
      isEvacuation_(simulation.scenario().isEvacuation()),
      lastOpening_(lastOpeningIn(simulation.scenario())), isOut_(walkers().size()),
      smoke_(simulation.scenario(), simulation.origin()) {
    for (const Walker& walker : walkers()) {
        watch_.noteEvent(walker.trapped ? 0 : walker.arrival.value_or(walker.premovement));
    }
}

std::unique_ptr<System> CrowdSystem::clone() const {
    return std::make_unique<CrowdSystem>(*this);
}

std::size_t CrowdSystem::pack() {
    return sizeof(*this) + evacuation_->pack();
}

void CrowdSystem::resume(const Simulation& simulation) {
    evacuation_->resumeIn(simulation.sharedScenario(), simulation.past());
    lastOpening_ = lastOpeningIn(simulation.scenario());
    smoke_.resumeIn(simulation.scenario());
}

bool CrowdSystem::heed(const Intervention& intervention, Simulation& simulation) {
    constexpr double timeToReopen = 60;
    watch_.noteChange(simulation.time());
    heldUntil_ = intervention.is<acts::Block>() ? simulation.time() + timeToReopen : heldUntil_;
    evacuation_->heed(intervention);
    return true;
}

void CrowdSystem::layDown(std::uint32_t person, const PersonSample& sample) {
    if (struck_.insert_or_assign(person, sample).second) {
        evacuation_->remove(person);
    }
}

void CrowdSystem::step(Stage stage, Simulation& simulation) {
    if (stage != Stage::Walk) {
        return;
    }
    if (model().peopleInside() > 0) {
        evacuation_->step(crossings_, obstructions_);
        if (model().isHeldUp()) {
            watch_.noteEvent(simulation.time());
        }
    }
    obstructions_ = {};
}

void CrowdSystem::endFrame(Simulation& simulation) {
    for (const Crossing& crossing :
         std::span(crossings_).subspan(std::exchange(crossingsSeen_, crossings_.size()))) {
        if (simulation.scenario().elements[crossing.element].is<Exit>()) {
            lastEscape_ = crossing.time;
            watch_.noteEvent(crossing.time);
            isOut_[crossing.person] = true;
        }
    }
    if (watch_.isDueAt(simulation.time())) {
        watch_.look(simulation.time(), evacuation_->takeProgress());
    }
}

bool CrowdSystem::awaitsOpening(const Simulation& simulation) const {
    const auto opens = [&simulation](const Intervention& each) {
        return each.is<acts::Open>() && each.time < simulation.scenario().settings.duration;
    };
    return std::ranges::any_of(simulation.future(), opens) ||
           (simulation.time() < heldUntil_ && evacuation_->wayfinder().lockedIn() > 0);
}

Activity CrowdSystem::activity(const Simulation& simulation) const {
    if (model().peopleInside() == 0) {
        return Activity::Idle;
    }
    if (isEvacuation_ && !evacuation_->isSettled() && !watch_.stuckSince()) {
        return Activity::Busy;
    }
    return (isEvacuation_ && !evacuation_->isOver() && !isStuck()) || awaitsOpening(simulation)
               ? Activity::Awaiting
               : Activity::Idle;
}

std::optional<Ending> CrowdSystem::ending() const {
    if (!isEvacuation_) {
        return std::nullopt;
    }
    if (model().peopleInside() == 0) {
        return struck_.empty() ? Ending::EveryoneOut : Ending::Struck;
    }
    if (evacuation_->isOver()) {
        const bool allAreInRefuges = evacuation_->wayfinder().inRefuges() == model().peopleInside();
        return !allAreInRefuges  ? Ending::Trapped
               : struck_.empty() ? Ending::InRefuge
                                 : Ending::Struck;
    }
    return isStuck() ? Ending::Stuck : Ending::TimeUp;
}

void CrowdSystem::locate(Frame& frame) const {
    frame.assign(walkers().size(), PersonSample{});
    model().sample(frame);
    for (const auto& [person, sample] : struck_) {
        frame[person] = sample;
    }
}

std::optional<Channel> CrowdSystem::begin(Tables& rows) const {
    rows[tables::people] = walkers();
    return Channel{peopleChannel, pageCount(), peoplePerPage};
}

void CrowdSystem::sample(const Simulation& simulation, bool keepsFrames) {
    if (keepsFrames || smoke_.hasThickSmoke()) {
        chunk_.frames.resize(std::max(chunk_.frames.size(), chunk_.used + 1));
        Frame& frame = chunk_.frames[keepsFrames ? chunk_.used++ : 0];
        locate(frame);
        smoke_.look(simulation.frame(), frame);
    }
}

std::vector<QByteArray> CrowdSystem::flush(Tables& rows, bool keepsFrames) {
    rows[tables::crossings] = std::exchange(crossings_, {});
    crossingsSeen_ = 0;
    rows[tables::decisions] = evacuation_->takeDecisions();
    const std::span<const Frame> frames(chunk_.frames.data(), std::exchange(chunk_.used, 0));
    std::vector<QByteArray> pages(keepsFrames ? pageCount() : 0);
    tbb::parallel_for(std::size_t{0}, pages.size(), [&](std::size_t page) {
        pages[page] = encodePage(frames, PageRange::of(page, peoplePerPage, walkers().size()));
    });
    return pages;
}

void CrowdSystem::finish(Outcome& outcome, Tables& rows, const Simulation& simulation) {
    if (outcome.ending == Ending::EveryoneOut && !simulation.scenario().has(Trait::Moves)) {
        outcome.time = lastEscape_;
    }
    rows[tables::smokeExposure] = {smoke_.exposure()};
    Frame frame;
    locate(frame);
    const Wayfinder& wayfinder = evacuation_->wayfinder();
    for (std::uint32_t person = 0; person < frame.size(); ++person) {
        const Walker& walker = walkers()[person];
        const bool isThere = frame[person].isPresent();
        const Fate fate = struck_.contains(person)       ? Fate::Struck
                          : wayfinder.isTrapped(person)  ? Fate::Trapped
                          : wayfinder.isInRefuge(person) ? Fate::InRefuge
                          : isThere                      ? Fate::OnTheWay
                                                         : Fate::NotArrived;
        if (!isOut_[person]) {
            rows[tables::leftBehind].push_back(
                {person, (isThere ? frame[person].position() : walker.start) + simulation.origin(),
                 fate,
                 isThere ? frame[person].level
                         : static_cast<std::int16_t>(
                               simulation.scenario().elements[walker.element].level)});
        }
    }
}

} // namespace muster
