#include "editor/drill/side_view.h"

#include "core/deck/cables.h"
#include "core/sample_text.h"
#include "core/text.h"
#include "editor/style/numbers.h"
#include "editor/style/units.h"

namespace muster {

namespace {

QString leadOf(const deck::MachineState& own) {
    const double degrees =
        std::acos(std::clamp(own.levelPull / std::max(own.tension, 1.0), 0.0, 1.0)) /
        radiansPerDegree;
    return own.isBroughtUp ? Text::tr("brought up")
           : degrees > 80  ? Text::tr("up and down")
           : degrees > 55  ? Text::tr("short stay")
                           : Text::tr("long stay");
}

} // namespace

void paintSideView(QPainter& painter, const QRect& frame, const DeckSnapshot& snapshot,
                   std::size_t machine, const PlanColours& colours) {
    const deck::Layout& layout = *snapshot.layout;
    const deck::Machine& gear = layout.machines[machine];
    const deck::MachineState& own = snapshot.state.machines[machine];
    const std::vector<Vec3> cable = deck::cableOf(layout, snapshot.state, machine);
    Points curve;
    for (const Vec3 point : std::span(std::ranges::find(cable, gear.outlet), cable.end())) {
        curve.push_back({distance(point.flat(), gear.outlet.flat()), point.z});
    }
    const double lowest = gear.isWindlass() ? layout.bedLevel() : layout.seaLevel() - 2;
    const Box shown{{-14, lowest - 2.5},
                    {std::max(30.0, curve.empty() ? 0 : curve.back().x + 6), 7}};
    const double scale = std::min(frame.width() / shown.size().x, frame.height() / shown.size().y);
    painter.save();
    painter.setClipRect(frame);
    painter.translate(frame.left() - shown.min.x * scale, frame.bottom() + 1 + shown.min.y * scale);
    painter.scale(scale, -scale);
    const double right = shown.min.x + frame.width() / scale;
    const bool isDark = colours.paper.lightness() < 128;
    painter.fillRect(toQt(Box{shown.min, {right, layout.seaLevel()}}),
                     isDark ? QColor(0x17354a) : QColor(0xbcdaee));
    painter.fillRect(toQt(Box{shown.min, {right, layout.bedLevel()}}),
                     isDark ? QColor(0x5a4c33) : QColor(0xd8c59a));
    if (!gear.isWindlass() && !layout.quays.empty()) {
        const double edge = own.stage == deck::Stage::Fast
                                ? curve.back().x - 1.2
                                : snapshot.state.gap + deck::Layout::fender + 1.5;
        painter.fillRect(
            toQt(Box{{edge, shown.min.y}, {std::max(edge, right), layout.quays.front().top}}),
            colours.obstacle);
    }
    const double keel = layout.seaLevel() - layout.draught();
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x8a3b32));
    painter.drawPolygon(toQt(Points{{shown.min.x, 0},
                                    {0.6, 0},
                                    {-2.5, layout.seaLevel()},
                                    {-2.5, keel + 2},
                                    {-5, keel},
                                    {shown.min.x, keel}}));
    painter.setPen(QPen(colours.ink, 2.2 / scale, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(toQt(curve));
    if (gear.isWindlass() && !curve.empty()) {
        const Vec2 away = own.stage == deck::Stage::OnBottom ? Vec2{1, 0} : Vec2{0, -1};
        const auto at = [&](double along, double aside) {
            return curve.back() + turned(Vec2{along, aside}, away) * std::max(1.0, 4 / scale);
        };
        painter.drawPolyline(
            toQt(Points{at(0, 0), at(2.4, 0), at(1.4, 1.2), at(2.4, 0), at(1.4, -1.2)}));
    }
    painter.restore();
    QStringList caption{shownText(gear.name)};
    if (own.stage == deck::Stage::OnBottom) {
        caption.push_back(leadOf(own));
    }
    if (gear.isWindlass() || layout.quays.empty()) {
        caption.push_back(Text::tr("depth %1").arg(shownLength(layout.ship.depth, 0)));
    } else {
        caption.push_back(
            Text::tr("%1 off the fenders").arg(shownLength(std::max(0.0, snapshot.state.gap), 1)));
    }
    caption << Text::tr("wind %1").arg(ShownUnit::of("m/s").text(length(snapshot.state.wind), 0));
    painter.setPen(colours.ink);
    painter.drawText(frame.adjusted(6, 3, -4, 0), Qt::AlignRight | Qt::TextWordWrap,
                     caption.join(" · "));
}

} // namespace muster
