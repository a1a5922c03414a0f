#pragma once

#include "core/crowd/walker.h"
#include "core/model/settings.h"
#include "core/routing/route.h"

namespace muster {

routing::Load loadOf(const Walker& walker);

/// The people per second that a bottleneck passes from a queue. Under `design` it is the figure of
/// the SFPE hand calculation.
double capacityOf(const routing::Bottleneck& bottleneck, CrowdProfile profile);

/// Counts who passes each bottleneck, and holds it to its capacity by slowing the next in line.
class FlowMeters {
public:
    FlowMeters(const routing::NavMesh& mesh, CrowdProfile profile);

    void note(const routing::Portal& portal, const routing::Passage& passage, double time);
    /// For those who are about to pass.
    [[nodiscard]] float topSpeedAt(std::uint32_t bottleneck, double time) const;
    [[nodiscard]] double capacityAt(std::uint32_t bottleneck) const {
        return meters_[bottleneck].capacity;
    }
    /// So far, in one direction, in adults.
    [[nodiscard]] double passed(std::uint32_t bottleneck, std::uint32_t direction) const {
        return meters_[bottleneck].passed.at(direction);
    }

private:
    struct Meter {
        double capacity = 0;
        /// When all who have passed would have done so at its capacity.
        double clearsAt = 0;
        std::array<double, 2> passed{};
    };

    std::vector<Meter> meters_;
};

} // namespace muster
