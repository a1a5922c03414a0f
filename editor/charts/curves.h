#pragma once

#include "core/systems/crowd/tally.h"
#include "core/systems/traffic/vehicle_reader.h"
#include "editor/style/time_range.h"

#include <QColor>
#include <QPointF>

namespace muster {

struct Curve {
    QString name;
    QColor colour;
    QList<QPointF> points;
    /// It is of the original, beside a branch.
    bool isGhost = false;
};

QList<QPointF> peopleRemaining(const Tally& tally, double end);
/// How far a flow is smoothed either way, in a run of this length.
double flowWindowFor(double span);
/// The busiest exits, up to as many as there are colours.
std::vector<Curve> flowCurves(const Recording& recording, const Tally& tally, double end,
                              double window);

/// Each in the unit that is shown.
using SampleFigure = double (*)(const VehicleSample&);
double speedOf(const VehicleSample& sample);
double accelerationOf(const VehicleSample& sample);
double distanceOf(const VehicleSample& sample);
double timeOf(const VehicleSample& sample);

/// The lowest and the highest of each short stretch, so that no peak is lost.
QList<QPointF> curveOf(const std::vector<VehicleSample>& samples, SampleFigure across,
                       SampleFigure figure, TimeRange range);

} // namespace muster
