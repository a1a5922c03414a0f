#include "editor/drill/instruments.h"

#include "core/sample_text.h"
#include "core/text.h"
#include "editor/drill/side_view.h"
#include "editor/style/numbers.h"
#include "editor/style/units.h"

#include <numeric>

namespace muster {

namespace {

QString lengthText(const deck::Machine& machine, const deck::MachineState& own) {
    using enum deck::Stage;
    switch (own.stage) {
    case Housed:
        return Text::tr("housed");
    case Stowed:
        return Text::tr("on the drum");
    case Flaked:
    case Thrown:
        return Text::tr("flaked out");
    case Gone:
        return machine.isWindlass() ? Text::tr("lost") : Text::tr("parted");
    default:
        return machine.isWindlass()
                   ? Text::tr("%1 shackles, %2")
                         .arg(localNumber(own.out / Windlass::shackle, 1), shownLength(own.out, 0))
                   : shownLength(own.out, 1);
    }
}

/// Those that are set, as a bosun would call them.
QString settingsText(const deck::Machine& machine, const deck::MachineState& own) {
    QStringList parts;
    for (std::size_t index = 0; index < machine.fittings.size(); ++index) {
        for (const Job job : deck::jobsAt(static_cast<deck::Handle>(index))) {
            const double setting = deck::moveOf(job)->setting;
            if (setting != 0 && std::abs(own.settings.at(index) - setting) < 0.15) {
                parts.push_back(labelOf(job));
            }
        }
    }
    return parts.join(" · ");
}

void paintBar(QPainter& painter, const QRectF& frame, double share, const QColor& colour,
              const QString& text, const PlanColours& colours) {
    painter.fillRect(frame, withAlpha(colours.faintInk, 40));
    painter.fillRect(QRectF(frame.topLeft(),
                            QSizeF(frame.width() * std::clamp(share, 0.0, 1.0), frame.height())),
                     withAlpha(colour, 130));
    painter.setPen(colours.ink);
    painter.drawText(frame.adjusted(5, 0, -5, 0), Qt::AlignVCenter, text);
}

void paintGauge(QPainter& painter, const QRectF& frame, const deck::Machine& machine,
                const deck::MachineState& own, const PlanColours& colours) {
    const double line = painter.fontMetrics().height();
    const DeckMachine& gear = machine.gear();
    const QString name = painter.fontMetrics().elidedText(shownText(machine.name), Qt::ElideMiddle,
                                                          qRound(frame.width() / 2));
    const double indent = painter.fontMetrics().horizontalAdvance(name) + 10;
    painter.setPen(colours.ink);
    painter.drawText(QRectF(frame.topLeft(), QSizeF(frame.width(), line)), name);
    painter.setPen(colours.faintInk);
    painter.drawText(QRectF(frame.left(), frame.top(), frame.width(), line), Qt::AlignRight,
                     painter.fontMetrics().elidedText(settingsText(machine, own), Qt::ElideRight,
                                                      qRound(frame.width() - indent)));
    const QRectF length(frame.left(), frame.top() + line + 1, frame.width() / 2 - 3, line + 3);
    const QRectF load = length.translated(frame.width() / 2 + 3, 0);
    const double whole = machine.isWindlass()
                             ? machine.drawn.as<Windlass>()->shackles * Windlass::shackle
                             : Winch::lineLength;
    const double share = own.tension / (gear.breakingLoad * deck::kilo);
    constexpr double workingLimit = 0.5;
    paintBar(painter, length, own.stage == deck::Stage::Gone ? 0 : own.out / whole, colours.accent,
             lengthText(machine, own), colours);
    paintBar(painter, load, share,
             share > std::min(workingLimit, gear.brakeHolds / 100) ? colours.alarm
                                                                   : QColor(0xe0, 0x9a, 0x10),
             Text::tr("%1 of %2 kN")
                 .arg(localNumber(own.tension / deck::kilo, 0), localNumber(gear.breakingLoad)),
             colours);
    const double slips = load.left() + load.width() * std::min(1.0, gear.brakeHolds / 100);
    painter.setPen(QPen(colours.alarm, 2));
    painter.drawLine(QLineF(slips, load.bottom() - 2, slips, load.bottom() + 3));
}

/// The machines that are in use come first.
std::vector<std::size_t> byInterest(const DeckSnapshot& now, const std::optional<Drill>& drill) {
    std::vector<std::size_t> order(now.state.machines.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater{}, [&](std::size_t index) {
        const deck::MachineState& own = now.state.machines[index];
        const bool isInUse = own.isOn(deck::Power) ||
                             (own.stage != deck::Stage::Housed && own.stage != deck::Stage::Stowed);
        return (drill && std::ranges::count(drill->steps, now.layout->machines[index].name,
                                            &DrillStep::target) > 0
                    ? 2
                    : 0) +
               (isInUse ? 1 : 0);
    });
    return order;
}

} // namespace

Instruments::Instruments(Player& player) : player_(player) {
    setAccessibleName(tr("Gauges and side view"));
    setToolTip(tr("The red marks show the tension at which the brake slips"));
    setMinimumSize(420, 140);
    connect(&player, &Player::pictureChanged, this, qOverload<>(&QWidget::update));
}

void Instruments::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), palette().base());
    const DeckSnapshot& now = DeckSnapshot::in(player_.view().overlays());
    const PlanColours& colours = PlanColours::current();
    if (!now.layout || now.layout->machines.empty()) {
        painter.setPen(colours.faintInk);
        painter.drawText(rect(), Qt::AlignCenter,
                         tr("The gauges of windlasses and winches show here during a run."));
        return;
    }
    const std::vector<std::size_t> order =
        byInterest(now, player_.runs().recording()->scenario().settings.drill);
    const double line = fontMetrics().height();
    const double gaugeWidth = std::min(0.58 * width(), 27 * line);
    const double rowHeight = 2 * line + 10;
    paintSideView(painter, QRect(0, 0, width() - qRound(gaugeWidth) - 16, height()), now,
                  order.front(), colours);
    for (std::size_t row = 0;
         row < order.size() && static_cast<double>(row + 1) * rowHeight <= height(); ++row) {
        paintGauge(painter,
                   {width() - gaugeWidth - 8, 4 + static_cast<double>(row) * rowHeight, gaugeWidth,
                    rowHeight},
                   now.layout->machines[order[row]], now.state.machines[order[row]], colours);
    }
}

} // namespace muster
