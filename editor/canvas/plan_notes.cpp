#include "editor/canvas/plan_notes.h"

#include "core/sample_text.h"
#include "core/text.h"
#include "editor/layers/coverage_painter.h"
#include "editor/paint/overlays.h"
#include "editor/style/icons.h"

namespace muster {

void paintNotes(const Canvas& canvas, const PlanScene& scene, Player& player) {
    constexpr double readingTime = 5;
    if (!player.runs().branch().isEmpty()) {
        const QString name = canvas.painter.fontMetrics().elidedText(
            player.runs().branch(), Qt::ElideMiddle, qRound(canvas.frame().width() / 2));
        paintTag(canvas,
                 {canvas.frame().center().x(),
                  (player.runs().isOutOfDate() || player.runs().isSimulating() ? 3.6 : 0.8) *
                      canvas.painter.fontMetrics().height()},
                 (player.cursor().ghosts() != nullptr
                      ? Text::tr("What if: %1 · faint figures show the original run")
                      : Text::tr("What if: %1"))
                     .arg(name),
                 canvas.colours.accent, Qt::white);
    }
    const std::vector<Bookmark> marks = player.runs().recording() && !player.runs().isOutOfDate()
                                            ? player.runs().bookmarks()
                                            : std::vector<Bookmark>{};
    const auto next = std::ranges::upper_bound(marks, scene.time() + 1e-3, {}, &Bookmark::time);
    if (next != marks.begin() && scene.time() < (next - 1)->time + readingTime &&
        !(next - 1)->note.isEmpty()) {
        paintCaption(canvas, shownText((next - 1)->note));
    }
}

void paintKey(const Canvas& canvas, const PlanScene& scene, Player& player) {
    if (const int hidden = scene.plan().hiddenCount(); hidden > 0) {
        paintTag(canvas, {canvas.frame().center().x(), 14},
                 Text::tr("Hidden, but still part of a run: %n element(s)", nullptr, hidden),
                 canvas.colours.paper, canvas.colours.faintInk);
    }
    if (player.view().maps().isPending()) {
        paintTag(canvas, {canvas.frame().center().x(), 40},
                 player.runs().isSimulating()
                     ? Text::tr("The map will appear when the run has finished.")
                     : Text::tr("Working out the map…"),
                 canvas.colours.paper, canvas.colours.faintInk);
    }
    if (const PaintedMap* map = player.view().maps().shown().get()) {
        paintLegend(canvas, map->legend());
    } else if (scene.showsCoverage()) {
        paintLegend(canvas, coverageLegend(canvas.colours));
    } else if (player.runs().recording() && walkersOf(*player.runs().recording()).size() > 0) {
        paintLegend(canvas, legendFor(player.view().colourBy(), *player.runs().recording()));
    }
}

void paintProblems(const Canvas& canvas, std::span<const Problem> problems, int level,
                   std::optional<Vec2> pointedOut) {
    constexpr std::size_t mostMarks = 100;
    const auto pixelOf = [toPixels = canvas.painter.worldTransform()](Vec2 place) {
        return toPixels.map(toQt(place));
    };
    const InPixels inPixels(canvas.painter);
    const QPixmap warning = iconNamed("warning").pixmap(22);
    const QPixmap error = iconNamed("error").pixmap(22);
    for (const Problem& problem : problems.first(std::min(problems.size(), mostMarks))) {
        if (problem.place && problem.level.value_or(level) == level &&
            canvas.frame().contains(pixelOf(*problem.place))) {
            const QRect mark(pixelOf(*problem.place).toPoint() - QPoint(11, 11), QSize(22, 22));
            canvas.painter.drawPixmap(mark, problem.severity == Problem::Severity::Warning ? warning
                                                                                           : error);
        }
    }
    if (pointedOut) {
        canvas.painter.setPen(QPen(canvas.colours.alarm, 2.5));
        canvas.painter.setBrush(Qt::NoBrush);
        canvas.painter.drawEllipse(pixelOf(*pointedOut), 30, 30);
    }
}

void paintChosenVehicle(const Canvas& canvas, const PlanScene& scene, const Player& player) {
    for (const TrafficSnapshot::Entry& entry : scene.traffic().shown().vehicles) {
        if (entry.vehicle == player.view().chosenVehicle()) {
            canvas.painter.setPen(canvas.pen(canvas.colours.accent, 2));
            canvas.painter.setBrush(Qt::NoBrush);
            canvas.painter.drawPolygon(
                toQt(entry.mark.outline().grown(canvas.metres(4)).polygon()));
        }
    }
}

} // namespace muster
