#pragma once

#include "core/model/scenario.h"

namespace muster {

/// Fields that are not stored, but set what is: a door's width, a crowd's density.
std::vector<const Field<Element>*> derivedFieldsOf(const Element& element);

/// A line of figures that follow from it, if there are any.
QString measuresOf(const Element& element, const Settings& settings);

} // namespace muster
