#pragma once

#include "core/import/length_unit.h"
#include "core/model/scenario.h"

namespace muster {

/// Each polygon becomes a floor with a thin wall round it and an obstacle for each hole; each
/// line becomes a thin wall. The numbers are still in the file's unit. Throws InputError.
Scenario readWkt(const QString& path);

/// Whether a drawing in this unit has the size of a building or a site.
bool isPlausible(const Scenario& drawing, const LengthUnit& unit);

/// Throws InputError, naming `source`, if the result is past Muster's limits.
Scenario inMetres(Scenario drawing, const LengthUnit& unit, const QString& source);

} // namespace muster
