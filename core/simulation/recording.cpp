#include "core/simulation/recording.h"
#include "core/error.h"
#include "core/model/kinds/loose_body.h"

namespace muster {

Recording::Recording(std::shared_ptr<const Scenario> scenario, std::size_t memoryCap)
    : scenario_(std::move(scenario)), vehicleElements_(scenario_->vehicleElements()),
      layout_{static_cast<std::size_t>(scenario_->headcount()), vehicleElements_.size(),
              vehicleElements_.size() - scenario_->indicesOf<Vehicle>().size(),
              scenario_->indicesOf<LooseBody>().size(), scenario_->has<Ship>()},
      pages_(memoryCap) {}

void Recording::begin(Cast cast) {
    const std::scoped_lock lock(mutex_);
    cast_ = std::make_unique<const Cast>(std::move(cast));
}

void Recording::append(std::span<const QByteArray> pages, std::size_t frames,
                       std::span<const Crossing> crossings, std::span<const Decision> decisions,
                       const TrafficEvents& events) {
    for (const QByteArray& page : pages) {
        pages_.append(page);
    }
    const std::scoped_lock lock(mutex_);
    frames_ += frames;
    crossings_.insert(crossings_.end(), crossings.begin(), crossings.end());
    decisions_.insert(decisions_.end(), decisions.begin(), decisions.end());
    events_.append(events);
    events_.skidMarks.resize(std::min(events_.skidMarks.size(), limits::skidMarks));
}

void Recording::note(const Log& entries) {
    const std::scoped_lock lock(mutex_);
    if (log_.size() + entries.size() > limits::logEntries) {
        throw Error(
            Text::tr("The danger zones raised more than %1 alarms, which is all that a log holds.")
                .arg(limits::logEntries));
    }
    log_.insert(log_.end(), entries.begin(), entries.end());
}

Log Recording::log(std::size_t skipped) const {
    const std::scoped_lock lock(mutex_);
    return {log_.begin() + static_cast<std::ptrdiff_t>(skipped), log_.end()};
}

void Recording::finish(Outcome outcome) {
    const std::scoped_lock lock(mutex_);
    outcome_ = std::make_unique<const Outcome>(std::move(outcome));
}

const Vehicle& Recording::vehicle(std::size_t index) const {
    const SourcedVehicle* sourced = sourcedVehicle(index);
    return sourced != nullptr ? sourced->settings
                              : *scenario_->elements[vehicleElements_[index]].as<Vehicle>();
}

const SourcedVehicle* Recording::sourcedVehicle(std::size_t index) const {
    const std::size_t drawn = layout_.vehicles - layout_.sourced;
    return index < drawn ? nullptr : &cast()->sourcedVehicles[index - drawn];
}

const Cast* Recording::cast() const {
    const std::scoped_lock lock(mutex_);
    return cast_.get();
}

const Outcome* Recording::outcome() const {
    const std::scoped_lock lock(mutex_);
    return outcome_.get();
}

std::size_t Recording::frameCount() const {
    const std::scoped_lock lock(mutex_);
    return frames_;
}

double Recording::duration() const {
    return static_cast<double>(std::max<std::size_t>(frameCount(), 1) - 1) * frameTime;
}

std::vector<Crossing> Recording::crossings(std::size_t skipped) const {
    const std::scoped_lock lock(mutex_);
    return {crossings_.begin() + static_cast<std::ptrdiff_t>(skipped), crossings_.end()};
}

std::vector<Decision> Recording::decisions(std::size_t skipped) const {
    const std::scoped_lock lock(mutex_);
    return {decisions_.begin() + static_cast<std::ptrdiff_t>(skipped), decisions_.end()};
}

TrafficEvents Recording::events(const TrafficEvents& known) const {
    const auto after = []<class Event>(const std::vector<Event>& all,
                                       const std::vector<Event>& skipped) {
        return std::vector<Event>(all.begin() + std::ssize(skipped), all.end());
    };
    const std::scoped_lock lock(mutex_);
    return {after(events_.impacts, known.impacts), after(events_.nearMisses, known.nearMisses),
            after(events_.skidMarks, known.skidMarks)};
}

QByteArray Recording::page(std::size_t chunk, std::size_t page) const {
    return pages_.read(chunk * layout_.pagesPerChunk() + page);
}

} // namespace muster
