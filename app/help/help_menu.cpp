#include "app/help/help_menu.h"

#include "app/help/manual_window.h"
#include "core/text.h"

#include <QMessageBox>

namespace muster {

QMenu* createHelpMenu(QWidget& window, const QString& page) {
    auto* menu = new QMenu(Text::tr("&Help"), &window);
    const auto add = [&](const QString& label, const QString& shown) {
        return menu->addAction(label, &window,
                               [&window, shown] { ManualWindow::showPage(window, shown); });
    };
    add(Text::tr("&Manual"), page)->setShortcut(Qt::Key_F1);
    menu->addSeparator();
    add(Text::tr("A First &Evacuation"), "tutorials/first-evacuation.md");
    add(Text::tr("A First &Crash"), "tutorials/first-crash.md");
    add(Text::tr("A &Building, from File to Report"), "tutorials/building-case.md");
    add(Text::tr("A &Junction, from File to Report"), "tutorials/junction-case.md");
    add(Text::tr("A First E&xercise"), "guides/exercises.md");
    add(Text::tr("A First &Deck Drill"), "guides/deck.md");
    menu->addSeparator();
    menu->addAction(Text::tr("&About Muster"), &window, [&window] {
        QMessageBox::about(
            &window, Text::tr("About Muster"),
            Text::tr("<h3>Muster %1</h3><p>A workbench for rehearsing "
                     "emergencies.</p><p>One run is one possible outcome of a model. "
                     "Read the model's limits in the manual before you rely on a "
                     "figure.</p><p>Free software under the GNU GPL, version 3.</p>")
                .arg(MUSTER_VERSION));
    });
    return menu;
}

} // namespace muster
