#pragma once

#include "editor/canvas/colouring.h"
#include "editor/canvas/traffic_moment.h"

namespace muster {

/// A moment of a run, or a plan with nobody in it yet.
struct Moment {
    Scenario scenario;
    std::vector<PersonMark> people{};
    std::optional<Legend> legend{};
    QString caption{};
    TrafficMoment traffic = TrafficMoment::atStartOf(scenario);
    double time = 0;
    /// Without one, all are shown side by side.
    std::optional<int> level{};
    bool showsCoverage = false;

    static Moment of(const std::shared_ptr<const Recording>& recording, double time, ColourBy by);
};

QImage thumbnailOf(const Scenario& scenario, QSize size, const PlanColours& colours);

/// Throws InputError unless the name ends in .png or .svg.
void requirePictureName(const QString& path);

/// The whole plan on white, with a title, a scale bar and a legend. Throws Error.
void savePicture(Moment moment, const QString& path, int width);

constexpr int defaultPictureWidth = 1600;

} // namespace muster
