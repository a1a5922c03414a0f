#include "editor/importing/layer_table.h"

#include "core/text.h"
#include "editor/panels/steady_combo_box.h"

#include <QHeaderView>
#include <QRegularExpression>
#include <QScrollBar>

#include <numeric>

namespace muster {

LayerTable::LayerTable(const Drawing& drawing, QWidget* parent)
    : QTableWidget(static_cast<int>(drawing.layers.size()), 3, parent), roles_(guessRoles(drawing)),
      layers_(roles_.size()) {
    setAccessibleName(tr("Layers"));
    setHorizontalHeaderLabels({tr("Layer"), tr("Lines"), tr("Role")});
    setSelectionBehavior(SelectRows);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setTextElideMode(Qt::ElideMiddle);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    setColumnWidth(1, fontMetrics().horizontalAdvance("00000000"));
    setColumnWidth(2, 7 * fontMetrics().height());
    std::iota(layers_.begin(), layers_.end(), 0);
    std::ranges::stable_sort(layers_, {}, [this](std::size_t layer) { return roles_[layer]; });
    // The name of the file that a layer was bound from tells the least.
    static const QRegularExpression reference(R"(^.*(\$\d+\$|\|)(?=.))");
    for (int row = 0; row < rowCount(); ++row) {
        const Layer& layer = drawing.layers[layers_[static_cast<std::size_t>(row)]];
        setItem(row, 0,
                new QTableWidgetItem(QString(layer.name).replace(reference, QStringLiteral("… "))));
        item(row, 0)->setToolTip("<p>" + layer.name.toHtmlEscaped() + "</p>");
        setItem(row, 1, new QTableWidgetItem(QString::number(layer.strokes)));
        item(row, 1)->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    }
    // Thousands of boxes would be slow to make, so each is made as it nears the view.
    const auto addBoxesFrom = [this](int first) {
        constexpr int ahead = 100;
        for (int row = first; row < std::min(rowCount(), first + ahead); ++row) {
            if (cellWidget(row, 2) == nullptr) {
                addRoleBox(row);
            }
        }
    };
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, addBoxesFrom);
    addBoxesFrom(0);
}

void LayerTable::addRoleBox(int row) {
    auto* box = new SteadyComboBox;
    for (const Choice& role : roleChoices) {
        box->addItem(Text::tr(role.label));
    }
    box->setAccessibleName(tr("Role of %1").arg(item(row, 0)->text()));
    box->setCurrentIndex(static_cast<int>(roles_[layers_[static_cast<std::size_t>(row)]]));
    connect(box, &QComboBox::activated, this,
            [this, row](int role) { setRole(row, static_cast<Role>(role)); });
    setCellWidget(row, 2, box);
    // Otherwise the focus on a box would drop the selection of several rows.
    box->removeEventFilter(this);
}

std::vector<bool> LayerTable::selectedLayers() const {
    std::vector<bool> selected(roles_.size());
    for (const QModelIndex& index : selectionModel()->selectedRows()) {
        selected[layers_[static_cast<std::size_t>(index.row())]] = true;
    }
    return selected;
}

void LayerTable::setRole(int row, Role role) {
    const std::vector<bool> selected = selectedLayers();
    const bool isGroup = selected[layers_[static_cast<std::size_t>(row)]];
    for (int other = 0; other < rowCount(); ++other) {
        if (const std::size_t layer = layers_[static_cast<std::size_t>(other)];
            other == row || (isGroup && selected[layer])) {
            roles_[layer] = role;
            auto* box = qobject_cast<QComboBox*>(cellWidget(other, 2));
            if (box != nullptr) {
                box->setCurrentIndex(static_cast<int>(role));
            }
        }
    }
    clearSelection();
    Q_EMIT rolesChanged();
}

} // namespace muster
