#pragma once

#include "core/study/study_plan.h"
#include "editor/canvas/plan_view.h"

#include <QWidget>

namespace muster {

class TimeChart;

/// Two runs side by side, under one playhead.
class ComparisonWindow : public QWidget {
    Q_OBJECT

public:
    /// Simulates both, and shows them. It says why if it cannot.
    static void open(QWidget* parent, const std::array<Design, 2>& designs);
    /// From a file that the user chooses. Nothing if they cancel, or it cannot be read.
    static std::optional<Design> askForDesign(QWidget* parent);

    ~ComparisonWindow() override;

    [[nodiscard]] Player& player(std::size_t side) { return sides_.at(side).player; }

private:
    struct Side {
        Document document;
        Checker checker{document};
        Player player{document};
        PlanScene scene{document, player, checker};
        PlanView* view = new PlanView(scene, document, player, checker);
    };

    ComparisonWindow(QWidget* parent, const std::array<Design, 2>& designs,
                     const std::array<std::shared_ptr<const Recording>, 2>& runs);
    static void tie(Side& leader, Side& follower);

    std::array<Side, 2> sides_;
};

} // namespace muster
