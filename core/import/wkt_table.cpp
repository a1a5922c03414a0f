#include "core/import/wkt_table.h"

#include <QRegularExpression>

namespace muster {

std::optional<QString> wktColumnOf(const QString& text) {
    static const QRegularExpression heading(
        R"((?:^|([,;\t|]))[ "]*(?:wkt|wkt_geom|geometry|geom|the_geom)[ "]*(?:([,;\t|])|$))",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
    constexpr qsizetype longestHead = 65'536;
    const QString lines = QString(text).replace("\r\n", "\n").replace('\r', '\n');
    const QRegularExpressionMatch found = heading.match(lines.left(longestHead));
    if (!found.hasMatch()) {
        return std::nullopt;
    }
    const QChar separator = (found.captured(1) + found.captured(2) + '\n').front();
    const qsizetype name = found.capturedStart() + found.capturedLength(1);
    const qsizetype head = lines.lastIndexOf('\n', name) + 1;
    QString cells(lines.left(head).count('\n'), '\n');
    qsizetype column = 0;
    qsizetype wanted = -1;
    qsizetype brackets = 0;
    bool isQuoted = false;
    bool isBody = false;
    for (qsizetype i = head; i < lines.size(); ++i) {
        const QChar c = lines[i];
        wanted = i == name ? column : wanted;
        if (c == '"') {
            isQuoted = !isQuoted;
        } else if (c == '\n') {
            cells += c;
            column = isQuoted || brackets > 0 ? column : 0;
            isBody = isBody || (!isQuoted && wanted >= 0);
        } else if (c == separator && !isQuoted && brackets <= 0) {
            ++column;
        } else if (isBody && column == wanted) {
            cells += c;
            brackets += (c == '(' ? 1 : 0) - (c == ')' ? 1 : 0);
        }
    }
    return cells;
}

} // namespace muster
