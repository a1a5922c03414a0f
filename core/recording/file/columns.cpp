#include "core/recording/file/columns.h"

#include "core/compression.h"
#include "core/recording/file/blocks.h"

#include <QtEndian>

namespace muster {
namespace {

class RowWriter : public RowCodec {
public:
    void startRow() override { next_ = 0; }

    std::vector<StoredColumn> take() {
        for (StoredColumn& column : columns_) {
            column.bytes = compressed(column.bytes);
        }
        return std::move(columns_);
    }

private:
    QByteArray& bytesOf(const char* column, const char* type) {
        if (next_ == columns_.size()) {
            columns_.push_back({fullNameOf(column), type});
        }
        return columns_[next_++].bytes;
    }
    template <class Value>
    static void put(QByteArray& bytes, Value value) {
        const auto stored = std::bit_cast<std::array<char, sizeof(Value)>>(qToBigEndian(value));
        bytes.append(stored.data(), stored.size());
    }

    void number(const char* column, std::optional<double>& value) override {
        put(bytesOf(column, StoredColumn::number),
            std::bit_cast<quint64>(value.value_or(std::nan(""))));
    }
    void integer(const char* column, std::int64_t& value) override {
        put(bytesOf(column, StoredColumn::integer), qint64{value});
    }
    void text(const char* column, QString& value) override {
        QByteArray& bytes = bytesOf(column, StoredColumn::text);
        const QByteArray letters = value.toUtf8();
        put(bytes, static_cast<quint32>(letters.size()));
        bytes += letters;
    }

    std::vector<StoredColumn> columns_;
    std::size_t next_ = 0;
};

class RowReader : public RowCodec {
public:
    explicit RowReader(const std::vector<StoredColumn>& stored) : stored_(stored) {}

    void startRow() override { next_ = 0; }
    [[nodiscard]] bool isAtEnd() const {
        return std::ranges::all_of(columns_, [](const std::optional<Source>& each) {
            return !each || each->read == each->bytes.size();
        });
    }

private:
    struct Source {
        QByteArray bytes;
        qsizetype read = 0;

        const char* take(qsizetype size) {
            requireOfTables(size <= bytes.size() - read);
            return bytes.constData() + std::exchange(read, read + size);
        }
        template <class Value>
        Value get() {
            return qFromBigEndian<Value>(take(sizeof(Value)));
        }
    };

    std::optional<Source>& sourceOf(const char* column, const char* type) {
        if (next_ == columns_.size()) {
            const auto found = std::ranges::find(stored_, fullNameOf(column), &StoredColumn::name);
            columns_.emplace_back();
            if (found != stored_.end()) {
                requireOfTables(found->type == type);
                columns_.back() = {decompressed(found->bytes, room_)};
                room_ -= static_cast<std::size_t>(columns_.back()->bytes.size());
            }
        }
        return columns_[next_++];
    }

    void number(const char* column, std::optional<double>& value) override {
        if (std::optional<Source>& source = sourceOf(column, StoredColumn::number)) {
            const auto stored = std::bit_cast<double>(source->get<quint64>());
            value = std::isnan(stored) ? std::nullopt : std::optional(stored);
            requireSound(value.value_or(0));
        }
    }
    void integer(const char* column, std::int64_t& value) override {
        if (std::optional<Source>& source = sourceOf(column, StoredColumn::integer)) {
            value = source->get<qint64>();
        }
    }
    void text(const char* column, QString& value) override {
        if (std::optional<Source>& source = sourceOf(column, StoredColumn::text)) {
            const qsizetype size = source->get<quint32>();
            value = QString::fromUtf8(source->take(size), size);
        }
    }

    const std::vector<StoredColumn>& stored_;
    std::vector<std::optional<Source>> columns_;
    std::size_t next_ = 0;
    std::size_t room_ = mostTableBytes;
};

} // namespace

std::vector<StoredColumn> encodeTable(const TableFormat& format, Tables& tables) {
    RowWriter writer;
    format.transfer(tables, tables.sizes()[format.name], writer);
    return writer.take();
}

void decodeTable(const TableFormat& format, std::size_t rows,
                 const std::vector<StoredColumn>& columns, Tables& tables) {
    // So that a small file cannot claim the memory for rows that it does not hold.
    constexpr std::size_t smallestCell = 4;
    requireOfTables(
        rows <= mostTableBytes / format.rowBytes &&
        (rows == 0 ||
         (!columns.empty() &&
          rows * smallestCell <= static_cast<std::size_t>(
                                     decompressed(columns.front().bytes, mostTableBytes).size()))));
    RowReader reader(columns);
    format.transfer(tables, rows, reader);
    requireOfTables(reader.isAtEnd());
}

} // namespace muster
