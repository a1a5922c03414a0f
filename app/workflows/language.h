#pragma once

#include <QMenu>

namespace muster {

/// The one that the user has chosen, or else the system's, or else English.
void installLanguage();

/// From here on, text and numbers are the same in every locale.
void usePlainEnglish();

QMenu* createLanguageMenu(QWidget& window);

} // namespace muster
