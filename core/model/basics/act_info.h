#pragma once

#include "core/model/basics/field.h"

namespace muster {

struct Scenario;

struct ActInfo {
    const char* key = "";
    const char* label = "";
    const char* icon = "";
};

constexpr FieldInfo targetField{
    .key = "target",
    .label = QT_TRANSLATE_NOOP("Text", "To"),
    .type = FieldType::ElementId,
    .help = QT_TRANSLATE_NOOP("Text", "The id of the exit, door, sign, vehicle, windlass or winch. "
                                      "The third vehicle of the source \"west\" is \"west.3\"."),
    .required = true};

} // namespace muster
