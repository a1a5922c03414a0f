#include "editor/panels/outline_model.h"

#include "core/model/kinds/label.h"
#include "core/model/kinds/vehicle.h"
#include "core/model/levels.h"
#include "core/model/names.h"
#include "core/model/schema.h"
#include "core/text.h"
#include "editor/document/edits.h"
#include "editor/style/icons.h"

#include <QGuiApplication>
#include <QPalette>

namespace muster {

void OutlineModel::fill(const Document& document, const QString& search) {
    const Scenario& scenario = document.scenario();
    QString rest = ' ' + search.simplified() + ' ';
    std::optional<int> onlyLevel;
    const QStringList names = elementNames(scenario);
    beginResetModel();
    levelNames_.clear();
    for (const int level : document.levels().size() > 1 ? document.levels() : std::vector<int>{}) {
        levelNames_.insert(level, levelName(level, scenario.settings));
    }
    for (const auto& [level, name] : levelNames_.asKeyValueRange()) {
        if (!onlyLevel && rest.contains(' ' + name + ' ', Qt::CaseInsensitive)) {
            rest.replace(' ' + name + ' ', " ", Qt::CaseInsensitive);
            onlyLevel = level;
        }
    }
    const QStringList words = rest.split(' ', Qt::SkipEmptyParts);
    groups_.clear();
    QStringList kinds;
    for (const Kind& kind : allKinds()) {
        groups_.push_back({groups_.size()});
        kinds.push_back(Text::tr(kind.label));
    }
    for (qsizetype i = 0; i < names.size(); ++i) {
        const Element& element = scenario.elements[static_cast<std::size_t>(i)];
        const QString& name = element.is<Label>() ? element.as<Label>()->text : names[i];
        const auto matches = [&](const QString& word) {
            return name.contains(word, Qt::CaseInsensitive) ||
                   kinds[static_cast<qsizetype>(element.details.index())].contains(
                       word, Qt::CaseInsensitive) ||
                   levelNames_.value(element.level).contains(word, Qt::CaseInsensitive);
        };
        if (onlyLevel.value_or(element.level) == element.level &&
            std::ranges::all_of(words, matches)) {
            groups_[element.details.index()].rows.push_back({element.key, name, element.level,
                                                             Box::around(element.points).centre(),
                                                             element.hidden, element.locked});
        }
    }
    std::erase_if(groups_, [](const Group& group) { return group.rows.empty(); });
    endResetModel();
}

/// An element's index holds the number of its group, counted from 1.
const OutlineModel::Group& OutlineModel::groupOf(const QModelIndex& index) const {
    return groups_[index.internalId() == 0 ? static_cast<std::size_t>(index.row())
                                           : index.internalId() - 1];
}

std::span<const OutlineModel::Row> OutlineModel::rowsAt(const QModelIndex& index) const {
    const std::span rows(groupOf(index).rows);
    return index.internalId() == 0 ? rows : rows.subspan(static_cast<std::size_t>(index.row()), 1);
}

bool OutlineModel::isSet(const QModelIndex& index) const {
    return std::ranges::all_of(rowsAt(index),
                               index.column() == Hidden ? &Row::isHidden : &Row::isLocked);
}

QString OutlineModel::kindAt(const QModelIndex& index) const {
    return allKinds()[groupOf(index).kind].key;
}

QModelIndexList OutlineModel::indicesOf(const Selection& keys) const {
    QModelIndexList found;
    for (std::size_t group = 0; group < groups_.size(); ++group) {
        for (std::size_t row = 0; row < groups_[group].rows.size() && found.size() < keys.size();
             ++row) {
            if (keys.contains(groups_[group].rows[row].key)) {
                found.push_back(createIndex(static_cast<int>(row), Name, group + 1));
            }
        }
    }
    return found;
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent)
               ? createIndex(row, column, static_cast<quintptr>(parent.row()) + 1)
               : QModelIndex();
}

QModelIndex OutlineModel::parent(const QModelIndex& child) const {
    return child.internalId() == 0
               ? QModelIndex()
               : createIndex(static_cast<int>(child.internalId() - 1), Name, quintptr{0});
}

int OutlineModel::rowCount(const QModelIndex& parent) const {
    return static_cast<int>(!parent.isValid() ? groups_.size()
                            : parent.internalId() == 0 && parent.column() == Name
                                ? groupOf(parent).rows.size()
                                : 0);
}

QVariant OutlineModel::switchData(const QModelIndex& index, int role) const {
    const bool hides = index.column() == Hidden;
    if (hides && !edits::canBeHidden(allKinds()[groupOf(index).kind].blank)) {
        return {};
    }
    if (role == Qt::DecorationRole) {
        return iconNamed(hides ? (isSet(index) ? "hidden" : "shown")
                               : (isSet(index) ? "locked" : "unlocked"));
    }
    if (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole) {
        return hides ? (isSet(index) ? tr("Hidden. It is still included in the simulation.")
                                     : tr("Shown"))
                     : (isSet(index) ? tr("Locked") : tr("Not locked"));
    }
    return {};
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const {
    if (index.column() != Name) {
        return switchData(index, role);
    }
    const Kind& kind = allKinds()[groupOf(index).kind];
    const bool isGroup = index.internalId() == 0;
    const Row& row = rowsAt(index).front();
    if (role == Qt::DisplayRole) {
        return isGroup ? tr("%1 (%2)").arg(Text::tr(kind.label)).arg(rowsAt(index).size())
               : levelNames_.isEmpty() ? row.name
                                       : tr("%1 · %2").arg(row.name, levelNames_[row.level]);
    }
    if (role == Qt::DecorationRole && isGroup) {
        return iconNamed(kind.blank.is<Vehicle>() ? "car" : kind.key);
    }
    return role == Qt::ForegroundRole && !isGroup && row.isHidden
               ? QGuiApplication::palette().placeholderText()
               : QVariant();
}

} // namespace muster
