#include "editor/panels/points_table.h"

#include "core/text.h"
#include "editor/style/units.h"

#include <QAbstractTableModel>
#include <QHeaderView>
#include <QTableView>

namespace muster {
namespace {

class PointsModel : public QAbstractTableModel {
public:
    PointsModel(Commit commit, QObject* parent)
        : QAbstractTableModel(parent), commit_(std::move(commit)) {}

    void display(const Points& points) {
        if (points.size() == points_.size()) {
            points_ = points;
            Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, 1));
            return;
        }
        beginResetModel();
        points_ = points;
        endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(points_.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override { return 2; }
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override {
        return QAbstractTableModel::flags(index) | Qt::ItemIsEditable;
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation /*orientation*/,
                                      int role) const override {
        return role != Qt::DisplayRole
                   ? QVariant()
                   : (section == 0 ? Text::tr("x, %1") : Text::tr("y, %1")).arg(unit_.label);
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (role == Qt::TextAlignmentRole) {
            return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
        }
        const Vec2 point = points_[static_cast<std::size_t>(index.row())];
        return role == Qt::DisplayRole || role == Qt::EditRole
                   ? unit_.figure(index.column() == 0 ? point.x : point.y)
                   : QVariant();
    }

    bool setData(const QModelIndex& index, const QVariant& value, int /*role*/) override {
        commit_([&] {
            Points points = points_;
            const Vec2 old = points[static_cast<std::size_t>(index.row())];
            Vec2 typed = old;
            if (value != data(index, Qt::EditRole)) {
                (index.column() == 0 ? typed.x : typed.y) = unit_.parse(value.toString());
            }
            points[static_cast<std::size_t>(index.row())] = typed;
            // A closed wall stays closed.
            if (points.size() > 2 && points_.front() == old && points_.back() == old) {
                points.front() = points.back() = typed;
            }
            return points;
        });
        return true;
    }

private:
    Commit commit_;
    ShownUnit unit_ = ShownUnit::of("m");
    Points points_;
};

} // namespace

FieldEditor pointsEditor(const Commit& commit) {
    auto* table = new QTableView;
    auto* model = new PointsModel(commit, table);
    table->setModel(model);
    table->setEditTriggers(QTableView::DoubleClicked | QTableView::SelectedClicked |
                           QTableView::EditKeyPressed | QTableView::AnyKeyPressed);
    table->setTabKeyNavigation(false);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 6);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return {table, [table, model](const FieldValue& value, const FieldValue& /*usual*/) {
                constexpr int mostRows = 6;
                model->display(std::get<Points>(value));
                table->setFixedHeight(table->horizontalHeader()->sizeHint().height() +
                                      2 * table->frameWidth() +
                                      std::min(mostRows, model->rowCount({})) *
                                          table->verticalHeader()->defaultSectionSize());
            }};
}

} // namespace muster
