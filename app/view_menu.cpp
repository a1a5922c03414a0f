#include "app/view_menu.h"

#include "app/workflows/language.h"
#include "editor/style/icons.h"
#include "editor/style/units.h"

#include <QSettings>

namespace muster {
namespace {

constexpr const char* darkKey = "darkTheme";
constexpr const char* imperialKey = "imperial";

} // namespace

ViewMenu::ViewMenu(PlanScene& scene, PlanView& view, Snapper& snapper, QWidget& window)
    : QMenu(tr("&View"), &window) {
    toolBarActions_ << addAction(iconNamed("fit"), tr("Show &Whole Plan"), Qt::CTRL | Qt::Key_0,
                                 &view, &PlanView::fitAll);
    addAction(tr("Zoom &In"), this, [&view] {
        view.zoomBy(1.5);
    })->setShortcuts({QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal});
    addAction(tr("Zoom &Out"), QKeySequence::ZoomOut, this, [&view] { view.zoomBy(1 / 1.5); });
    addSeparator();
    QAction* snap = addSwitch(tr("&Snap to Grid and Points"), true,
                              [&snapper](bool on) { snapper.setEnabled(on); });
    snap->setIcon(iconNamed("snap"));
    snap->setShortcut(Qt::Key_S);
    toolBarActions_ << snap;
    addSwitch(tr("Sign &Coverage"), true, [&scene](bool on) { scene.allowCoverage(on); });
    addSwitch(tr("Imperial &Units"), isImperial(), [](bool on) {
        QSettings().setValue(imperialKey, on);
        setImperial(on);
    });
    addSwitch(tr("&Dark Theme"), QSettings().value(darkKey).toBool(), [](bool on) {
        QSettings().setValue(darkKey, on);
        applyTheme(on);
    });
    addMenu(createLanguageMenu(window));
    addSeparator();
}

void ViewMenu::restorePreferences() {
    applyTheme(QSettings().value(darkKey).toBool());
    setImperial(QSettings().value(imperialKey).toBool());
}

QAction* ViewMenu::addSwitch(const QString& label, bool isOn,
                             const std::function<void(bool)>& set) {
    QAction* action = addAction(label, this, set);
    action->setCheckable(true);
    action->setChecked(isOn);
    return action;
}

} // namespace muster
