#pragma once

#include <QString>
#include <string>

namespace muster {

/// Quoted as RFC 4180 asks, and with an apostrophe before what a spreadsheet would calculate.
inline std::string csvCell(QString text) {
    if (const QString bare = text.trimmed();
        !bare.isEmpty() && QStringView(u"=+-@").contains(bare.front())) {
        text.prepend('\'');
    }
    if (text.contains(',') || text.contains(';') || text.contains('"')) {
        text = '"' + text.replace('"', "\"\"") + '"';
    }
    return text.toStdString();
}

} // namespace muster
