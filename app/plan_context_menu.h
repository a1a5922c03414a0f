#pragma once

#include "app/edit_menu.h"

namespace muster {

/// What a right click on the plan offers. It first selects what was clicked, unless that is
/// selected.
class PlanContextMenu : public QMenu {
    Q_OBJECT

public:
    PlanContextMenu(Document& document, const PlanScene& scene, EditMenu& edit, QMenu& arrange,
                    QWidget& window);

    void open(const std::optional<Pointer>& pointer, QPoint onScreen);

Q_SIGNALS:
    void wantsEyeHeight(const muster::Element& sign);

private:
    Document& document_;
    const PlanScene& scene_;
    EditMenu& edit_;
    QMenu& arrange_;
};

} // namespace muster
