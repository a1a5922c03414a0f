#include "editor/drill/job_box.h"

#include "core/sample_text.h"
#include "editor/deck/deck_snapshot.h"
#include "editor/style/labels.h"

#include <QGridLayout>

namespace muster {

JobBox::JobBox(DrillSession& session, Player& player, Commander& commander)
    : session_(session), player_(player), machine_(new QComboBox) {
    machine_->setObjectName("machine");
    machine_->setAccessibleName(tr("Machine"));
    machine_->setFocusPolicy(Qt::TabFocus);
    machine_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const std::uint32_t index : session.scenario().indicesOf<DeckMachine>()) {
        machine_->addItem(shownText(session.scenario().elements[index].id));
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addWidget(machine_);
    for (int handle = 0; handle <= deck::HandleCount; ++handle) {
        auto* row = new QHBoxLayout;
        column->addLayout(row);
        for (const Job job : handle < deck::HandleCount
                                 ? deck::jobsAt(static_cast<deck::Handle>(handle))
                                 : std::vector{Job::Flake}) {
            auto* button = buttons_[job] = new QToolButton;
            button->setObjectName(jobChoices.at(static_cast<std::size_t>(job)).key);
            button->setText(labelOf(job));
            button->setCheckable(true);
            button->setFocusPolicy(Qt::TabFocus);
            button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
            connect(button, &QToolButton::clicked, this, [this, &commander, job] {
                commander.order(job, static_cast<std::size_t>(machine_->currentIndex()));
                refresh();
            });
            row->addWidget(button);
        }
    }
    setMinimumWidth(minimumSizeHint().width());
    connect(machine_, &QComboBox::activated, this, &JobBox::refresh);
    connect(&session, &DrillSession::moved, this, &JobBox::refresh);
    refresh();
}

void JobBox::refresh() {
    const DeckSnapshot& now = DeckSnapshot::in(player_.view().overlays());
    const std::optional<deck::Advice> advice =
        session_.mode() == Drill::Mode::Guided ? session_.advice() : std::nullopt;
    if (advice && needsMachine(advice->order.job) &&
        std::exchange(advised_, advice->order.machine) != advice->order.machine) {
        machine_->setCurrentIndex(static_cast<int>(advice->order.machine));
    }
    const auto index = static_cast<std::size_t>(machine_->currentIndex());
    const bool isKnown = now.layout && index < now.layout->machines.size();
    const std::vector<Job> offered =
        isKnown ? Commander::jobsOf(now.layout->machines[index]) : std::vector<Job>{};
    for (const auto& [job, button] : buttons_) {
        const std::optional<deck::Move> move = deck::moveOf(job);
        button->setVisible(std::ranges::count(offered, job) > 0);
        button->setChecked(isKnown && move &&
                           now.state.machines[index].settings.at(move->handle) == move->setting);
    }
}

} // namespace muster
