#include "core/model/exercise.h"

#include "core/model/derived_fields.h"
#include "core/model/schema.h"

namespace muster {

Element Allowance::model() const {
    return may == May::Add && std::cmp_equal(like.index(), kind)
               ? Element{like}
               : allKinds()[static_cast<std::size_t>(kind)].blank;
}

bool Allowance::covers(const Element& element) const {
    return may != May::Add && std::cmp_equal(element.details.index(), kind) &&
           (id.isEmpty() ? !element.locked && !element.hidden : element.id == id);
}

std::vector<const Field<Element>*> Allowance::changeableFields() const {
    using enum FieldType;
    const Kind& own = allKinds()[static_cast<std::size_t>(kind)];
    std::vector<const Field<Element>*> found;
    if (own.shape == Shape::Segment) {
        found = derivedFieldsOf(own.blank);
    }
    for (const Field<Element>& each : std::span(own.fields).subspan(Kind::commonFields)) {
        if (each.type == Number || each.type == Integer || each.type == Flag ||
            each.type == FieldType::Choice) {
            found.push_back(&each);
        }
    }
    return found;
}

const Field<Element>* Allowance::changedField() const {
    const std::vector<const Field<Element>*> all = changeableFields();
    const auto found = std::ranges::find(
        all, field.toLower(), [](const Field<Element>* each) { return QString(each->key); });
    return may == May::Change && found != all.end() ? *found : nullptr;
}

bool Allowance::isOfAddableKind() const {
    return model().has(Trait::Addable);
}

} // namespace muster
