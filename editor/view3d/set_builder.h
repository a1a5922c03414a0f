#pragma once

#include "editor/view3d/scene/set.h"

namespace muster::view3d {

Set buildSet(std::shared_ptr<const Scenario> scenario, const Cutaway& cutaway, const Task& task);

} // namespace muster::view3d
