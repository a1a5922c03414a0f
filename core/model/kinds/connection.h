#pragma once

#include "core/model/basics/kind_info.h"

namespace muster {

struct Connection {
    static constexpr KindInfo info{
        .key = "connection",
        .label = QT_TRANSLATE_NOOP("Text", "Connection"),
        .shape = Shape::Segment,
        .help =
            QT_TRANSLATE_NOOP("Text", "Allows or bans a movement through a junction, from the lane "
                                      "under its first point to the lane under its second."),
        .traits = Trait::OnLevel0 | Trait::OfStreet | Trait::Lengthwise | Trait::Detail};

    bool allowed = true;

    static constexpr auto fields() {
        return std::tuple{MemberField{
            &Connection::allowed,
            {.key = "allowed",
             .label = QT_TRANSLATE_NOOP("Text", "Allowed"),
             .type = FieldType::Flag,
             .help = QT_TRANSLATE_NOOP("Text", "If this is off, the movement is banned.")}}};
    }

    bool operator==(const Connection&) const = default;
};

} // namespace muster
