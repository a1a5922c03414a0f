#pragma once

#include "core/model/scenario.h"

/// Road networks with traffic on them, drawn at random.
namespace muster::networks {

/// A few roads at odd angles and distances, with any lanes, signs and signals, and now and then a
/// roundabout, a slip road, a bridge, a single track or a parked car.
Scenario generated(int seed);

/// Crossroads 150 m apart on roads of one lane each way, with signals on a cycle of 60 s. Each end
/// of a road sends 300 cars an hour straight on, for a quarter of an hour.
Scenario signalGrid(int roadsEachWay);

/// With a quarter of an hour of careful traffic of all classes, from each way in to some ways out,
/// and time for it to clear.
Scenario withFlows(Scenario scenario, int seed);
/// With people who go over some of the crossings meanwhile.
Scenario withPedestrians(Scenario scenario, int seed);

/// An impact, or that someone has not left at the end; or else nothing.
QString firstFault(const Scenario& scenario);

} // namespace muster::networks
