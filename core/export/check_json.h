#pragma once

#include "core/model/problem.h"
#include "core/model/scenario.h"

namespace muster {

/// What `muster check --json` prints. There is no scenario if its file could not be read.
QByteArray formatCheckJson(const Scenario* scenario, std::span<const Problem> problems);

} // namespace muster
