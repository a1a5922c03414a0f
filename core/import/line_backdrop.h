#pragma once

#include "core/model/element.h"

namespace muster {

/// A locked backdrop that shows these lines where they lie. Nothing if there are none or too many.
std::optional<Element> backdropOf(std::vector<Points> lines);

} // namespace muster
