#include "editor/panels/place_list.h"

#include "editor/paint/canvas.h"
#include "editor/style/icons.h"

namespace muster {
namespace {
constexpr int placeRole = Qt::UserRole;
constexpr int keyRole = Qt::UserRole + 1;
constexpr int levelRole = Qt::UserRole + 2;
constexpr int mostPlaces = 200;
} // namespace

PlaceList::PlaceList(QWidget* parent) : QListWidget(parent) {
    setWordWrap(true);
    setTextElideMode(Qt::ElideNone);
    setResizeMode(Adjust);
    setSpacing(2);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    const auto choose = [this](const QListWidgetItem* item) {
        if (item->data(placeRole).isValid()) {
            const QVariant level = item->data(levelRole);
            Q_EMIT chosen(fromQt(item->data(placeRole).toPointF()),
                          level.isValid() ? std::optional(level.toInt()) : std::nullopt,
                          item->data(keyRole).toUInt());
        }
    };
    connect(this, &QListWidget::itemClicked, this, choose);
    connect(this, &QListWidget::itemActivated, this, choose);
}

void PlaceList::add(const QString& picture, const QString& text, std::optional<Vec2> place,
                    std::optional<int> level, ElementKey key) {
    if (count() == mostPlaces) {
        addItem(tr("There are more. The command line lists them all."));
    }
    if (count() > mostPlaces) {
        return;
    }
    auto* item = new QListWidgetItem(iconNamed(picture), text, this);
    if (place) {
        item->setData(placeRole, toQt(*place));
        item->setData(keyRole, key);
        item->setData(levelRole, level ? QVariant(*level) : QVariant());
        item->setToolTip(tr("Click to see the place"));
    }
}

} // namespace muster
