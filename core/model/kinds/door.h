#pragma once

#include "core/model/basics/kind_info.h"
#include "core/model/kinds/opening.h"

namespace muster {

struct Door : Opening {
    static constexpr KindInfo info{
        .key = "door",
        .label = QT_TRANSLATE_NOOP("Text", "Door"),
        .shape = Shape::Segment,
        .help = QT_TRANSLATE_NOOP("Text", "Cuts an opening of its clear width in any wall it lies "
                                          "on, and counts the people who pass through."),
        .traits = Trait::CountsPeople | Trait::Addable};

    bool operator==(const Door&) const = default;
};

} // namespace muster
