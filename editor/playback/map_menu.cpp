#include "editor/playback/map_menu.h"

#include "core/text.h"
#include "editor/style/icons.h"
#include "editor/style/numbers.h"

#include <QActionGroup>

namespace muster {

MapMenu::MapMenu(Player& player, QWidget* parent) : QMenu(tr("&Map"), parent) {
    setIcon(iconNamed("map"));
    RunMaps& maps = player.view().maps();
    auto* kinds = new QActionGroup(this);
    kinds->addAction(addAction(tr("No map"), &maps, [&maps] { maps.setKind(std::nullopt); }));
    for (std::size_t index = 0; index < mapKinds.size(); ++index) {
        kinds->addAction(addAction(Text::tr(mapKinds.at(index).label), &maps,
                                   [&maps, index] { maps.setKind(static_cast<MapKind>(index)); }));
    }
    addSeparator();
    QMenu* thresholdMenu = addMenu(tr("Congested Above"));
    auto* thresholds = new QActionGroup(this);
    for (const double density : {1.0, 1.5, 2.0, 2.5, 3.0, 3.5, 4.0}) {
        thresholds
            ->addAction(thresholdMenu->addAction(tr("%1 people/m²").arg(localNumber(density)),
                                                 &maps,
                                                 [&maps, density] { maps.setThreshold(density); }))
            ->setData(density);
    }
    const auto refresh = [&player, &maps, kinds, thresholds] {
        int index = -1;
        for (QAction* action : kinds->actions()) {
            const auto kind = index < 0 ? std::nullopt : std::optional(static_cast<MapKind>(index));
            action->setCheckable(true);
            action->setChecked(kind == maps.kind());
            action->setEnabled(!kind || (player.runs().recording() &&
                                         appliesTo(*kind, *player.runs().recording())));
            ++index;
        }
        for (QAction* action : thresholds->actions()) {
            action->setCheckable(true);
            action->setChecked(action->data() == maps.threshold());
        }
    };
    connect(&maps, &RunMaps::changed, this, refresh);
    refresh();
}

} // namespace muster
