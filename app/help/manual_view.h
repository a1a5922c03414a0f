#pragma once

#include <QTextBrowser>

namespace muster {

/// Shows the manual's Markdown pages, which are part of the program.
class ManualView : public QTextBrowser {
    Q_OBJECT

public:
    /// Of a page such as "guides/maps.md", or of a heading such as "guides/maps.md#method".
    static QUrl urlOf(const QString& page);

    ManualView();

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override;

private:
    void styleBlocks();
    void styleTables();
};

} // namespace muster
