#pragma once

#include "core/training/mark_sheet.h"

#include <nlohmann/json_fwd.hpp>

namespace muster {

QByteArray formatJson(const MarkSheet& sheet);
/// A row for each file.
QByteArray formatCsv(const MarkSheet& sheet);

/// Of any file that is handed in.
nlohmann::ordered_json remarksJson(const HandedIn& entry);
std::string remarksCell(const HandedIn& entry);

} // namespace muster
