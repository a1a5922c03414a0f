#pragma once

#include "core/verification/finding.h"

#include <QByteArray>

namespace muster {

/// What `muster verify --json` prints.
QByteArray formatFindingsJson(const Findings& findings);

} // namespace muster
