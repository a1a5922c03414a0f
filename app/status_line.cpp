#include "app/status_line.h"

#include "editor/panels/problems_panel.h"
#include "editor/style/icons.h"
#include "editor/style/units.h"

#include <QLabel>
#include <QToolButton>

namespace muster {

StatusLine::StatusLine(const Document& document, const Checker& checker, Player& player,
                       const PlanView& view, const Toolbox& toolbox) {
    auto* hint = new QLabel;
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    hint->setIndent(4);
    auto* position = new QLabel;
    auto* problems = new QToolButton;
    problems->setObjectName("problemCount");
    problems->setAutoRaise(true);
    problems->setFocusPolicy(Qt::NoFocus);
    problems->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    problems->setFixedHeight(fontMetrics().height() + 3);
    setSizeGripEnabled(false);
    position->setContentsMargins(0, 0, 4, 0);
    addWidget(hint, 1);
    addPermanentWidget(position);
    addPermanentWidget(problems);
    problems->hide();
    connect(problems, &QToolButton::clicked, this, &StatusLine::wantsProblems);
    connect(&checker, &Checker::updated, this, [this, problems, &checker] {
        const CheckResult& result = checker.result();
        std::vector<Problem> faults = result.problems;
        std::erase_if(
            faults, [&](const Problem& problem) { return isFirstStep(problem, *result.scenario); });
        problemCount_ = static_cast<int>(faults.size());
        problems->setIcon(iconNamed(faults.empty() ? "fine"
                                    : faults.front().severity == Problem::Severity::Warning
                                        ? "warning"
                                        : "error"));
        problems->setText(faults.empty() ? tr("No problems")
                                         : tr("Problems (%1)").arg(problemCount_));
        problems->setVisible(!faults.empty() ||
                             (result.problems.empty() && !result.scenario->elements.empty()));
    });
    connect(&toolbox, &Toolbox::hintChanged, hint, [this, hint](const QString& text) {
        clearMessage();
        hint->setText(text);
        hint->setToolTip(text);
    });
    connect(&view, &PlanView::pointerMoved, position, [position, &document, &player](Vec2 at) {
        const PaintedMap* map = player.view().maps().shown().get();
        position->setText(tr("%1     x %2   y %3")
                              .arg(map != nullptr ? map->textAt(at, document.level()) : QString(),
                                   ShownUnit::of("m").figure(at.x, 2), shownLength(at.y)));
    });
}

void StatusLine::showNotice(const QString& text) {
    showMessage(text, 8000);
}

} // namespace muster
