#pragma once

#include "core/simulation/system_type.h"

namespace muster {

const SystemType& trafficType();

} // namespace muster
