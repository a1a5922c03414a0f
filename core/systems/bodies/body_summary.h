#pragma once

#include "core/systems/bodies/body_record.h"

namespace muster {

/// A loose body's results, in the scenario's coordinates.
struct BodySummary : BodyResult {
    /// What theory gives for a body on one rod or spring whose other end is fixed.
    struct ClosedForm {
        enum class Law : std::uint8_t { Circle, Pendulum, Spring };

        Law law = Law::Circle;
        double period = 0;
    };

    QString name{};
    /// Only if it has touched nothing.
    std::optional<ClosedForm> closedForm{};

    /// Of a finished run.
    static std::vector<BodySummary> of(const Recording& recording);
};

} // namespace muster
