#pragma once

#include "core/analysis/maps/crowd_maps.h"
#include "core/optimise/avoidability.h"
#include "core/optimise/reconstruction.h"
#include "core/optimise/sign_placement.h"
#include "core/systems/crowd/evacuation_summary.h"
#include "editor/text/table.h"

namespace muster {

/// What an optimiser has found, for the window, the command line and the report alike.
struct FindingsText {
    QString headline;
    Table table;
    QStringList remarks;
    struct Detail {
        QString title;
        Table table;
        int textColumns = 1;
    };
    std::vector<Detail> details{};

    static FindingsText of(const SignPlacement& placement, int asked);
    static FindingsText of(const Reconstruction& reconstruction);
    /// The table has a row for each of `marginsOf`.
    static FindingsText of(const Avoidability& avoidability);
};

std::vector<const Avoidability::Margin*> marginsOf(const Avoidability& avoidability);

/// Such as `by "east"`.
QString placeOf(const Congestion& congestion, const Scenario& scenario);
QString describe(const Congestion& congestion, const Scenario& scenario, double threshold);

} // namespace muster
