#include "editor/report/pdf/pages.h"

#include "core/text.h"
#include "editor/style/numbers.h"
#include "editor/style/theme.h"

#include <QTextLayout>

#include <numeric>

namespace muster {
namespace {

constexpr QRgb headingInk = 0x173f6b;
constexpr QRgb rule = 0xc9cfd8;
constexpr QRgb shade = 0xeef2f7;
constexpr int cellPadding = 7;

QFont fontOf(int pixels, bool isBold = false) {
    QFont font("sans-serif");
    font.setPixelSize(pixels);
    font.setBold(isBold);
    // Or letters would be spaced for whole dots.
    font.setHintingPreference(QFont::PreferNoHinting);
    // Ligatures would spoil a checksum that is copied from the page.
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

const PlanColours& colours() {
    return PlanColours::light();
}

/// Wraps the text in a frame, and paints it if there is a painter. Returns its height.
double setText(QPainter* painter, const QString& text, const QFont& font, const QRectF& frame,
               Qt::Alignment alignment = Qt::AlignLeft) {
    constexpr double leading = 1.42;
    QTextLayout layout(alignment == Qt::AlignLeft ? withUnitsHeld(text).remove(u'\u2060') : text,
                       font);
    QTextOption option(alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout.setTextOption(option);
    layout.beginLayout();
    double height = 0;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(frame.width());
        line.setPosition({0, height + (leading * font.pixelSize() - line.height()) / 2});
        height += leading * font.pixelSize();
    }
    layout.endLayout();
    if (painter != nullptr) {
        layout.draw(painter, frame.topLeft());
    }
    return height;
}

int heightOf(const QString& text, const QFont& font, int room) {
    return qCeil(setText(nullptr, text, font, QRectF(0, 0, room, 0)));
}

} // namespace

Pages::Pages(const QPageSize& paper, QString title, QString footer)
    : title_(std::move(title)), footer_(std::move(footer)) {
    buffer_.open(QIODevice::WriteOnly);
    writer_.setResolution(dotsPerInch);
    writer_.setPageLayout({paper, QPageLayout::Portrait, {}});
    writer_.setTitle(title_);
    writer_.setCreator("Muster " MUSTER_VERSION);
    body_ = paper.rectPixels(dotsPerInch).adjusted(90, 100, -80, -95);
}

QFont Pages::figureFont() {
    return fontOf(12);
}

Pages::Block& Pages::addText(const QString& text, const QFont& font, const QColor& colour,
                             int spaceBefore, int indent) {
    return blocks_.emplace_back(Block{
        heightOf(text, font, width() - indent),
        [=](QPainter& painter, const QRect& frame) {
            painter.setPen(colour);
            setText(&painter, text, font, frame.adjusted(indent, 0, 0, 0));
            if (indent > 0) {
                setText(&painter, QStringLiteral("•"), font, frame.adjusted(indent / 4, 0, 0, 0));
            }
        },
        spaceBefore});
}

void Pages::title(const QString& kind, const QString& name) {
    addText(kind.toUpper(), fontOf(15, true), colours().faintInk, 0);
    addText(name, fontOf(32, true), headingInk, 2);
    blocks_.push_back(
        {3, [](QPainter& painter, const QRect& frame) { painter.fillRect(frame, headingInk); },
         10});
}

void Pages::section(const QString& text) {
    sections_.emplace_back(
        QStringLiteral("%1   %2").arg(QString::number(sections_.size() + 1), text), blocks_.size());
    addText(sections_.back().first, fontOf(21, true), headingInk, 34).keepsWithNext = true;
}

void Pages::contents() {
    subsection(Text::tr("Contents"));
    contents_ = blocks_.size();
    blocks_.push_back({0, {}, 8});
}

/// The pages are read only when it is painted, as they depend on its height.
void Pages::fillInContents(const Layout& pages) {
    constexpr int line = 24;
    Block& block = blocks_[contents_];
    block.height = line * static_cast<int>(sections_.size());
    block.painting = [this, &pages](QPainter& painter, const QRect& frame) {
        QRect row(frame.topLeft(), QSize(frame.width() / 2, line));
        for (const auto& section : sections_) {
            const auto page = std::ranges::find_if(pages, [&section](const auto& blocks) {
                return blocks.back().first >= section.second;
            });
            painter.setPen(colours().ink);
            setText(&painter, section.first, fontOf(14), row);
            setText(&painter, QString::number(page - pages.begin() + 1), fontOf(14), row,
                    Qt::AlignRight);
            row.translate(0, line);
        }
    };
}

void Pages::subsection(const QString& text) {
    addText(text, fontOf(16, true), colours().ink, 22).keepsWithNext = true;
}

void Pages::paragraph(const QString& text) {
    const bool followsHeading = blocks_.back().keepsWithNext;
    addText(text, fontOf(15), colours().ink, 10).keepsWithNext =
        followsHeading && text.size() < 200;
}

void Pages::bullets(const QStringList& items) {
    for (const QString& item : items) {
        addText(item, fontOf(15), colours().ink, &item == items.constData() ? 10 : 5, 22);
    }
}

void Pages::callout(const QString& text, Tone tone) {
    const QColor colour = std::array{QColor(headingInk), colours().exit, colours().alarm}.at(
        static_cast<std::size_t>(tone));
    const QMargins margins(22, 12, 16, 12);
    const QFont font = fontOf(16, true);
    blocks_.push_back(
        {heightOf(text, font, width() - margins.left() - margins.right()) + 2 * margins.top(),
         [=](QPainter& painter, const QRect& frame) {
             painter.fillRect(frame, QColor::fromHslF(colour.hslHueF(), 0.5, 0.95));
             painter.fillRect(QRect(frame.topLeft(), QSize(6, frame.height())), colour);
             painter.setPen(colours().ink);
             setText(&painter, text, font, frame.marginsRemoved(margins));
         },
         14});
}

/// Each gets what it needs if there is room, and else the widest ones wrap.
QList<int> Pages::columnWidths(const Table& rows) const {
    QList<int> widths(rows.front().size());
    for (const QStringList& row : rows) {
        const QFontMetricsF metrics(fontOf(13, &row == rows.constData()));
        std::ranges::transform(row, widths, widths.begin(), [&](const QString& cell, int widest) {
            return std::max(widest, qCeil(metrics.horizontalAdvance(cell)) + 2 * cellPadding + 3);
        });
    }
    int excess = std::accumulate(widths.begin(), widths.end(), -width());
    for (; excess > 0; --excess) {
        --*std::ranges::max_element(widths);
    }
    for (int column = 0; excess < 0; ++excess) {
        ++widths[column++ % widths.size()];
    }
    return widths;
}

void Pages::addRow(const QStringList& cells, const QList<int>& widths, int textColumns,
                   bool isHeading, bool isLabelled) {
    constexpr int padding = 4;
    const QFont font = fontOf(13, isHeading);
    int height = 0;
    for (qsizetype column = 0; column < cells.size(); ++column) {
        height = std::max(height, heightOf(cells[column], font, widths[column] - 2 * cellPadding));
    }
    blocks_.push_back(
        {height + 2 * padding, [=](QPainter& painter, const QRect& frame) {
             if (isHeading) {
                 painter.fillRect(frame, shade);
             }
             painter.fillRect(
                 QRectF(frame.left(), frame.top() + frame.height() - 0.6, frame.width(), 0.6),
                 rule);
             int left = frame.left();
             for (qsizetype column = 0; column < cells.size(); left += widths[column++]) {
                 painter.setPen(isLabelled && column == 0 ? colours().faintInk : colours().ink);
                 setText(&painter, cells[column], font,
                         QRect(left + cellPadding, frame.top() + padding,
                               widths[column] - 2 * cellPadding, 0),
                         column < textColumns ? Qt::AlignLeft : Qt::AlignRight);
             }
         }});
}

void Pages::table(const Table& rows, int textColumns) {
    constexpr qsizetype mostRows = 200;
    if (rows.size() < 2) {
        return;
    }
    const Table shown = rows.mid(0, mostRows + 1);
    const QList<int> widths = columnWidths(shown);
    const std::size_t heading = blocks_.size();
    for (qsizetype row = 0; row < shown.size(); ++row) {
        addRow(shown[row], widths, textColumns, row == 0, false);
        blocks_.back().heading = row > 0 ? std::optional(heading) : std::nullopt;
        // No row is left alone on a page.
        blocks_.back().keepsWithNext =
            row + 1 < shown.size() && (row < 3 || row + 3 >= shown.size());
    }
    blocks_[heading].spaceBefore = 12;
    if (rows.size() > shown.size()) {
        paragraph(Text::tr("%n more row(s) are left out.", nullptr,
                           static_cast<int>(rows.size() - shown.size())));
    }
}

void Pages::facts(const Table& rows) {
    for (const QStringList& row : rows) {
        addRow(row, {width() * 3 / 10, width() - width() * 3 / 10}, 2, false, true);
        blocks_.back().spaceBefore = &row == rows.constData() ? 10 : 0;
        blocks_.back().keepsWithNext = &row != &rows.constLast();
    }
}

void Pages::figure(int height, const QString& caption, Painting painting, bool isFramed) {
    blocks_.push_back(
        {height,
         [isFramed, painting = std::move(painting)](QPainter& painter, const QRect& frame) {
             painter.setFont(figureFont());
             painting(painter, frame);
             if (isFramed) {
                 painter.setPen(QPen(QColor(rule), 0.8));
                 painter.setBrush(Qt::NoBrush);
                 painter.drawRect(frame);
             }
         },
         18, true});
    addText(Text::tr("Figure %1. %2").arg(QString::number(++figures_), caption), fontOf(13),
            colours().faintInk, 6);
}

Pages::Layout Pages::paginate() const {
    Layout pages(1);
    int top = 0;
    const auto place = [&](std::size_t index) {
        top += pages.back().empty() ? 0 : blocks_[index].spaceBefore;
        pages.back().emplace_back(index, top);
        top += blocks_[index].height;
    };
    for (std::size_t index = 0; index < blocks_.size(); ++index) {
        int needed = 0;
        for (std::size_t next = index;
             next < blocks_.size() && (next == index || blocks_[next - 1].keepsWithNext); ++next) {
            needed += blocks_[next].spaceBefore + blocks_[next].height;
        }
        const bool isHeldBack = index > 0 && blocks_[index - 1].keepsWithNext;
        if (index == contents_ + 1 ||
            (top > 0 &&
             top + (isHeldBack ? blocks_[index].spaceBefore + blocks_[index].height : needed) >
                 body_.height())) {
            pages.emplace_back();
            top = 0;
            if (blocks_[index].heading) {
                place(*blocks_[index].heading);
            }
        }
        place(index);
    }
    return pages;
}

void Pages::paintMargins(QPainter& painter, std::size_t page, std::size_t count) const {
    const QFont font = fontOf(12);
    const auto line = [&](const QString& text, int top, Qt::Alignment alignment) {
        setText(&painter, QFontMetrics(font).elidedText(text, Qt::ElideRight, width() - 130), font,
                QRect(body_.left(), top, width(), 0), alignment);
    };
    painter.setPen(colours().faintInk);
    if (page > 0) {
        line(title_, body_.top() - 48, Qt::AlignLeft);
    }
    painter.fillRect(QRectF(body_.left(), body_.bottom() + 26, width(), 0.6), rule);
    line(footer_, body_.bottom() + 32, Qt::AlignLeft);
    line(Text::tr("Page %1 of %2").arg(page + 1).arg(count), body_.bottom() + 32, Qt::AlignRight);
}

QByteArray Pages::finish(const Task& task) {
    Layout pages;
    fillInContents(pages);
    pages = paginate();
    QPainter painter(&writer_);
    for (std::size_t page = 0; page < pages.size(); ++page) {
        task.report(page, pages.size());
        if (page > 0) {
            writer_.newPage();
        }
        paintMargins(painter, page, pages.size());
        for (const auto& [index, top] : pages[page]) {
            blocks_[index].painting(
                painter, {body_.left(), body_.top() + top, width(), blocks_[index].height});
        }
    }
    painter.end();
    return buffer_.data();
}

} // namespace muster
