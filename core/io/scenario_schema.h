#pragma once

#include <QByteArray>

namespace muster {

/// A JSON Schema (draft 7) of the scenario file, made from the field tables.
QByteArray formatScenarioSchema();

/// `scenario`, as `formatScenario` gives it, with the "$schema" that `earlier` has, if it has one.
QByteArray withSchemaOf(const QByteArray& earlier, QByteArray scenario);

} // namespace muster
