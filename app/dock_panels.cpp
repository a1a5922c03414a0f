#include "app/dock_panels.h"

#include <QAction>
#include <QEvent>
#include <QSettings>
#include <QTabWidget>

namespace muster {

namespace {

constexpr const char* layoutKey = "windowLayout";
constexpr const char* wishesKey = "panelsShown";
constexpr int layoutVersion = 2;

/// In the order in which F6 goes through them.
constexpr std::array panelOrder{"transport", "properties", "problems", "chapters", "outline",
                                "results",   "branches",   "charts",   "view3d"};

} // namespace

DockPanels::DockPanels(QMainWindow& window) : window_(window) {
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &DockPanels::refresh);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setTabPosition(Qt::RightDockWidgetArea, QTabWidget::North);
}

DockPanels::~DockPanels() {
    for (const auto& [name, panel] : std::exchange(panels_, {})) {
        delete panel.dock;
    }
}

QDockWidget* DockPanels::add(const QString& name, const QString& title, QWidget* content,
                             Condition isAllowed, Condition hasContent) {
    auto* added = new QDockWidget(title, &window_);
    added->setObjectName(name);
    added->setWidget(content);
    added->setFeatures(title.isEmpty()
                           ? QDockWidget::NoDockWidgetFeatures
                           : QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    // Or the 3D view, when it has had the whole window, would leave them a sliver.
    if (!title.isEmpty()) {
        content->setMinimumWidth(260);
    }
    added->hide();
    added->installEventFilter(this);
    connect(added->toggleViewAction(), &QAction::triggered, this, [this, name](bool isShown) {
        if (isShown) {
            reveal(name);
        }
    });
    panels_[name] = {added, std::move(isAllowed), std::move(hasContent)};
    return added;
}

QList<QAction*> DockPanels::toggles() const {
    QList<QAction*> actions;
    for (const char* name : std::span(panelOrder).subspan(1)) {
        actions << dock(name)->toggleViewAction();
    }
    return actions;
}

bool DockPanels::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Close && window_.isVisible()) {
        panels_.at(watched->objectName()).wish = false;
    }
    return false;
}

void DockPanels::reveal(const QString& name) {
    panels_.at(name).wish = true;
    refresh();
    dock(name)->raise();
}

void DockPanels::refresh() {
    for (auto& [name, panel] : panels_) {
        const bool isAllowed = panel.isAllowed();
        const bool hasContent = panel.hasContent();
        if (hasContent && panel.wish == true) {
            panel.wish.reset();
        }
        panel.dock->toggleViewAction()->setEnabled(isAllowed);
        if (const bool shows = isAllowed && panel.wish.value_or(hasContent);
            shows == panel.dock->isHidden()) {
            panel.dock->setVisible(shows);
        }
    }
    for (auto& [name, panel] : panels_) {
        if (!panel.dock->isHidden() && !std::exchange(panel.isSized, true)) {
            giveUsualSize(name);
        }
    }
}

void DockPanels::giveUsualSize(const QString& name) {
    QDockWidget* panel = dock(name);
    const int line = window_.fontMetrics().height();
    if (name == "view3d") {
        window_.resizeDocks({panel}, {window_.width() / 3}, Qt::Horizontal);
    } else if (name == "charts") {
        window_.resizeDocks({dock("transport"), panel},
                            {dock("transport")->sizeHint().height(), panel->sizeHint().height()},
                            Qt::Vertical);
    } else if (name != "transport") {
        // On a laptop, the plan keeps three fifths of the window. Later panels leave it as wide.
        constexpr int narrowest = 270, besideIt = 1096;
        if (name == "properties") {
            window_.resizeDocks(
                {panel},
                {std::clamp(window_.width() - besideIt, narrowest, std::max(narrowest, 22 * line))},
                Qt::Horizontal);
        }
        const int height = window_.height();
        const QHash<QString, int> heights{
            {"problems", 8 * line}, {"outline", height / 4}, {"chapters", height / 3}};
        window_.resizeDocks({panel}, {heights.value(name, height / 2)}, Qt::Vertical);
    }
}

void DockPanels::arrange() {
    for (const char* name : {"properties", "problems", "chapters", "results"}) {
        window_.addDockWidget(Qt::RightDockWidgetArea, dock(name));
    }
    dock("view3d")->setFloating(false);
    window_.addDockWidget(Qt::LeftDockWidgetArea, dock("view3d"));
    window_.addDockWidget(Qt::BottomDockWidgetArea, dock("transport"));
    window_.splitDockWidget(dock("transport"), dock("charts"), Qt::Vertical);
    window_.tabifyDockWidget(dock("results"), dock("outline"));
    window_.tabifyDockWidget(dock("results"), dock("branches"));
    for (auto& [name, panel] : panels_) {
        panel.wish.reset();
        panel.isSized = false;
    }
}

void DockPanels::save() const {
    QVariantMap wishes;
    for (const auto& [name, panel] : panels_) {
        if (panel.wish || panel.isSized) {
            wishes[name] = panel.wish ? QVariant(*panel.wish) : QVariant();
        }
    }
    QSettings().setValue(wishesKey, wishes);
    QSettings().setValue(layoutKey, window_.saveState(layoutVersion));
}

void DockPanels::restore() {
    if (!window_.restoreState(QSettings().value(layoutKey).toByteArray(), layoutVersion)) {
        return;
    }
    const QVariantMap wishes = QSettings().value(wishesKey).toMap();
    for (auto& [name, panel] : panels_) {
        panel.isSized = wishes.contains(name);
        panel.wish = wishes[name].isValid() ? std::optional(wishes[name].toBool()) : std::nullopt;
    }
}

void DockPanels::focusNext(QWidget& plan) {
    QList<QWidget*> areas{&plan};
    for (const char* name : panelOrder) {
        areas.push_back(dock(name));
    }
    const auto current = std::ranges::find_if(
        areas, [this](const QWidget* area) { return area->isAncestorOf(window_.focusWidget()); });
    std::ranges::rotate(areas, current == areas.end() ? areas.begin() : current + 1);
    for (QWidget* area : std::as_const(areas)) {
        const QList<QWidget*> parts = area == &plan ? QList{area} : area->findChildren<QWidget*>();
        const auto first = std::ranges::find_if(parts, [](const QWidget* part) {
            return part->isVisible() && part->isEnabled() && part->focusProxy() == nullptr &&
                   (part->focusPolicy() & Qt::TabFocus) != 0;
        });
        if (first != parts.end()) {
            if (area != &plan) {
                area->raise();
            }
            (*first)->setFocus(Qt::TabFocusReason);
            return;
        }
    }
}

} // namespace muster
