#include "app/study_window.h"

#include "app/comparison_window.h"
#include "app/main_window.h"
#include "app/workflows/dialogs.h"
#include "app/workflows/export_workflow.h"
#include "core/sample_text.h"
#include "core/study/study_files.h"
#include "editor/study/study_form.h"
#include "editor/study/study_view.h"
#include "editor/style/icons.h"
#include "editor/style/labels.h"
#include "editor/style/units.h"
#include "editor/text/findings_text.h"
#include "editor/text/study_text.h"
#include "editor/text/verdict_text.h"

#include <QFileDialog>
#include <QHBoxLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>

namespace muster {

StudyWindow::StudyWindow(Document& document, const Player& player, StudySession& session,
                         const FileWorkflow& files, ExportWorkflow& exports, QWidget& window)
    : QDialog(&window), document_(document), player_(player), session_(session), files_(files),
      form_(new StudyForm(document)), view_(new StudyView), start_(new QPushButton),
      more_(new QPushButton), progress_(new QProgressBar), note_(faintLabel()),
      outOfDate_(plainLabel()) {
    outOfDate_->setObjectName("banner");
    outOfDate_->setStyleSheet(bannerStyle);
    outOfDate_->setMargin(6);
    auto* left = new QWidget;
    left->setLayout(createSetUp());
    left->setFixedWidth(19 * fontMetrics().height());
    auto* row = new QHBoxLayout;
    row->setSpacing(16);
    row->addWidget(left);
    row->addWidget(view_, 1);
    auto* column = new QVBoxLayout(this);
    column->addWidget(outOfDate_);
    column->addLayout(row, 1);
    column->addLayout(createButtons(exports));
    resize(QSize(1180, 680).boundedTo(screen()->availableSize()));

    connect(&session, &StudySession::changed, this, &StudyWindow::refresh);
    const auto showItsPlan = [this] {
        if (isCurrent()) {
            form_->display(session_.study()->plan());
        }
    };
    connect(&session, &StudySession::replaced, this, showItsPlan);
    connect(&document, &Document::replaced, this, showItsPlan);
    connect(&player.runs(), &RunController::changed, this,
            [this, branch = player.runs().branch()]() mutable {
                if (std::exchange(branch, player_.runs().branch()) != player_.runs().branch() &&
                    isVisible()) {
                    refresh();
                }
            });
    connect(&session, &StudySession::failed, this, [this](const QString& message) {
        dialogs::showError(this, tr("The study cannot go on."), message);
    });
    connect(&document, &Document::changed, this, [this] {
        if (isVisible()) {
            session_.redescribe(player_.runs().scenario());
        }
    });
    connect(form_, &StudyForm::wantsRival, this,
            [this] { form_->setRival(ComparisonWindow::askForDesign(this)); });
    connect(view_, &StudyView::wantsRun, this, &StudyWindow::openRun);
    connect(view_, &StudyView::wantsComparison, this, [this](RunId first, RunId second) {
        const StudyPlan& plan = session_.study()->plan();
        const auto designOf = [&plan](RunId run) {
            return Design{variantLabel(plan, run.variant),
                          std::make_shared<const Scenario>(plan.scenarioOf(run))};
        };
        ComparisonWindow::open(this, {designOf(first), designOf(second)});
    });
    onUnitsChanged(*this, [this] { refresh(); });
    refresh();
}

QLayout* StudyWindow::createSetUp() {
    auto* column = new QVBoxLayout;
    column->setContentsMargins({});
    column->setSpacing(8);
    start_->setObjectName("start");
    start_->setDefault(true);
    more_->setObjectName("more");
    more_->setAutoDefault(false);
    progress_->setFormat(tr("%v of %m runs"));
    note_->setObjectName("note");
    for (QWidget* widget :
         std::initializer_list<QWidget*>{form_, start_, progress_, more_, note_}) {
        column->addWidget(widget);
    }
    column->addStretch();
    connect(start_, &QPushButton::clicked, this, [this] {
        if (session_.isBusy()) {
            session_.cancel();
        } else {
            start();
        }
    });
    connect(more_, &QPushButton::clicked, this, [this] { session_.resume(moreRuns_); });
    return column;
}

QLayout* StudyWindow::createButtons(ExportWorkflow& exports) {
    auto* row = new QHBoxLayout;
    const auto add = [this, row](const QString& text, const std::function<void()>& act) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, act);
        row->addWidget(button);
        return button;
    };
    add(tr("Open &Folder…"), [this] {
        const QString folder = QFileDialog::getExistingDirectory(this, tr("Open a Study's Folder"),
                                                                 files_.suggestedPath());
        if (!folder.isEmpty()) {
            session_.open(folder);
        }
    })->setToolTip(tr("Show a study that was run on the command line or on a cluster"));
    row->addStretch();
    const auto saving = [this, &exports](const QString& title, const char* part,
                                         void (*save)(const Study&, OutputFile&)) {
        return [this, &exports, title, part, save] {
            exports.save(
                this, title, part, {tr("CSV tables (*.csv)")},
                [save, study = *session_.study()](const QString& path, const Task& /*task*/) {
                    OutputFile file(path);
                    save(study, file);
                });
        };
    };
    needResults_ << add(tr("Export &Places…"), saving(tr("Export Places"), "places", savePlaces))
                 << add(tr("&Export Runs…"), saving(tr("Export Runs"), "runs", saveRuns))
                 << add(tr("&Report…"),
                        [this, &exports] { exports.exportReportOf(*session_.study(), this); });
    needResults_.back()->setIcon(iconNamed("report"));
    add(tr("Close"), [this] { hide(); });
    return row;
}

bool StudyWindow::isCurrent() const {
    return session_.study() != nullptr &&
           session_.study()->plan().base().runsLike(*player_.runs().scenario());
}

void StudyWindow::present() {
    const std::shared_ptr<const Scenario> scenario = player_.runs().scenario();
    if (!session_.isBusy() && !isCurrent()) {
        session_.recall(scenario);
    }
    session_.redescribe(scenario);
    show();
    raise();
    activateWindow();
}

void StudyWindow::start() {
    dialogs::finishTyping();
    try {
        session_.start(form_->plan({files_.designName(), player_.runs().scenario()}));
    } catch (const InputError& error) {
        dialogs::showError(this, tr("The study was not started."), error.message());
    }
}

void StudyWindow::refresh() {
    const Study* study = session_.study();
    const bool isBusy = session_.isBusy();
    setWindowTitle(player_.runs().branch().isEmpty()
                       ? tr("Study")
                       : tr("Study of the Branch \"%1\"").arg(shownText(player_.runs().branch())));
    outOfDate_->setVisible(study != nullptr && !isBusy && !isCurrent());
    outOfDate_->setText(
        tr("These results are for \"%1\", not for the plan now shown. Press Start to study the "
           "current plan.")
            .arg(study != nullptr ? shownText(study->plan().designs.front().name) : QString()));
    view_->display(study);
    start_->setText(isBusy ? tr("Ca&ncel") : tr("&Start"));
    progress_->setVisible(study != nullptr && (isBusy || !study->isComplete()));
    const std::optional<std::uint32_t> advised = view_->advisedRuns();
    more_->setVisible(study != nullptr && !isBusy && (!study->isComplete() || advised));
    for (QPushButton* button : std::as_const(needResults_)) {
        button->setEnabled(study != nullptr && study->isComplete());
    }
    needResults_.front()->setVisible(study != nullptr && study->plan().base().hasTraffic());
    QStringList notes;
    if (study != nullptr) {
        progress_->setRange(0, static_cast<int>(study->plan().runCount()));
        progress_->setValue(static_cast<int>(study->done()));
        moreRuns_ = study->isComplete() ? advised.value_or(0) : study->plan().runs;
        more_->setText(study->isComplete()
                           ? tr("&Go On to %n Run(s)", nullptr, static_cast<int>(moreRuns_))
                           : tr("Res&ume"));
        notes << caveatsOn(study->plan().base());
        notes << session_.problems().mid(0, 3);
    }
    note_->setText(notes.join("\n\n"));
}

void StudyWindow::openRun(RunId run) {
    const StudyPlan& plan = session_.study()->plan();
    Scenario scenario = plan.scenarioOf(run);
    scenario.settings.title =
        tr("%1, seed %2")
            .arg(variantLabel(plan, run.variant), QString::number(scenario.settings.seed))
            .left(limits::textLength);
    // One that the user has gone on working in is left alone.
    if (!runWindow_ || runWindow_->document().isModified() ||
        !runWindow_->document().path().isEmpty()) {
        runWindow_ = new MainWindow;
        runWindow_->setAttribute(Qt::WA_DeleteOnClose);
    }
    runWindow_->show();
    runWindow_->raise();
    runWindow_->activateWindow();
    runWindow_->document().reset(std::move(scenario), false);
    runWindow_->player().runs().run();
}

} // namespace muster
