#pragma once

#include "editor/charts/curves.h"
#include "editor/paint/canvas.h"

namespace muster {

/// A chart that stands still, for a page, a file or a widget. All its text is plain.
struct Graph {
    enum class Style : std::uint8_t { Line, Dashed, Marked, Bars };

    struct Series {
        Curve curve;
        Style style = Style::Line;
        /// Of bars, about each point.
        double width = 0;
    };
    /// A line from top to bottom, perhaps within a band.
    struct Rule {
        QString name;
        QColor colour;
        double x = 0;
        Qt::PenStyle style = Qt::SolidLine;
        std::optional<TimeRange> band{};
    };

    QString xTitle, yTitle;
    std::vector<Series> series{};
    std::vector<Rule> rules{};
    /// The axes take in at least this. The y axis starts at 0.
    Box covers{};
    bool countsWholeThings = false;

    /// In the painter's font.
    void paint(QPainter& painter, const QRectF& frame, const PlanColours& colours) const;
};

} // namespace muster
