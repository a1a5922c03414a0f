#pragma once

#include "core/geometry/vec2.h"
#include "core/recording/tables.h"

#include <QByteArray>
#include <QString>

#include <functional>
#include <optional>

namespace muster {

/// Throws InputError, which says that a recording's tables are damaged, unless it holds.
void requireOfTables(bool holds);
/// Whether a run can have such a time.
bool isRunTime(double time);

/// Takes the cells of a row to a file or from it, so that one function describes both ways.
class RowCodec {
public:
    virtual ~RowCodec() = default;

    template <class Value>
    void operator()(const char* column, Value& value) {
        if constexpr (std::is_same_v<Value, QString>) {
            text(column, value);
        } else if constexpr (std::is_same_v<Value, Vec2>) {
            group(column, [&] {
                (*this)("x", value.x);
                (*this)("y", value.y);
            });
        } else if constexpr (std::is_same_v<Value, std::optional<double>>) {
            number(column, value);
        } else if constexpr (std::is_same_v<Value, double>) {
            std::optional<double> held = value;
            number(column, held);
            requireOfTables(held.has_value());
            value = *held;
        } else {
            static_assert(std::is_integral_v<Value> || std::is_enum_v<Value>);
            auto held = static_cast<std::int64_t>(value);
            integer(column, held);
            value = static_cast<Value>(held);
            requireOfTables(static_cast<std::int64_t>(value) == held);
        }
    }
    /// The names of the columns in it begin with its own and a full stop.
    template <class Transfer>
    void group(const char* name, const Transfer& transfer) {
        groups_.push_back(name);
        transfer();
        groups_.pop_back();
    }
    /// Before each row.
    virtual void startRow() = 0;

protected:
    [[nodiscard]] QString fullNameOf(const char* column) const;

private:
    virtual void number(const char* column, std::optional<double>& value) = 0;
    virtual void integer(const char* column, std::int64_t& value) = 0;
    virtual void text(const char* column, QString& value) = 0;

    std::vector<const char*> groups_;
};

/// How a table is stored.
struct TableFormat {
    template <class Row>
    TableFormat(TableKey<Row> key, void (*transferRow)(Row&, RowCodec&))
        : name(key.name), rowBytes(sizeof(Row)),
          transfer([key, transferRow](Tables& tables, std::size_t rows, RowCodec& codec) {
              tables[key].resize(rows);
              for (Row& row : tables[key]) {
                  codec.startRow();
                  transferRow(row, codec);
              }
          }) {}

    std::string_view name;
    /// In memory.
    std::size_t rowBytes;
    /// Gives the table that many rows, and takes each through the cells.
    std::function<void(Tables& tables, std::size_t rows, RowCodec& codec)> transfer;
};

} // namespace muster
