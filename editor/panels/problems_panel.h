#pragma once

#include "editor/document/checker.h"
#include "editor/panels/place_list.h"

namespace muster {

class ProblemsPanel : public PlaceList {
    Q_OBJECT

public:
    explicit ProblemsPanel(const Checker& checker, QWidget* parent = nullptr);

private:
    void refresh(const Checker& checker);
};

/// It only says that the scenario is not finished yet, which the window does not count as a fault.
bool isFirstStep(const Problem& problem, const Scenario& scenario);

} // namespace muster
