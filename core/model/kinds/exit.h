#pragma once

#include "core/model/basics/kind_info.h"
#include "core/model/kinds/opening.h"

namespace muster {

struct Exit : Opening {
    static constexpr KindInfo info{
        .key = "exit",
        .label = QT_TRANSLATE_NOOP("Text", "Exit"),
        .shape = Shape::Segment,
        .help = QT_TRANSLATE_NOOP(
            "Text", "Whoever crosses it is safe. It cuts a wall as a door does, or stands free."),
        .traits = Trait::CountsPeople | Trait::Addable | Trait::Named};

    bool operator==(const Exit&) const = default;
};

} // namespace muster
