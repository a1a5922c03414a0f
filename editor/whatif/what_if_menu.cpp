#include "editor/whatif/what_if_menu.h"

#include "core/model/kinds/sign.h"
#include "editor/document/branch_edits.h"
#include "editor/document/edits.h"
#include "editor/style/icons.h"
#include "editor/style/numbers.h"
#include "editor/whatif/intervene_tool.h"

#include <QInputDialog>

namespace muster {

WhatIfMenu::WhatIfMenu(Document& document, Player& player, const PlanScene& scene, PlanView& view,
                       std::function<void()> leave, QWidget& window)
    : QMenu(tr("&What If"), &window), document_(document), player_(player), scene_(scene),
      view_(view), leave_(std::move(leave)),
      commander_(player, window, std::bind_front(&WhatIfMenu::give, this)),
      advice_(addAction(tr("First play the run (Space), and pause it"))) {
    setIcon(iconNamed("branch"));
    advice_->setEnabled(false);
    const auto hasVehicles = [this] { return player_.recording()->layout().vehicles > 0; };
    const auto hasPeople = [this] { return player_.recording()->layout().people > 0; };
    addTool(acts::Block{}, tr("Block an &Exit or a Door"), hasPeople);
    addTool(acts::AddSmoke{}, tr("Add &Smoke"), hasPeople);
    addTool(acts::TurnSign{}, tr("&Turn a Sign"),
            [this] { return document_.census().has<Sign>(); });
    addTool(acts::Brake{}, tr("Make a Driver &Brake"), hasVehicles);
    addTool(acts::Swerve{}, tr("Make a Driver S&werve"), hasVehicles);
    addTool(acts::Order{}, tr("Give the Crew an &Order"), [this] {
        return player_.deckReader() != nullptr && document_.census().has<CrewMember>();
    });
    addSeparator();
    const auto hasBookmarks = [this] { return !player_.bookmarks().empty(); };
    conditions_.emplace_back(addAction(iconNamed("bookmark"), tr("Add Book&mark…"),
                                       Qt::CTRL | Qt::Key_B, this, &WhatIfMenu::addBookmark),
                             [] { return true; });
    conditions_.emplace_back(addAction(tr("&Previous Bookmark"), Qt::Key_BracketLeft, this,
                                       [this] { stepBookmarks(-1); }),
                             hasBookmarks);
    conditions_.emplace_back(
        addAction(tr("&Next Bookmark"), Qt::Key_BracketRight, this, [this] { stepBookmarks(1); }),
        hasBookmarks);
    addSeparator();
    connect(this, &QMenu::aboutToShow, this, &WhatIfMenu::listBranches);
    connect(&player, &Player::changed, this, &WhatIfMenu::enable);
    enable();
}

void WhatIfMenu::addTool(const Act& act, const QString& label,
                         const std::function<bool()>& applies) {
    const Intervention model{0, act};
    if (model.is<acts::Order>()) {
        tools_.push_back(std::make_unique<OrderTool>(
            commander_, leave_,
            tr("Click one of the crew, and then a spot, a control or the quay.")));
    } else {
        tools_.push_back(std::make_unique<InterveneTool>(document_, scene_, player_, act, leave_));
    }
    Tool* tool = tools_.back().get();
    const auto key = static_cast<Qt::Key>(Qt::Key_0 + static_cast<int>(tools_.size()));
    conditions_.emplace_back(addAction(iconNamed(actOf(model).icon), label, Qt::CTRL | key, this,
                                       [this, tool, model] {
                                           leave_();
                                           player_.clock().pause();
                                           if (model.isForDriver() || model.is<acts::Order>()) {
                                               document_.setLevel(0);
                                           }
                                           if (model.is<acts::Order>()) {
                                               player_.chooseCrew(player_.chosenCrew().value_or(0));
                                           }
                                           view_.setTool(tool);
                                           view_.setFocus();
                                           view_.viewport()->update();
                                       }),
                             applies);
}

void WhatIfMenu::click(const Ray& ray) {
    if (dynamic_cast<const OrderTool*>(view_.tool()) != nullptr) {
        commander_.click(ray);
    }
}

void WhatIfMenu::give(const deck::Order& order) {
    try {
        const QString name =
            edits::intervene(document_, player_.branch(),
                             order.at(frameAfter(player_.clock().time()), *player_.deck().layout));
        leave_();
        player_.showBranch(name, true);
    } catch (const InputError& error) {
        Q_EMIT view_.refused(error.message());
    }
}

void WhatIfMenu::enable() {
    const bool hasRun = player_.recording() && !player_.isOutOfDate();
    advice_->setVisible(!hasRun);
    for (const auto& [action, holds] : conditions_) {
        action->setEnabled(hasRun && holds());
    }
    if (!hasRun && std::ranges::count(tools_, view_.tool(), &std::unique_ptr<Tool>::get) > 0) {
        leave_();
    }
}

void WhatIfMenu::listBranches() {
    qDeleteAll(std::exchange(branches_, {}));
    const std::vector<Branch>& all = document_.scenario().settings.branches;
    QStringList names(all.empty() ? 0 : 1);
    std::ranges::transform(all, std::back_inserter(names), &Branch::name);
    for (const QString& name : std::as_const(names)) {
        const QString label =
            name.isEmpty()
                ? tr("Original")
                : fontMetrics().elidedText(name, Qt::ElideMiddle, 420).replace('&', "&&");
        QAction* action = addAction(
            label, this, [this, name] { player_.showBranch(name, player_.clock().isPlaying()); });
        action->setCheckable(true);
        action->setChecked(name == player_.branch());
        branches_ << action;
    }
}

void WhatIfMenu::addBookmark() {
    player_.clock().pause();
    const double time = rounded(player_.clock().time(), 3);
    bool accepted = false;
    const QString note =
        QInputDialog::getText(
            parentWidget(), tr("Add Bookmark"),
            tr("A note for the moment at %1, to be shown over the plan:").arg(inSeconds(time)),
            QLineEdit::Normal, {}, &accepted)
            .simplified()
            .left(limits::textLength);
    const Branch* branch = document_.scenario().settings.branchNamed(player_.branch());
    try {
        if (accepted) {
            edits::changeBranch(
                document_, branch != nullptr && time >= branch->start() ? branch->name : QString(),
                tr("Add Bookmark"), [&](Branch& own) {
                    require(fieldsOf<Bookmark>().back(), note);
                    own.bookmarks.insert(
                        std::ranges::upper_bound(own.bookmarks, time, {}, &Bookmark::time),
                        {time, note});
                });
        }
    } catch (const InputError& error) {
        Q_EMIT view_.refused(error.message());
    }
}

void WhatIfMenu::stepBookmarks(int step) {
    std::vector<Bookmark> marks = player_.bookmarks();
    if (step < 0) {
        std::ranges::reverse(marks);
    }
    const auto next = std::ranges::find_if(marks, [&](const Bookmark& mark) {
        return (mark.time - player_.clock().time()) * step > 1e-3;
    });
    if (next != marks.end()) {
        player_.clock().pause();
        player_.clock().seek(next->time);
    }
}

} // namespace muster
