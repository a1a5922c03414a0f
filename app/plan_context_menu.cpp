#include "app/plan_context_menu.h"

#include "core/model/kinds/sign.h"
#include "editor/style/icons.h"
#include "editor/tools/picking.h"

namespace muster {

PlanContextMenu::PlanContextMenu(Document& document, const PlanScene& scene, EditMenu& edit,
                                 QMenu& arrange, QWidget& window)
    : QMenu(&window), document_(document), scene_(scene), edit_(edit), arrange_(arrange) {
    // It hides before the chosen entry acts.
    connect(
        this, &QMenu::aboutToHide, this, [this] { edit_.setPastePlace(std::nullopt); },
        Qt::QueuedConnection);
}

void PlanContextMenu::open(const std::optional<Pointer>& pointer, QPoint onScreen) {
    if (pointer) {
        const std::vector<Hit> hits = hitsAt(scene_, *pointer);
        if (std::ranges::none_of(
                hits, [this](const Hit& hit) { return document_.selection().contains(hit.key); })) {
            document_.select(hits.empty() ? Selection{} : Selection{hits.front().key});
        }
        edit_.setPastePlace(pointer->at);
    }
    clear();
    for (QAction* action : edit_.contextActions()) {
        if (action->isEnabled()) {
            addAction(action);
        }
    }
    if (!document_.selection().isEmpty()) {
        addMenu(&arrange_);
    }
    if (document_.selection().size() == 1 && document_.selectedElements().front().is<Sign>()) {
        addAction(
            iconNamed("walk"), tr("See at Eye Height"), this,
            [this, sign = document_.selectedElements().front()] { Q_EMIT wantsEyeHeight(sign); });
    }
    popup(onScreen);
}

} // namespace muster
