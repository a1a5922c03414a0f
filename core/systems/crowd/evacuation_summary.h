#pragma once

#include "core/systems/crowd/crowd_record.h"

#include <QStringList>

namespace muster {

struct LineSummary {
    QString name;
    std::uint32_t element = 0;
    std::size_t count = 0;
    std::optional<double> first{};
    std::optional<double> last{};
    std::optional<double> flow{};
};

/// What unfamiliar occupants made of a sign. Each coming into view counts.
struct SignSummary {
    QString name;
    std::uint32_t element = 0;
    std::size_t encounters = 0;
    std::size_t noticed = 0;
    std::size_t followed = 0;
};

/// The people of one crowd who did not get out, for one reason, on one level.
struct StrandedGroup {
    QString name;
    Fate fate = Fate::OnTheWay;
    /// In a scenario with more than one.
    std::optional<int> level;
    std::vector<LeftBehind> people;
    /// That level, as `onLevel` gives it.
    QString onLevel{};

    /// Where the one nearest to their middle stands.
    [[nodiscard]] Vec2 place() const;
    [[nodiscard]] QString describe() const;
};

/// How the people of a finished run fared.
struct EvacuationSummary {
    Ending ending = Ending::EveryoneOut;
    double time = 0;
    std::size_t total = 0;
    std::size_t evacuated = 0;
    /// Only if there were people, and every one of them got out.
    std::optional<double> evacuationTime;
    std::size_t inRefuges = 0;
    /// When the last was out or in a refuge, if all were.
    std::optional<double> safeTime;
    SmokeExposure smoke;
    QStringList withoutPremovement;
    std::vector<LineSummary> lines;
    std::vector<SignSummary> signs;
    std::vector<StrandedGroup> stranded;
    /// Nobody was meant to leave.
    bool hasNoEvacuation = false;

    static EvacuationSummary of(const Recording& recording);

    /// In one sentence, for an evacuation that has not failed.
    [[nodiscard]] QString verdict() const;
};

} // namespace muster
