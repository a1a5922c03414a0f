#pragma once

#include <QMenu>

namespace muster {

/// F1 opens the manual at that page.
QMenu* createHelpMenu(QWidget& window, const QString& page);

} // namespace muster
