#pragma once

#include "core/geometry/vec2.h"

#include <QString>

#include <nlohmann/json.hpp>

#include <cmath>
#include <optional>

namespace muster {

using OrderedJson = nlohmann::ordered_json;

/// Null for what is unset or endless.
inline OrderedJson jsonNumber(std::optional<double> value, int decimals = 3) {
    return value && std::isfinite(*value) ? OrderedJson(rounded(*value, decimals))
                                          : OrderedJson(nullptr);
}

inline OrderedJson textOrNull(const QString& text) {
    return text.isEmpty() ? OrderedJson(nullptr) : OrderedJson(text.toStdString());
}

} // namespace muster
