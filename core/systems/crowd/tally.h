#pragma once

#include "core/systems/crowd/crowd_record.h"

#include <map>

namespace muster {

/// A recording's crossings and decisions, sorted by line and by person. It can follow a run that
/// still goes on.
class Tally {
public:
    struct Escape {
        double time = 0;
        std::uint32_t exit = 0;
    };

    /// Takes in what the recording has gained. False if that is no crossing.
    bool update(const Recording& recording);

    /// When people crossed each door, exit, counter and flight, by element, in order.
    [[nodiscard]] const std::map<std::uint32_t, std::vector<double>>& lines() const {
        return lines_;
    }
    [[nodiscard]] const std::vector<double>& escapeTimes() const { return escapeTimes_; }
    [[nodiscard]] std::optional<Escape> escapeOf(std::uint32_t person) const {
        return person < escapes_.size() ? escapes_[person] : std::nullopt;
    }
    [[nodiscard]] std::size_t insideAt(double time) const;
    /// In order of time.
    [[nodiscard]] std::span<const Decision> decisionsOf(std::uint32_t person) const;

private:
    bool started_ = false;
    std::size_t seen_ = 0;
    std::map<std::uint32_t, std::vector<double>> lines_;
    std::vector<double> escapeTimes_;
    std::vector<std::optional<Escape>> escapes_;
    std::size_t decisionsSeen_ = 0;
    std::map<std::uint32_t, std::vector<Decision>> decisions_;
};

/// How many of the sorted times are not later than `time`.
std::size_t countUpTo(const std::vector<double>& times, double time);

/// Persons per second around a moment of a run that lasts to `end`. A crossing counts less the
/// farther off it is, and not at all from `reach` seconds.
double flowAround(const std::vector<double>& times, double time, double reach, double end);

/// Persons per second between the 10th and the 90th percentile of the sorted times, if there are
/// ten or more.
std::optional<double> steadyFlow(const std::vector<double>& times);

} // namespace muster
