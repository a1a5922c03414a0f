#pragma once

#include "core/crowd/decision.h"
#include "core/crowd/walker.h"
#include "core/recording/recording.h"
#include "core/systems/crowd/smoke_exposure.h"

namespace muster {

/// The order is that of recording files.
enum class Fate : std::uint8_t { OnTheWay, Struck, Trapped, InRefuge, NotArrived };

struct LeftBehind {
    std::uint32_t person = 0;
    /// In the scenario's coordinates.
    Vec2 position;
    Fate fate = Fate::OnTheWay;
    std::int16_t level = 0;

    bool operator==(const LeftBehind&) const = default;
};

constexpr QLatin1String peopleChannel("people");

namespace tables {
constexpr TableKey<Walker> people{"people"};
constexpr TableKey<Crossing> crossings{"crossings"};
constexpr TableKey<Decision> decisions{"decisions"};
constexpr TableKey<LeftBehind> leftBehind{"left_behind"};
/// It has one row.
constexpr TableKey<SmokeExposure> smokeExposure{"smoke_exposure"};
} // namespace tables

inline const std::vector<Walker>& walkersOf(const Recording& recording) {
    return recording.whole(tables::people);
}

/// These two are in order of time, without the first `skipped`.
inline std::vector<Crossing> crossingsOf(const Recording& recording, std::size_t skipped = 0) {
    return recording.rows(tables::crossings, skipped);
}
inline std::vector<Decision> decisionsOf(const Recording& recording, std::size_t skipped = 0) {
    return recording.rows(tables::decisions, skipped);
}

/// These two are empty until the run is over.
inline const std::vector<LeftBehind>& leftBehindOf(const Recording& recording) {
    return recording.whole(tables::leftBehind);
}
inline SmokeExposure smokeExposureOf(const Recording& recording) {
    const std::vector<SmokeExposure>& rows = recording.whole(tables::smokeExposure);
    return rows.empty() ? SmokeExposure{} : rows.front();
}

} // namespace muster
