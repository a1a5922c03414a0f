#pragma once

#include "core/model/scenario.h"

namespace muster {

/// Fields that are not stored, but set what is: a door's width, a crowd's density.
std::vector<const Field<Element>*> derivedFieldsOf(const Element& element);

} // namespace muster
