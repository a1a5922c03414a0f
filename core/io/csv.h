#pragma once

#include "core/model/basics/field.h"

#include <charconv>
#include <string>

namespace muster {

/// With an apostrophe before what a spreadsheet would calculate.
inline QString withoutFormula(const QString& text) {
    const QString bare = text.trimmed();
    return !bare.isEmpty() && QStringView(u"=+-@").contains(bare.front()) ? '\'' + text : text;
}

/// Quoted as RFC 4180 asks, and never a formula.
inline std::string csvCell(QString text) {
    text = withoutFormula(text);
    if (text.contains(',') || text.contains(';') || text.contains('"')) {
        text = '"' + text.replace('"', "\"\"") + '"';
    }
    return text.toStdString();
}

/// To the thousandth, or empty.
inline std::string csvFigure(std::optional<double> value) {
    return value ? plainNumber(rounded(*value, 3)).toStdString() : std::string();
}

inline std::string csvRow(std::initializer_list<std::string> cells) {
    std::string row;
    for (const std::string& cell : cells) {
        row += cell + ',';
    }
    row.back() = '\n';
    return row;
}

/// For tables of millions of rows.
inline void appendNumber(std::string& row, double value, int decimals, char separator) {
    std::array<char, 32> digits{};
    row.append(
        digits.data(),
        std::to_chars(digits.begin(), digits.end(), value, std::chars_format::fixed, decimals).ptr);
    row += separator;
}

} // namespace muster
