#include "app/analysis_menu.h"

#include "app/comparison_window.h"
#include "app/study_window.h"
#include "app/workflows/dialogs.h"
#include "app/workflows/export_workflow.h"
#include "app/workflows/figures_dialog.h"
#include "app/workflows/findings_dialog.h"
#include "core/model/evidence.h"
#include "editor/document/edits.h"
#include "editor/playback/map_menu.h"
#include "editor/style/icons.h"

namespace muster {

AnalysisMenu::AnalysisMenu(Document& document, Player& player, const FileWorkflow& files,
                           ExportWorkflow& exports, QWidget& window)
    : QMenu(tr("A&nalyse"), &window), document_(document), player_(player), files_(files),
      window_(window), session_(new StudySession(this)) {
    toolBarActions_ << addAction(
        iconNamed("study"), tr("&Study…"), Qt::Key_F7, this, [this, &exports] {
            dialogs::finishTyping();
            study_ = study_ != nullptr
                         ? study_
                         : new StudyWindow(document_, player_, *session_, files_, exports, window_);
            study_->present();
        });
    toolBarActions_.back()->setToolTip(tr("Run many seeds, or sweep a field (F7)"));
    addAction(tr("&Compare Side by Side…"), this, &AnalysisMenu::compare);
    addMenu(new MapMenu(player, this));
    addSeparator();
    forBuildings_ << addAction(iconNamed("sign"), tr("&Place Signs…"), this,
                               &AnalysisMenu::placeSigns);
    forStreets_ << addAction(iconNamed("rest"), tr("Reconstruct Cras&h…"), this,
                             &AnalysisMenu::reconstruct);
    forStreets_ << addAction(tr("&Avoidability…"), this, &AnalysisMenu::findAvoidability);
    addSeparator();
    toolBarActions_ << addAction(iconNamed("report"), tr("&Report…"), QKeySequence::Print, this,
                                 [this, &exports] { report(exports); });
    toolBarActions_.back()->setToolTip(
        tr("Write a PDF report, with the study if there is one (%1)")
            .arg(toolBarActions_.back()->shortcut().toString(QKeySequence::NativeText)));
}

void AnalysisMenu::offerOptimisers(bool forBuildings, bool forStreets) {
    for (QAction* action : forBuildings_ + forStreets_) {
        action->setVisible(forBuildings_.contains(action) ? forBuildings : forStreets);
    }
}

void AnalysisMenu::report(ExportWorkflow& exports) {
    dialogs::finishTyping();
    const std::shared_ptr<const Scenario> scenario = player_.runs().scenario();
    session_->redescribe(scenario);
    std::optional<Study> study;
    if (session_->study() != nullptr && session_->study()->plan().base().runsLike(*scenario)) {
        study = *session_->study();
    } else {
        dialogs::runWithProgress(
            &window_, tr("Opening…"), tr("The report will not include the study."),
            [&](const Task& /*task*/) { study = StudySession::latestOf(scenario); });
    }
    if (study && study->isComplete()) {
        exports.exportReportOf(std::move(*study), &window_);
    } else {
        exports.exportReport();
    }
}

bool AnalysisMenu::edit(const std::function<void()>& change) {
    try {
        change();
        return true;
    } catch (const InputError& error) {
        dialogs::showError(&window_, tr("Nothing was changed."), error.message());
        return false;
    }
}

void AnalysisMenu::compare() {
    dialogs::finishTyping();
    if (const std::optional<Design> other = ComparisonWindow::askForDesign(&window_)) {
        StudyPlan both{{{files_.designName(), player_.runs().scenario()}}};
        both.addDesign(other->name, *other->scenario);
        ComparisonWindow::open(&window_, {both.designs.front(), both.designs.back()});
    }
}

void AnalysisMenu::placeSigns() {
    dialogs::finishTyping();
    const std::shared_ptr<const Scenario> scenario = document_.revision()->scenario();
    const std::vector<std::uint32_t> there = scenario->indicesOf<Sign>();
    const Sign model = SignPlacement::usualModelFor(*scenario);
    std::vector<dialogs::Figure> figures{
        {{.key = "count",
          .label = QT_TRANSLATE_NOOP("Text", "Signs"),
          .type = FieldType::Integer,
          .min = 1,
          .max = limits::placedSigns},
         there.empty()
             ? 4
             : static_cast<double>(std::min<std::size_t>(there.size(), limits::placedSigns))},
        {{.key = "lit", .label = QT_TRANSLATE_NOOP("Text", "Lit"), .type = FieldType::Flag},
         model.shines() ? 1.0 : 0.0},
        {{.key = "flashing",
          .label = QT_TRANSLATE_NOOP("Text", "Flashing"),
          .type = FieldType::Flag},
         model.flashing ? 1.0 : 0.0}};
    if (!there.empty()) {
        figures.push_back({{.key = "replace",
                            .label = QT_TRANSLATE_NOOP("Text", "Replace existing signs"),
                            .type = FieldType::Flag},
                           1});
    }
    if (!dialogs::askFigures(&window_, tr("Place Signs"),
                             tr("Muster tries layouts in a few thousand runs, which takes a minute "
                                "or so. You see the result before anything changes."),
                             figures)) {
        return;
    }
    const SignPlacement::Options options{static_cast<int>(figures[0].value),
                                         Sign{.lit = figures[1].value != 0,
                                              .flashing = figures[2].value != 0,
                                              .height = model.height},
                                         !there.empty() && figures.back().value != 0};
    std::optional<SignPlacement> found;
    if (dialogs::runWithProgress(
            &window_, tr("Trying layouts…"), tr("No signs were placed."),
            [&](const Task& task) { found = SignPlacement::of(*scenario, options, task); }) &&
        dialogs::showFindings(&window_, tr("Place Signs"), FindingsText::of(*found, options.count),
                              found->signs.empty() ? QString() : tr("&Place Them"),
                              &found->scenario)) {
        edit([&] {
            edits::addInPlaceOf(document_, found->signs,
                                options.replaces ? there : std::vector<std::uint32_t>{},
                                tr("Place Signs"));
        });
    }
}

void AnalysisMenu::reconstruct() {
    dialogs::finishTyping();
    const std::shared_ptr<const Scenario> scenario = document_.revision()->scenario();
    if (!hasEvidence(*scenario)) {
        dialogs::showError(
            &window_, tr("There is no evidence yet."),
            tr("Put the vehicles where they met. Then, with the Rest Position tool, mark "
               "where each was found and the way that it pointed."));
        return;
    }
    Reconstruction found;
    if (!dialogs::runWithProgress(
            &window_, tr("Trying speeds…"), tr("The crash was not reconstructed."),
            [&](const Task& task) { found = Reconstruction::of(*scenario, 0, task); }) ||
        !dialogs::showFindings(&window_, tr("Reconstruction"), FindingsText::of(found),
                               found.verdict == Reconstruction::Verdict::NoFit
                                   ? QString()
                                   : tr("&Use the Best Fit"))) {
        return;
    }
    if (edit([&] { edits::become(document_, found.scenario, tr("Reconstruct Crash")); })) {
        player_.runs().run();
    }
}

void AnalysisMenu::findAvoidability() {
    dialogs::finishTyping();
    const std::shared_ptr<const Scenario> scenario = document_.revision()->scenario();
    const std::vector<Element> selected = document_.selectedElements();
    const QString vehicle =
        selected.size() == 1 && selected.front().is<Vehicle>() ? selected.front().id : QString();
    Avoidability found;
    if (!dialogs::runWithProgress(
            &window_, tr("Trying speeds and reactions…"),
            tr("Avoidability could not be determined."), [&](const Task& task) {
                found = Avoidability::ofEvidenceOrRun(*scenario, vehicle, 0, task);
            })) {
        return;
    }
    const std::vector<const Avoidability::Margin*> margins = marginsOf(found);
    const FindingsText text = FindingsText::of(found);
    const auto avoidedAt = [&margins](int row) -> const std::optional<Scenario>& {
        return margins[static_cast<std::size_t>(row)]->avoided;
    };
    if (const std::optional<int> row = dialogs::showFindings(
            &window_, tr("Avoidability"), text, tr("&Watch Side by Side"), nullptr,
            [&](int each) { return !margins.empty() && avoidedAt(each); })) {
        const QStringList& cells = text.table[*row + 1];
        ComparisonWindow::open(&window_,
                               {Design{tr("Actual"), found.scenario},
                                Design{tr("%1, %2: %3").arg(cells[0], cells[1], cells[3]),
                                       std::make_shared<const Scenario>(*avoidedAt(*row))}});
    }
}

} // namespace muster
