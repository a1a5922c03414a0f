#pragma once

#include "app/help/manual_view.h"

#include <QDialog>
#include <QLineEdit>
#include <QListWidget>

namespace muster {

/// The manual's pages beside a list of them, which a search narrows.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    /// In the window's one manual. See `ManualView::urlOf`.
    static void showPage(QWidget& window, const QString& page);

private:
    explicit ManualWindow(QWidget& window);

    void listPages();
    void search();
    void followSource(const QUrl& source);

    QLineEdit* words_;
    QListWidget* pages_;
    ManualView* view_;
};

} // namespace muster
