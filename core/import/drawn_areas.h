#pragma once

#include "core/model/element.h"
#include "core/task.h"

namespace muster {

/// Outlines, from closed lines and from open ones that join up. The rest are added to `walls`.
std::vector<Points> outlinesOf(const std::vector<Points>& lines, std::vector<Points>& walls);

/// Floors with a thin wall round them all. An outline inside another is a hole in it.
std::vector<Element> floorsFrom(std::vector<Points> outlines, const Task& task);

} // namespace muster
