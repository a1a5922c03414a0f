#pragma once

#include "core/mechanics/body_track.h"
#include "core/recording/recording.h"

namespace muster {

constexpr QLatin1String bodyChannel("bodies");

namespace tables {
constexpr TableKey<BodyResult> bodies{"bodies"};
} // namespace tables

inline std::size_t bodyCountOf(const Recording& recording) {
    const Channel* channel = recording.channel(bodyChannel);
    return channel != nullptr ? channel->itemsPerPage : 0;
}
/// Relative to the origin. Empty until the run is over.
inline const std::vector<BodyResult>& bodyResultsOf(const Recording& recording) {
    return recording.whole(tables::bodies);
}

} // namespace muster
