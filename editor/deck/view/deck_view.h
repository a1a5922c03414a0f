#pragma once

#include "editor/system_view.h"

namespace muster {

const SystemView& deckView();

} // namespace muster
