#pragma once

#include "core/model/element.h"
#include "core/model/settings.h"

namespace muster {

/// A kind of element with all its fields: those that all kinds have, geometry, then its own.
struct Kind : KindInfo {
    Element blank;
    std::vector<Field<Element>> fields;

    static constexpr std::size_t commonFields = 4;

    [[nodiscard]] const Field<Element>* find(std::string_view fieldKey) const;
    [[nodiscard]] const Field<Element>& geometry() const { return fields[commonFields]; }
    [[nodiscard]] const Field<Element>& level() const { return fields[1]; }
    [[nodiscard]] const Field<Element>& hidden() const { return fields[2]; }
    [[nodiscard]] const Field<Element>& locked() const { return fields[3]; }
};

/// In the order of `Details`.
const std::vector<Kind>& allKinds();
const Kind& kindOf(const Element& element);
const Field<Settings>& titleField();

const Field<Settings>& traineeField();
/// Of `Settings`, or of one of the structs that it has lists of.
template <class Owner>
const std::vector<Field<Owner>>& fieldsOf();

} // namespace muster
