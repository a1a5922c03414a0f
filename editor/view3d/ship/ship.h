#pragma once

#include "core/deck/layout.h"
#include "editor/view3d/scene/setting.h"

namespace muster::view3d {

/// A ship at sea or at her quay, as seen from aboard.
std::shared_ptr<const Setting> shipSetting(std::shared_ptr<const deck::Layout> layout);

} // namespace muster::view3d
