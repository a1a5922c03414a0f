#pragma once

#include "editor/tools/toolbox.h"

#include <QStatusBar>

namespace muster {

/// The tool's hint, notices, the count of problems, and where the pointer is.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    StatusLine(const Document& document, const Checker& checker, Player& player,
               const PlanView& view, const Toolbox& toolbox);

    void showNotice(const QString& text);
    /// Those that are worth the user's attention.
    [[nodiscard]] int problemCount() const { return problemCount_; }

Q_SIGNALS:
    void wantsProblems();

private:
    int problemCount_ = 0;
};

} // namespace muster
