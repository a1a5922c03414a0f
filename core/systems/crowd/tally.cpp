#include "core/systems/crowd/tally.h"
#include "core/model/kinds/exit.h"

namespace muster {

bool Tally::update(const Recording& recording) {
    const std::vector<Element>& elements = recording.scenario().elements;
    if (!started_) {
        started_ = true;
        escapes_.resize(walkersOf(recording).size());
        for (std::uint32_t element = 0; element < elements.size(); ++element) {
            if (elements[element].has(Trait::CountsPeople)) {
                lines_.try_emplace(element);
            }
        }
    }
    const std::vector<Crossing> fresh = crossingsOf(recording, seen_);
    seen_ += fresh.size();
    for (const Crossing& crossing : fresh) {
        lines_[crossing.element].push_back(crossing.time);
        if (elements[crossing.element].is<Exit>()) {
            escapeTimes_.push_back(crossing.time);
            escapes_[crossing.person] = {crossing.time, crossing.element};
        }
    }
    for (const Decision& decision : muster::decisionsOf(recording, decisionsSeen_)) {
        decisions_[decision.person].push_back(decision);
        ++decisionsSeen_;
    }
    return !fresh.empty();
}

std::span<const Decision> Tally::decisionsOf(std::uint32_t person) const {
    const auto found = decisions_.find(person);
    return found != decisions_.end() ? found->second : std::span<const Decision>();
}

std::size_t Tally::insideAt(double time) const {
    return escapes_.size() - countUpTo(escapeTimes_, time);
}

std::size_t countUpTo(const std::vector<double>& times, double time) {
    return static_cast<std::size_t>(std::ranges::upper_bound(times, time) - times.begin());
}

double flowAround(const std::vector<double>& times, double time, double reach, double end) {
    double sum = 0;
    const std::size_t last = countUpTo(times, time + reach);
    for (std::size_t i = countUpTo(times, time - reach); i < last; ++i) {
        sum += 1 - std::abs(times[i] - time) / reach;
    }
    const auto weightOver = [reach](double room) {
        const double covered = std::min(room, reach);
        return covered - covered * covered / (2 * reach);
    };
    return end > 0 ? sum / (weightOver(time) + weightOver(end - time)) : 0;
}

std::optional<double> steadyFlow(const std::vector<double>& times) {
    constexpr std::size_t fewestForPercentiles = 10;
    if (times.size() < fewestForPercentiles) {
        return std::nullopt;
    }
    const auto gaps = static_cast<double>(times.size() - 1);
    const auto percentile = [&](double share) {
        const auto below = static_cast<std::size_t>(share * gaps);
        return std::lerp(times[below], times[below + 1], share * gaps - static_cast<double>(below));
    };
    const double span = percentile(0.9) - percentile(0.1);
    return span > 0 ? std::optional(0.8 * gaps / span) : std::nullopt;
}

} // namespace muster
