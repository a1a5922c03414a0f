#include "editor/canvas/people_item.h"

namespace muster {

PeopleItem::PeopleItem(Player& player, const LevelLayout& layout)
    : player_(player), layout_(layout) {
    constexpr double overAllElements = 100;
    setZValue(overAllElements);
}

QRectF PeopleItem::boundingRect() const {
    return toQt(Box{{}, {}}.grown(2 * limits::coordinate));
}

void PeopleItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
                       QWidget* /*widget*/) {
    const Canvas canvas{*painter, PlanColours::current()};
    const Recording* recording = player_.runs().recording().get();
    if (const Snapshot* ghosts = player_.cursor().ghosts()) {
        std::vector<PersonMark> marks = layout_.placed(ghosts->people);
        for (PersonMark& mark : marks) {
            mark.colour = canvas.colours.faintInk.rgb();
        }
        painter->setOpacity(0.4);
        people_.paint(canvas, marks);
    }
    if (recording != nullptr) {
        painter->setOpacity(player_.runs().isOutOfDate() ? 0.35 : 1);
        people_.paint(canvas, layout_.placed(markPeople(
                                  player_.cursor().people(), player_.view().shownColouring(),
                                  player_.clock().time(), *recording, player_.cursor().tally())));
        if (player_.view().followed()) {
            layout_.forEachLevel(canvas, [&](int level) { paintFollowed(canvas, level); });
        }
        painter->setOpacity(1);
    }
    if (recording == nullptr || player_.runs().isOutOfDate()) {
        std::vector<PersonMark> marks = layout_.placed(starts_);
        for (PersonMark& mark : marks) {
            mark.colour = canvas.colours.crowd.rgb();
        }
        people_.paint(canvas, marks);
    }
}

void PeopleItem::paintFollowed(const Canvas& canvas, int level) {
    const Track& track = player_.view().followedTrack();
    const std::size_t walked = track.pointsUpTo(player_.clock().time());
    QPainter& painter = canvas.painter;
    painter.setBrush(Qt::NoBrush);
    const auto paintStretch = [&](std::size_t from, std::size_t to, int alpha) {
        painter.setPen(QPen(withAlpha(canvas.colours.ink, alpha), canvas.metres(2), Qt::SolidLine,
                            Qt::RoundCap, Qt::RoundJoin));
        QPolygonF line;
        for (std::size_t i = from; i < to; ++i) {
            const bool isLast = i + 1 == to || track.levels[i + 1] != level;
            // Someone who queues for minutes leaves thousands of points on a few pixels.
            if (track.levels[i] == level &&
                (line.isEmpty() || isLast ||
                 distance(fromQt(line.back()), track.points[i]) > canvas.metres(2))) {
                line.push_back(toQt(track.points[i]));
            }
            if (isLast && !line.isEmpty()) {
                painter.drawPolyline(std::exchange(line, {}));
            }
        }
    };
    paintStretch(walked, track.points.size(), 90);
    paintStretch(0, walked, 255);
    if (const std::optional<PersonState> person = player_.view().followedState();
        person && person->level == level) {
        const double radius =
            walkersOf(*player_.runs().recording())[person->person].radius + canvas.metres(4);
        painter.drawEllipse(toQt(person->position), radius, radius);
    }
}

} // namespace muster
