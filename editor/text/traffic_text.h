#pragma once

#include "core/systems/traffic/movement_figures.h"
#include "core/systems/traffic/traffic_summary.h"
#include "editor/text/table.h"

namespace muster {

/// Such as "car-1 and truck-1, closing at 50 km/h".
QString headlineOf(const Impact& impact, const Parties& parties);
/// Such as "car-1 and bus-1: 1.80 m apart, PET 0.4 s".
QString headlineOf(const NearMiss& miss, const Parties& parties);

/// A label and a value for each figure that applies to one side of an impact.
QList<std::pair<QString, QString>> figuresOf(const Impact& impact, std::size_t side,
                                             const Parties& parties);

/// The counts of one run, by place and kind.
Table incidentTable(const Scenario& scenario, const TrafficSummary& traffic);
/// The first three columns are text.
Table movementTable(std::span<const MovementFigures> movements);
Table counterTable(const Recording& recording);

/// What a vehicle is doing, in a word or two.
QString describe(Intent intent);

/// On riders who came off, vehicles that rolled or jack-knifed, and rails that gave.
QStringList remarksOnEnds(const TrafficSummary& traffic);

} // namespace muster
