#pragma once

#include "core/model/basics/kind_info.h"
#include "core/model/kinds/occupants.h"

namespace muster {

struct Crowd : Occupants {
    static constexpr KindInfo info{
        .key = "crowd",
        .label = QT_TRANSLATE_NOOP("Text", "Crowd"),
        .shape = Shape::Polygon,
        .help = QT_TRANSLATE_NOOP(
            "Text", "People spread at random over the part of an area where one can stand."),
        .traits = Trait::OpenArea | Trait::Named | Trait::Detail,
        .advancedLabel = QT_TRANSLATE_NOOP("Text", "Stairs and traffic")};

    int count = 50;
    int familySize = 1;

    static constexpr auto fields() {
        return std::tuple_cat(
            std::tuple{MemberField{
                &Crowd::count,
                {.key = "count",
                 .label = QT_TRANSLATE_NOOP("Text", "People"),
                 .type = FieldType::Integer,
                 .max = limits::people,
                 .help = QT_TRANSLATE_NOOP("Text", "How many people start in the area."),
                 .required = true}}},
            Occupants::fields(),
            std::tuple{
                MemberField{&Crowd::familySize,
                            {.key = "family_size",
                             .label = QT_TRANSLATE_NOOP("Text", "Family size"),
                             .type = FieldType::Integer,
                             .min = 1,
                             .max = limits::familySize,
                             .help = QT_TRANSLATE_NOOP(
                                 "Text", "A family starts together, once its last member is ready, "
                                         "and keeps together at the pace of its slowest."),
                             .terse = true}}});
    }

    bool operator==(const Crowd&) const = default;
};

} // namespace muster
