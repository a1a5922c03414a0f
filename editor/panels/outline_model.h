#pragma once

#include "editor/document/document.h"

#include <QAbstractItemModel>

namespace muster {

/// A scenario's elements by kind, as they were when it was last filled.
class OutlineModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Name, Hidden, Locked, Columns };

    struct Row {
        ElementKey key = 0;
        QString name;
        int level = 0;
        Vec2 place;
        bool isHidden = false, isLocked = false;
    };

    using QAbstractItemModel::QAbstractItemModel;

    /// With those whose name, kind or level holds every word of the search.
    void fill(const Document& document, const QString& search);

    /// That of an element, or all of a kind.
    [[nodiscard]] std::span<const Row> rowsAt(const QModelIndex& index) const;
    /// Whether it is hidden or locked, by the column. For a kind, whether all are.
    [[nodiscard]] bool isSet(const QModelIndex& index) const;
    [[nodiscard]] QString kindAt(const QModelIndex& index) const;
    [[nodiscard]] QModelIndexList indicesOf(const Selection& keys) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override { return Columns; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Group {
        std::size_t kind = 0;
        std::vector<Row> rows{};
    };

    [[nodiscard]] const Group& groupOf(const QModelIndex& index) const;
    [[nodiscard]] QVariant switchData(const QModelIndex& index, int role) const;

    std::vector<Group> groups_;
    /// Empty if there is only one.
    QHash<int, QString> levelNames_;
};

} // namespace muster
