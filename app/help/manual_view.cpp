#include "app/help/manual_view.h"

#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace muster {

namespace {

/// As links to it are written.
QString anchorOf(const QString& heading) {
    static const QRegularExpression dropped(R"([^\w\- ])",
                                            QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(dropped).replace(' ', '-');
}

} // namespace

QUrl ManualView::urlOf(const QString& page) {
    return QUrl("qrc:/docs/").resolved(QUrl(page));
}

ManualView::ManualView() {
    setAccessibleName(tr("Page"));
    setOpenExternalLinks(true);
    setFrameShape(NoFrame);
    document()->setDocumentMargin(22);
}

QVariant ManualView::loadResource(int type, const QUrl& name) {
    QVariant resource = QTextBrowser::loadResource(type, name);
    if (type != QTextDocument::ImageResource) {
        return resource;
    }
    QImage image = QImage::fromData(resource.toByteArray());
    const int room = viewport()->width() - 70;
    if (image.width() > room) {
        image = image.convertToFormat(QImage::Format_RGB32)
                    .scaledToWidth(qRound(room * devicePixelRatio()), Qt::SmoothTransformation);
        image.setDevicePixelRatio(devicePixelRatio());
    }
    return image;
}

void ManualView::doSetSource(const QUrl& name, QTextDocument::ResourceType type) {
    QTextBrowser::doSetSource(name, type);
    QTextCursor whole(document());
    whole.beginEditBlock();
    styleBlocks();
    styleTables();
    whole.endEditBlock();
    if (name.hasFragment()) {
        scrollToAnchor(name.fragment());
    }
}

/// Qt's Markdown reader gives headings no anchors, and leaves everything close together.
void ManualView::styleBlocks() {
    const double line = fontMetrics().height();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(1.2 * line);
            format.setBottomMargin(line / 2);
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({anchorOf(block.text())});
            cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(anchor);
        } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setBackground(palette().window());
            format.setNonBreakableLines(false);
        }
        cursor.setBlockFormat(format);
    }
}

void ManualView::styleTables() {
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorder(1);
            format.setBorderCollapse(true);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(palette().mid());
            format.setCellPadding(5);
            format.setTopMargin(8);
            format.setBottomMargin(12);
            table->setFormat(format);
        }
    }
}

} // namespace muster
