#pragma once

#include "core/model/basics/kind_info.h"
#include "core/model/kinds/opening.h"

namespace muster {

struct Exit : Opening {
    static constexpr KindInfo info{
        .key = "exit",
        .label = QT_TRANSLATE_NOOP("Text", "Exit"),
        .shape = Shape::Segment,
        .help = QT_TRANSLATE_NOOP("Text", "People who cross an exit are safe. It cuts an opening "
                                          "in a wall as a door does, or can stand on its own."),
        .traits = Trait::CountsPeople | Trait::Addable | Trait::Named};

    bool operator==(const Exit&) const = default;
};

} // namespace muster
