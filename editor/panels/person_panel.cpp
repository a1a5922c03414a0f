#include "editor/panels/person_panel.h"

#include "core/crowd/sampling.h"
#include "core/geometry/polygon.h"
#include "core/model/levels.h"
#include "core/model/names.h"
#include "editor/style/labels.h"
#include "editor/style/numbers.h"
#include "editor/style/units.h"
#include "editor/text/wayfinding_text.h"

#include <QFormLayout>

namespace muster {

PersonPanel::PersonPanel(Player& player, QWidget* parent)
    : QScrollArea(parent), player_(player), name_(plainLabel({}, true)), why_(plainLabel()),
      history_(faintLabel()) {
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    why_->setObjectName("why");
    why_->setFrameShape(StyledPanel);
    why_->setMargin(6);
    why_->setBackgroundRole(QPalette::Base);
    why_->setAutoFillBackground(true);
    auto* form = new QFormLayout(new QWidget);
    form->addRow(name_);
    form->addRow(why_);
    for (const QString& label :
         {tr("Type"), tr("Knows the building"), tr("Speed now"), tr("Density now"),
          tr("Free speed"), tr("Pre-movement"), tr("Walked so far"), tr("Total distance"),
          tr("Exit"), tr("Exit time")}) {
        form->addRow(label, figures_.emplace_back(plainLabel()));
    }
    form->addRow(history_);
    setWidget(form->parentWidget());
    connect(&player.view(), &ViewState::followedChanged, this, [this] {
        names_ = player_.view().followed() ? elementNames(player_.runs().recording()->scenario())
                                           : QStringList();
    });
    connect(&player, &Player::pictureChanged, this, &PersonPanel::refresh);
    onUnitsChanged(*this, [this] { refresh(); });
}

QString PersonPanel::whyOf(std::uint32_t person) const {
    const Recording& recording = *player_.runs().recording();
    const Walker& walker = walkersOf(recording)[person];
    const double time = player_.clock().time();
    const std::optional<Tally::Escape> escape = player_.cursor().tally().escapeOf(person);
    const std::optional<PersonState> now = player_.view().followedState();
    if (escape && escape->time <= time) {
        return tr("Has left by \"%1\".").arg(names_[escape->exit]);
    }
    if (!now || now->isDown) {
        return now ? tr("Has been struck by a vehicle.") : tr("Has not come in yet.");
    }
    return time < walker.premovement && !walker.trapped
               ? tr("Does not start moving until %1.").arg(inSeconds(walker.premovement))
               : describe(purposeAt(time, person, recording, player_.cursor().tally()), recording,
                          names_);
}

/// The latest first.
QString PersonPanel::historyOf(std::uint32_t person) const {
    constexpr qsizetype mostLines = 30;
    QStringList lines;
    for (const Decision& decision : player_.cursor().tally().decisionsOf(person)) {
        if (decision.time <= player_.clock().time() && decision.reason != Reason::HeededSign) {
            lines.prepend(tr("%1: %2").arg(
                inSeconds(decision.time), describe(decision, *player_.runs().recording(), names_)));
        }
    }
    return lines.mid(0, mostLines).join('\n');
}

void PersonPanel::refresh() {
    const std::optional<std::uint32_t> person = player_.view().followed();
    if (!person) {
        return;
    }
    const Recording& recording = *player_.runs().recording();
    const Walker& walker = walkersOf(recording)[*person];
    const std::optional<PersonState> now = player_.view().followedState();
    const std::optional<Tally::Escape> escape = player_.cursor().tally().escapeOf(*person);
    const Track& track = player_.view().followedTrack();
    const Points& path = track.points;
    const auto soFar = static_cast<std::ptrdiff_t>(track.pointsUpTo(player_.clock().time()));
    const std::optional<std::uint32_t> exit = escape ? escape->exit : walker.plannedExit;
    const QString none = QStringLiteral("–");
    const QStringList figures{
        typeLabel(walker.type),
        walker.isUnfamiliar ? tr("no") : tr("yes"),
        now ? ShownUnit::of("m/s").text(now->speed, 2) : none,
        now ? tr("%1 people/m²").arg(localNumber(now->density, 1)) : none,
        ShownUnit::of("m/s").text(walker.speed, 2),
        inSeconds(walker.premovement),
        path.empty() ? none : shownLength(polylineLength({path.begin(), path.begin() + soFar}), 1),
        escape && !path.empty() ? shownLength(polylineLength(path), 1) : none,
        exit             ? names_[*exit]
        : walker.trapped ? tr("no way out")
                         : none,
        escape ? inSeconds(escape->time) : none,
    };
    name_->setText(tr("Person %1").arg(personName(recording.scenario(), names_, walker)));
    why_->setText(whyOf(*person));
    history_->setText(historyOf(*person));
    for (std::size_t i = 0; i < figures_.size(); ++i) {
        figures_[i]->setText(figures[static_cast<qsizetype>(i)]);
    }
}

} // namespace muster
