#pragma once

#include "core/model/element.h"
#include "core/model/settings.h"

namespace muster {

/// A kind of element with all its fields: id, level, geometry, then its own.
struct Kind : KindInfo {
    Element blank;
    std::vector<Field<Element>> fields;

    [[nodiscard]] const Field<Element>& geometry() const;
    [[nodiscard]] const Field<Element>& level() const { return fields[1]; }
};

/// In the order of `Details`.
const std::vector<Kind>& allKinds();
const Kind& kindOf(const Element& element);
const Field<Settings>& titleField();

/// Of `Settings`, `Level` or `PersonType`.
template <class Owner>
const std::vector<Field<Owner>>& fieldsOf();

} // namespace muster
