#pragma once

#include "app/workflows/dialogs.h"
#include "app/workflows/file_workflow.h"
#include "core/export/run_exports.h"
#include "core/study/study.h"
#include "editor/canvas/plan_scene.h"

namespace muster {

/// Writes what is made of a scenario and its run: tables, pictures, videos and reports.
class ExportWorkflow : public QObject {
    Q_OBJECT

public:
    ExportWorkflow(const Document& document, Player& player, const PlanScene& scene,
                   const FileWorkflow& files, QWidget& window);

    void exportRun(const RunExport& format);
    void exportPicture();
    void exportVideo();
    /// Of the scenario as it is. It is simulated first if need be.
    void exportReport();
    void exportReportOf(Study study, QWidget* parent);

    using Writer = std::function<void(const QString& path, const Task&)>;
    /// Asks where, and writes there on another thread. `part` goes into the name that it offers.
    void save(QWidget* parent, const QString& title, const QString& part,
              const QStringList& filters, const Writer& write);

Q_SIGNALS:
    void notice(const QString& text);

private:
    dialogs::SavePath askWhere(QWidget* parent, const QString& title, const QString& part,
                               const QStringList& filters) const;
    void saveTo(const QString& path, QWidget* parent, const Writer& write);
    /// False if the run is out of date, and the user would rather not.
    bool mayUseRun();
    void saveReport(QWidget* parent, std::shared_ptr<const Scenario> scenario,
                    std::optional<Study> study);
    [[nodiscard]] std::optional<int> levelShown() const;

    const Document& document_;
    Player& player_;
    const PlanScene& scene_;
    const FileWorkflow& files_;
    QWidget& window_;
};

} // namespace muster
