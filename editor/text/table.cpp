#include "editor/text/table.h"

namespace muster {

QString tableOf(const Table& rows, int textColumns) {
    QList<qsizetype> widths(rows.front().size());
    for (const QStringList& row : rows) {
        std::ranges::transform(
            row, widths, widths.begin(),
            [](const QString& cell, qsizetype width) { return std::max(width, cell.size()); });
    }
    QString text;
    for (const QStringList& row : rows) {
        QString line = row.front().leftJustified(widths.front());
        for (qsizetype column = 1; column < row.size(); ++column) {
            line += column < textColumns ? "   " + row[column].leftJustified(widths[column])
                                         : row[column].rightJustified(widths[column] + 3);
        }
        text += line.trimmed() + '\n';
    }
    return text;
}

} // namespace muster
