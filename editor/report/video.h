#pragma once

#include "editor/maps/map_maker.h"
#include "editor/report/plan_picture.h"
#include "editor/style/time_range.h"

namespace muster {

struct VideoOptions {
    /// It is held to what the run has.
    TimeRange range{0, limits::duration};
    /// Of the run, over that of the video.
    double speed = 1;
    int width = 1280;
    ColourBy colourBy = ColourBy::Speed;
    std::optional<MapKind> map{};
    double threshold = CrowdMaps::usualThreshold;
    PlanPicture::Options picture{};
};

/// Throws Error, with what to do, if the program is not to be found.
QString findFfmpeg();

/// An MP4 of a finished run. `scenario` is the run's, perhaps with other labels. Throws Error.
void saveVideo(const std::shared_ptr<const Recording>& recording, const Scenario& scenario,
               const VideoOptions& options, const QString& path, const Task& task);

} // namespace muster
