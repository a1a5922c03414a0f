#pragma once

#include "core/mechanics/body_track.h"
#include "editor/charts/curves.h"

namespace muster {

/// What is plotted of loose bodies.
struct BodyCurves {
    /// Of the first that is shown: its x and its y.
    std::vector<Curve> position{};
    /// Of each that is shown.
    std::vector<Curve> speed{};
    /// Of all together: kinetic, potential, and their sum.
    std::vector<Curve> energy{};

    /// `names` and `tracks` have an entry for each body.
    static BodyCurves of(const std::vector<BodyTrack>& tracks, const QStringList& names,
                         const std::vector<std::uint32_t>& shown, TimeRange range);
};

/// The most samples of each of this many bodies that are worth reading for it.
std::size_t samplesToPlot(std::size_t bodies);

} // namespace muster
