#include "editor/table/spreadsheet_text.h"

#include "core/io/csv.h"

#include <QRegularExpression>

namespace muster {

Table parseSpreadsheetText(const QString& text) {
    static const QRegularExpression lineEnd("\r\n?|\n");
    static const QRegularExpression guard("^'(?=[-=+@])");
    Table table;
    for (const QString& line : text.split(lineEnd)) {
        QStringList& cells = table.emplace_back();
        for (QString cell : line.split('\t')) {
            if (cell.size() > 1 && cell.startsWith('"') && cell.endsWith('"')) {
                cell = cell.mid(1).chopped(1).replace("\"\"", "\"");
            }
            cells << cell.remove(QChar::ByteOrderMark).trimmed().remove(guard);
        }
    }
    while (!table.isEmpty() && table.back().join(QString()).isEmpty()) {
        table.pop_back();
    }
    return table;
}

QString asSpreadsheetText(QString cell) {
    cell = withoutFormula(cell);
    return cell.contains('"') ? '"' + cell.replace('"', "\"\"") + '"' : cell;
}

} // namespace muster
