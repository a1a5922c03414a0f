#pragma once

#include "core/roads/fittings.h"
#include "core/systems/traffic/traffic_summary.h"
#include "core/systems/traffic/vehicle_reader.h"
#include "core/verification/crash_results.h"
#include "core/verification/crash_scenes.h"
#include "core/verification/staged_crashes.h"

/// Street scenes that tests and benchmarks share.
namespace muster::streets {

using crashes::resultOf;
using crashes::vehicleAt;

/// A file of resources/templates, without its suffix.
Scenario fromTemplate(const QString& name);
/// Two plain roads that cross at the origin, with arms of this length.
Scenario plainCrossroads(double arm = 80);
void fit(Scenario& scenario, const Fitting& fitting);

Element driven(const QString& id, Vec2 position, double heading, double speed,
               Route route = Route::Straight, VehicleClass vehicleClass = VehicleClass::Car);
Vehicle& vehicleNamed(Scenario& scenario, const QString& id);

/// Vehicles of every class on the lanes that come in from outside, on random routes that exist.
void addTraffic(Scenario& scenario, int seed, int perLane, double speed);
/// A car for each way from one free end of the roads to another, some way before the first
/// junction.
std::vector<Element> everyTrip(const Scenario& scenario);
/// The first vehicle that crashes or does not get to the end of its road, or nothing.
QString firstMishap(const Scenario& scenario);
/// Signalled crossroads side by side, each with 25 vehicles on their way through it.
Scenario town(int vehicles);

/// Two vehicles of random classes that meet at a random angle and speed, and then brake.
Scenario brakedCrash(int seed);
/// With where its vehicles came to rest, and with other speeds than those that took them there.
Scenario asEvidence(Scenario crash, bool withCrush);

/// By vehicle, in the scenario's coordinates.
std::vector<std::vector<VehicleSample>> tracksOf(const Scenario& scenario);

} // namespace muster::streets
