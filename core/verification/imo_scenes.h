#pragma once

#include "core/verification/sketch.h"

/// The set-ups of IMO MSC.1/Circ.1533, some of which RiMEA and ISO 20414 share. The default type,
/// `adult`, has the speeds of IMO's men aged 30 to 50.
namespace muster::guidelines {

Scenario corridor(double speed);
/// 10 m along its slope, with a counter at its far end.
Scenario stair(bool isUpwards, double speed);
Scenario exitFlow();
Scenario delays(const Distribution& premovement = {Distribution::Form::Uniform, 10, 100});
/// People start in the first `startLength` metres.
Scenario corner(double startLength = 4);
Scenario speedsOfAType(const QString& type = QStringLiteral("imo_men_30_50"));
Scenario counterflow(int oncoming);
Scenario largeRoom(bool withHalfTheExits);
Scenario cabins();
Scenario jamAtAStair();

} // namespace muster::guidelines
