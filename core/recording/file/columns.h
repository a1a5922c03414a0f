#pragma once

#include "core/recording/table_format.h"

#include <QList>

namespace muster {

/// One column of a table as a file has it.
struct StoredColumn {
    static constexpr const char *number = "number", *integer = "integer", *text = "text";

    QString name;
    QString type;
    /// Compressed.
    QByteArray bytes{};
};

/// None if the table has no rows. It leaves the tables as they are.
std::vector<StoredColumn> encodeTable(const TableFormat& format, Tables& tables);
/// Columns are found by name, and one that is missing leaves its default. Throws InputError.
void decodeTable(const TableFormat& format, std::size_t rows,
                 const std::vector<StoredColumn>& columns, Tables& tables);

} // namespace muster
