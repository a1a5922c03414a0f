#pragma once

#include "core/study/study.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTabWidget;

namespace muster {

class PaintingWidget;
class TextTable;

/// A study's results: its variants, and the answer, the charts and the runs of the chosen one.
class StudyView : public QWidget {
    Q_OBJECT

public:
    StudyView();

    /// It must stay as it is until the next call. Null shows what a study is for.
    void display(const Study* study);
    /// How many runs each variant should have, if any needs more.
    [[nodiscard]] std::optional<std::uint32_t> advisedRuns() const;

Q_SIGNALS:
    void wantsRun(muster::RunId run);
    void wantsComparison(muster::RunId first, muster::RunId second);

private:
    void showVariant();
    void showTab();
    [[nodiscard]] std::uint32_t variant() const;
    [[nodiscard]] RunId chosenRun() const;

    const Study* study_ = nullptr;

    std::vector<RunResult> listed_;
    TextTable* variants_;
    QLabel* headline_;
    QLabel* remarks_;
    QTabWidget* tabs_;
    PaintingWidget* histogram_;
    PaintingWidget* sweep_;
    TextTable* places_;
    TextTable* movements_;
    PaintingWidget* map_;
    TextTable* runs_;
    QPushButton* open_;
    QPushButton* compare_;
};

} // namespace muster
