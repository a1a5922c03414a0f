#pragma once

#include "core/model/basics/body.h"
#include "core/model/basics/kind_info.h"
#include "core/model/kinds/occupants.h"

namespace muster {

struct Person : Occupants {
    static constexpr KindInfo info{
        .key = "person",
        .label = QT_TRANSLATE_NOOP("Text", "Person"),
        .shape = Shape::Point,
        .help = QT_TRANSLATE_NOOP("Text", "One person, at an exact spot."),
        .traits = Trait::Named | Trait::Detail,
        .advancedLabel = QT_TRANSLATE_NOOP("Text", "Stairs and traffic")};

    std::optional<double> height{}, mass{};

    [[nodiscard]] static double halfWidth() { return body::radius; }

    static constexpr auto fields() {
        return std::tuple_cat(Occupants::fields(),
                              std::tuple{MemberField{&Person::height, PersonType::heightField},
                                         MemberField{&Person::mass, PersonType::massField}});
    }

    bool operator==(const Person&) const = default;
};

} // namespace muster
