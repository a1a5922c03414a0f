#include "editor/whatif/what_if_menu.h"

#include "core/model/kinds/sign.h"
#include "editor/document/branch_edits.h"
#include "editor/document/edits.h"
#include "editor/style/icons.h"
#include "editor/style/numbers.h"
#include "editor/system_view.h"
#include "editor/whatif/intervene_tool.h"

#include <QInputDialog>

namespace muster {

WhatIfMenu::WhatIfMenu(Document& document, Player& player, const PlanScene& scene, PlanView& view,
                       std::function<void()> leave, QWidget& window)
    : QMenu(tr("&What If"), &window), document_(document), player_(player), scene_(scene),
      view_(view), leave_(std::move(leave)),
      advice_(addAction(tr("First play the run (Space), and pause it"))) {
    setIcon(iconNamed("branch"));
    advice_->setEnabled(false);
    const auto hasVehicles = [this] {
        return vehicleElementsOf(*player_.runs().recording()).size() > 0;
    };
    const auto hasPeople = [this] { return walkersOf(*player_.runs().recording()).size() > 0; };
    addTool(acts::Block{}, tr("Block an &Exit or a Door"), hasPeople);
    addTool(acts::AddSmoke{}, tr("Add &Smoke"), hasPeople);
    addTool(acts::TurnSign{}, tr("&Turn a Sign"),
            [this] { return document_.census().has<Sign>(); });
    addTool(acts::Brake{}, tr("Make a Driver &Brake"), hasVehicles);
    addTool(acts::Swerve{}, tr("Make a Driver S&werve"), hasVehicles);
    for (const SystemView* system : systemViews()) {
        if (const std::shared_ptr<SystemTool> own = system->interventionTool(
                player, window, leave_, std::bind_front(&WhatIfMenu::intervene, this))) {
            ownTools_.push_back(own);
            addToolAction(
                own->tool(), own->act(), own->label(), [own] { return own->applies(); },
                [this, own] {
                    document_.setLevel(0);
                    own->begin();
                });
        }
    }
    addSeparator();
    const auto hasBookmarks = [this] { return !player_.runs().bookmarks().empty(); };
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
    connect(&player.runs(), &RunController::changed, this, &WhatIfMenu::enable);
    enable();
}

void WhatIfMenu::addTool(const Act& act, const QString& label,
                         const std::function<bool()>& applies) {
    tools_.push_back(std::make_unique<InterveneTool>(document_, scene_, player_, act, leave_));
    addToolAction(*tools_.back(), act, label, applies,
                  [this, isForDriver = Intervention{0, act}.isForDriver()] {
                      if (isForDriver) {
                          document_.setLevel(0);
                      }
                  });
}

void WhatIfMenu::addToolAction(Tool& tool, const Act& act, const QString& label,
                               const std::function<bool()>& applies,
                               const std::function<void()>& begin) {
    const auto key =
        static_cast<Qt::Key>(Qt::Key_0 + static_cast<int>(tools_.size() + ownTools_.size()));
    conditions_.emplace_back(addAction(iconNamed(actOf({0, act}).icon), label, Qt::CTRL | key, this,
                                       [this, &tool, begin] {
                                           leave_();
                                           player_.clock().pause();
                                           begin();
                                           view_.setTool(&tool);
                                           view_.setFocus();
                                           view_.viewport()->update();
                                       }),
                             applies);
}

void WhatIfMenu::click(const Ray& ray) {
    for (const auto& own : ownTools_) {
        if (view_.tool() == &own->tool()) {
            own->click(ray);
        }
    }
}

void WhatIfMenu::intervene(Intervention intervention) {
    try {
        const QString name =
            edits::intervene(document_, player_.runs().branch(), std::move(intervention));
        leave_();
        player_.runs().showBranch(name, true);
    } catch (const InputError& error) {
        Q_EMIT view_.refused(error.message());
    }
}

void WhatIfMenu::enable() {
    const bool hasRun = player_.runs().recording() && !player_.runs().isOutOfDate();
    advice_->setVisible(!hasRun);
    for (const auto& [action, holds] : conditions_) {
        action->setEnabled(hasRun && holds());
    }
    const auto isInUse = [this](const auto& own) { return view_.tool() == &own->tool(); };
    if (!hasRun && (std::ranges::count(tools_, view_.tool(), &std::unique_ptr<Tool>::get) > 0 ||
                    std::ranges::any_of(ownTools_, isInUse))) {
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
        QAction* action = addAction(label, this, [this, name] {
            player_.runs().showBranch(name, player_.clock().isPlaying());
        });
        action->setCheckable(true);
        action->setChecked(name == player_.runs().branch());
        branches_ << action;
    }
}

void WhatIfMenu::addBookmark() {
    player_.clock().pause();
    const double time = rounded(player_.clock().time(), 3);
    bool accepted = false;
    const QString note =
        QInputDialog::getText(parentWidget(), tr("Add Bookmark"),
                              tr("Note to show over the plan at %1:").arg(inSeconds(time)),
                              QLineEdit::Normal, {}, &accepted)
            .simplified()
            .left(limits::textLength);
    const Branch* branch = document_.scenario().settings.branchNamed(player_.runs().branch());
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
    std::vector<Bookmark> marks = player_.runs().bookmarks();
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
