#pragma once

#include "core/roads/street.h"

#include <QStringList>

namespace muster {

/// The street of a map that is being imported. Throws InputError, naming the file at `path`, if the
/// scenario could not be run or saved.
Street runnableStreet(const Scenario& scenario, const QString& path);

/// Sentences that say how many roads, junctions and so on there are.
QStringList describeStreet(const Scenario& scenario, const Street& street);

} // namespace muster
