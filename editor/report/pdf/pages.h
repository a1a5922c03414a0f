#pragma once

#include "core/task.h"
#include "editor/text/table.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

#include <functional>

namespace muster {

/// Lays plain text, tables and figures out on the pages of a PDF. Lengths are in dots.
class Pages {
public:
    static constexpr int dotsPerInch = 120;
    static constexpr double dotsPerMetre = dotsPerInch / 0.0254;

    using Painting = std::function<void(QPainter&, const QRect& frame)>;
    enum class Tone : std::uint8_t { Neutral, Good, Bad };

    /// The two texts stand at the top and at the foot of each page.
    Pages(const QPageSize& paper, QString title, QString footer);

    [[nodiscard]] int width() const { return body_.width(); }
    /// The most that fits on a page with a heading and a caption.
    [[nodiscard]] int tallestFigure() const { return body_.height() - 190; }
    /// What figures are painted in.
    [[nodiscard]] static QFont figureFont();

    void title(const QString& kind, const QString& name);
    /// Numbered.
    void section(const QString& text);
    /// Of all sections, those to come too. It is needed once, and ends its page.
    void contents();
    void subsection(const QString& text);
    void paragraph(const QString& text);
    void bullets(const QStringList& items);
    void callout(const QString& text, Tone tone);
    /// The first `textColumns` are set to the left, and the others to the right.
    void table(const Table& rows, int textColumns = 1);
    /// Pairs of a label and a value.
    void facts(const Table& rows);
    /// Numbered. It is painted in `finish`.
    void figure(int height, const QString& caption, Painting painting, bool isFramed = true);

    QByteArray finish(const Task& task);

private:
    /// For each page, its blocks and how far down each starts.
    using Layout = std::vector<std::vector<std::pair<std::size_t, int>>>;
    struct Block {
        int height = 0;
        Painting painting;
        int spaceBefore = 0;
        bool keepsWithNext = false;
        /// The block to repeat above it, should it start a page.
        std::optional<std::size_t> heading{};
    };

    Block& addText(const QString& text, const QFont& font, const QColor& colour, int spaceBefore,
                   int indent = 0);
    void addRow(const QStringList& cells, const QList<int>& widths, int textColumns, bool isHeading,
                bool isLabelled);
    [[nodiscard]] QList<int> columnWidths(const Table& rows) const;
    [[nodiscard]] Layout paginate() const;
    void fillInContents(const Layout& pages);
    void paintMargins(QPainter& painter, std::size_t page, std::size_t count) const;

    QBuffer buffer_;
    QPdfWriter writer_{&buffer_};
    QRect body_;
    QString title_, footer_;
    std::vector<Block> blocks_;
    /// Each with its block.
    std::vector<std::pair<QString, std::size_t>> sections_;
    std::size_t contents_ = 0;
    int figures_ = 0;
};

} // namespace muster
