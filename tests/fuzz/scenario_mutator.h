#pragma once

#include "tests/fuzz/libfuzzer.h"

namespace muster::fuzz {

/// Mostly keeps it JSON, and takes keys and ranges from the field tables.
QByteArray mutatedScenario(const QByteArray& text, Chance chance);

/// The first, with some elements and one other part of the second.
QByteArray crossedScenarios(const QByteArray& first, const QByteArray& second, Chance chance);

} // namespace muster::fuzz
