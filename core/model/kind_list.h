#pragma once

#include "core/model/schema.h"

namespace muster {

std::vector<Kind> builtInKinds();

} // namespace muster
