#pragma once

#include "core/import/layer_roles.h"

#include <QTableWidget>

namespace muster {

/// A row for each layer of a drawing, with a box for its role.
class LayerTable : public QTableWidget {
    Q_OBJECT

public:
    explicit LayerTable(const Drawing& drawing, QWidget* parent = nullptr);

    /// These two are by layer.
    [[nodiscard]] const std::vector<Role>& roles() const { return roles_; }
    [[nodiscard]] std::vector<bool> selectedLayers() const;

Q_SIGNALS:
    void rolesChanged();

private:
    void addRoleBox(int row);
    /// The other selected rows follow, if this is one of them.
    void setRole(int row, Role role);

    std::vector<Role> roles_;
    /// By row: those that are built come first.
    std::vector<std::size_t> layers_;
};

} // namespace muster
