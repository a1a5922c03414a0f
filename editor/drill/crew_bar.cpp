#include "editor/drill/crew_bar.h"

#include "core/sample_text.h"
#include "core/text.h"
#include "editor/deck/deck_painter.h"
#include "editor/deck/deck_snapshot.h"

#include <QGridLayout>
#include <QShortcut>
#include <QToolButton>

namespace muster {

namespace {

constexpr int crewColumns = 3;

QIcon helmetOf(Rank role) {
    QPixmap picture(48, 48);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::darkGray, 3));
    painter.setBrush(colourOf(role));
    painter.drawChord(QRect(7, 10, 34, 48), 0, 180 * 16);
    painter.drawRoundedRect(QRect(2, 32, 44, 6), 3, 3);
    return picture;
}

} // namespace

CrewBar::CrewBar(const Scenario& scenario, Player& player) : player_(player) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    int member = 0;
    for (const std::uint32_t index : scenario.indicesOf<CrewMember>()) {
        const Rank role = scenario.elements[index].as<CrewMember>()->role;
        const QString label = Text::tr(CrewMember::ranks.at(static_cast<std::size_t>(role)).label);
        auto* button = new QToolButton;
        button->setIcon(helmetOf(role));
        button->setIconSize({22, 22});
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setFocusPolicy(Qt::TabFocus);
        button->setCheckable(true);
        button->setAccessibleName(shownText(scenario.elements[index].id));
        button->setToolTip(member < 9 ? tr("%1 (key %2)").arg(label).arg(member + 1) : label);
        if (member < 9) {
            new QShortcut(QKeySequence(Qt::Key_1 + member), button, button, &QToolButton::click);
        }
        buttons_.addButton(button, member);
        grid->addWidget(button, member / crewColumns, member % crewColumns);
        ++member;
    }
    connect(&buttons_, &QButtonGroup::idClicked, this,
            [this](int id) { player_.view().chooseFigure(id); });
    connect(&player, &Player::pictureChanged, this, &CrewBar::refresh);
    refresh();
}

void CrewBar::refresh() {
    const std::array activities{tr("stands by"),  tr("walks"),  tr("climbs"), tr("works"),
                                tr("flakes out"), tr("throws"), tr("calls"),  tr("is down")};
    const std::vector<deck::CrewState>& crew =
        DeckSnapshot::in(player_.view().overlays()).state.crew;
    for (QAbstractButton* button : buttons_.buttons()) {
        const auto member = static_cast<std::size_t>(buttons_.id(button));
        const deck::CrewState own = member < crew.size() ? crew[member] : deck::CrewState{};
        const QString activity = own.doing == deck::Doing::Working && !own.isBusy
                                     ? labelOf(own.handle)
                                     : activities.at(static_cast<std::size_t>(own.doing));
        button->setText(
            fontMetrics()
                .elidedText(button->accessibleName(), Qt::ElideMiddle, 5 * fontMetrics().height())
                .replace('&', "&&") +
            '\n' + activity);
        if (member == player_.view().chosenFigure()) {
            button->setChecked(true);
        }
    }
}

} // namespace muster
