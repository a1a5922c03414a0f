#pragma once

#include "editor/system_view.h"

namespace muster {

const SystemView& crowdView();
const SystemView& trafficView();
const SystemView& bodyView();
const SystemView& zoneView();

} // namespace muster
