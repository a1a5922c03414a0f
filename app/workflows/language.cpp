#include "app/workflows/language.h"

#include "app/workflows/dialogs.h"
#include "core/text.h"

#include <QActionGroup>
#include <QLibraryInfo>
#include <QSettings>
#include <QTranslator>

namespace muster {

namespace {

constexpr const char* languageKey = "language";

/// English needs a translation too, for its plurals.
void install(const QLocale& language) {
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>());
    auto* own = new QTranslator(application);
    if (own->load(language, "muster", "_", ":/translations") ||
        own->load(":/translations/muster_en.qm")) {
        QCoreApplication::installTranslator(own);
    }
    auto* ofQt = new QTranslator(application);
    if (ofQt->load(QLocale(own->language()), "qtbase", "_",
                   QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(ofQt);
    }
}

} // namespace

void installLanguage() {
    const QString chosen = QSettings().value(languageKey).toString();
    install(chosen.isEmpty() ? QLocale::system() : QLocale(chosen));
}

void usePlainEnglish() {
    QLocale::setDefault(QLocale::c());
    install(QLocale(QLocale::English));
}

QMenu* createLanguageMenu(QWidget& window) {
    auto* menu = new QMenu(Text::tr("&Language"), &window);
    auto* group = new QActionGroup(menu);
    // Each in its own words, so that it can be found from any other.
    const std::array<std::pair<QString, QString>, 5> languages{{{{}, Text::tr("As the System")},
                                                                {"en", "English"},
                                                                {"de", "Deutsch"},
                                                                {"ru", "Русский"},
                                                                {"zh_CN", "简体中文"}}};
    for (const auto& [code, name] : languages) {
        QAction* action = menu->addAction(name, &window, [&window, chosen = code] {
            QSettings().setValue(languageKey, chosen);
            dialogs::ask(&window, Text::tr("The language changes when Muster is next started."),
                         Text::tr("The translations were made by a language model, and no "
                                  "specialist has checked them."),
                         {Text::tr("Close")});
        });
        action->setCheckable(true);
        action->setChecked(QSettings().value(languageKey).toString() == code);
        group->addAction(action);
    }
    return menu;
}

} // namespace muster
