#include "app/workflows/dialogs.h"

#include "core/io/files.h"
#include "core/text.h"
#include "editor/style/units.h"

#include <QApplication>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>
#include <QSettings>
#include <QTimer>

#include <future>

namespace muster::dialogs {
namespace {

constexpr const char* folderKey = "folder";

void fill(QMessageBox& box, QMessageBox::Icon icon, const QString& headline,
          const QString& details) {
    constexpr qsizetype longest = 1500;
    box.setIcon(icon);
    box.setWindowTitle("Muster");
    // Names from files stay text. The informative text would guess at HTML, so it is not used.
    box.setTextFormat(Qt::PlainText);
    box.setText(headline + "\n\n" +
                (details.size() > longest ? details.left(longest) + u'…' : details));
}

} // namespace

void finishTyping() {
    if (QWidget* focused = QApplication::focusWidget()) {
        focused->clearFocus();
        focused->setFocus();
    }
}

void showError(QWidget* parent, const QString& headline, const QString& details) {
    QMessageBox box(parent);
    fill(box, QMessageBox::Warning, headline, details);
    box.exec();
}

int ask(QWidget* parent, const QString& question, const QString& details,
        const QStringList& buttons, int usual) {
    QMessageBox box(parent);
    fill(box, QMessageBox::Question, question, details);
    QList<QAbstractButton*> added;
    for (const QString& text : buttons) {
        const auto role = added.isEmpty()                      ? QMessageBox::AcceptRole
                          : added.size() + 1 == buttons.size() ? QMessageBox::RejectRole
                                                               : QMessageBox::DestructiveRole;
        added.push_back(box.addButton(text, role));
    }
    box.setDefaultButton(qobject_cast<QPushButton*>(added.at(usual)));
    box.setEscapeButton(added.back());
    box.exec();
    return static_cast<int>(added.contains(box.clickedButton()) ? added.indexOf(box.clickedButton())
                                                                : added.size() - 1);
}

bool runWithProgress(QWidget* parent, const QString& activity, const QString& failure,
                     const std::function<void(const Task&)>& work) {
    using namespace std::chrono_literals;
    std::stop_source stop;
    std::atomic<int> percent = -1;
    const Task task{stop.get_token(),
                    [&](double share) { percent = static_cast<int>(share * 100); }};
    std::future<void> result = std::async(std::launch::async, work, task);
    if (result.wait_for(150ms) != std::future_status::ready) {
        QProgressDialog dialog(activity, Text::tr("Cancel"), 0, 0, parent);
        dialog.setWindowTitle("Muster");
        // Or it would close itself at 100 %, as if cancelled, while the work is still ending.
        dialog.setAutoReset(false);
        QTimer watch;
        QObject::connect(&watch, &QTimer::timeout, &dialog, [&] {
            if (result.wait_for(0ms) == std::future_status::ready) {
                dialog.accept();
            } else if (percent >= 0) {
                dialog.setMaximum(100);
                dialog.setValue(percent);
            }
        });
        watch.start(50ms);
        if (dialog.exec() != QDialog::Accepted) {
            stop.request_stop();
        }
    }
    try {
        result.get();
        return !stop.stop_requested();
    } catch (const Cancelled&) {
        return false;
    } catch (const std::exception& error) {
        showError(parent, failure, messageOf(error));
        return false;
    }
}

QString lastFolder() {
    return QSettings().value(folderKey).toString();
}

void rememberFolderOf(const QString& path) {
    QSettings().setValue(folderKey, QFileInfo(path).absolutePath());
}

SavePath askSavePath(QWidget* parent, const QString& title, const QString& suggestion,
                     const QStringList& filters) {
    const auto suffixOf = [](const QString& filter) {
        return '.' + filter.section("*.", -1).chopped(1);
    };
    QFileDialog dialog(parent, title, suggestion + suffixOf(filters.front()), filters.join(";;"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    const auto hasASuffix = [&](const QString& name) {
        return std::ranges::any_of(filters, [&](const QString& filter) {
            return hasSuffix(name, qPrintable(suffixOf(filter)));
        });
    };
    // Qt takes the end of "plan v1.2" for a suffix: it adds none, and another filter replaces it.
    QString edited;
    if (auto* name = dialog.findChild<QLineEdit*>("fileNameEdit")) {
        QObject::connect(name, &QLineEdit::textEdited, &dialog,
                         [&edited](const QString& text) { edited = text; });
        QObject::connect(
            &dialog, &QFileDialog::filterSelected, name,
            [&, name] {
                if (!edited.isEmpty() && !hasASuffix(edited)) {
                    name->setText(edited);
                }
            },
            Qt::QueuedConnection);
    }
    while (dialog.exec() == QDialog::Accepted) {
        const QString typed = dialog.selectedFiles().front();
        const bool hasOne = hasASuffix(typed);
        const QString path = hasOne ? typed : typed + suffixOf(dialog.selectedNameFilter());
        if (hasOne || !QFileInfo::exists(path) ||
            ask(parent, Text::tr("\"%1\" already exists.").arg(QFileInfo(path).fileName()),
                Text::tr("Saving would replace it."), {Text::tr("&Overwrite"), Text::tr("Cancel")},
                1) == 0) {
            return {path, std::max<qsizetype>(0, filters.indexOf(dialog.selectedNameFilter()))};
        }
    }
    return {};
}

std::optional<LengthUnit> askUnit(QWidget* parent, const Scenario& drawing) {
    QStringList choices;
    for (const LengthUnit& unit : lengthUnits) {
        const Vec2 size = drawing.bounds().size() * unit.metres;
        choices.push_back(
            Text::tr("%1: the plan is %2").arg(Text::tr(unit.label), shownSize(size.x, size.y)));
    }
    bool accepted = false;
    const QString chosen = QInputDialog::getItem(
        parent, Text::tr("Import Floor Plan"),
        Text::tr("In metres, this plan would have an unusual size. Which unit is it drawn in?"),
        choices, 0, false, &accepted);
    return accepted
               ? std::optional(lengthUnits.at(static_cast<std::size_t>(choices.indexOf(chosen))))
               : std::nullopt;
}

} // namespace muster::dialogs
