#pragma once

#include "editor/text/table.h"

namespace muster {

/// With tabs between the cells, as spreadsheets put them on the clipboard. It takes off the
/// quotation marks round a cell and the apostrophe of `asSpreadsheetText`, and drops empty rows at
/// the end.
Table parseSpreadsheetText(const QString& text);

/// With an apostrophe before what a spreadsheet would calculate, and quotation marks kept.
QString asSpreadsheetText(QString cell);

} // namespace muster
