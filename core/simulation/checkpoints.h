#pragma once

#include "core/simulation/simulation.h"

namespace muster {

/// A run at the end of a chunk, before the interventions of that moment.
struct Checkpoint {
    Checkpoint(Simulation simulation, Recording::Mark recorded, double effort);

    Simulation state;
    std::size_t bytes;
    Recording::Mark mark;
    /// The seconds that it takes to simulate up to it.
    double work;
};

/// The checkpoints of one run, in order of time.
class Checkpoints {
public:
    using List = std::vector<std::shared_ptr<const Checkpoint>>;

    explicit Checkpoints(List list = {}) : list_(std::move(list)) {}

    [[nodiscard]] const List& list() const { return list_; }
    [[nodiscard]] std::size_t bytes() const;
    /// With one more. To keep to the cap, it drops those that save the least work.
    [[nodiscard]] Checkpoints with(std::shared_ptr<const Checkpoint> latest,
                                   std::size_t memoryCap) const;

    /// Those of a recording from which a run of the scenario can go on, up to a time.
    static Checkpoints sharedBy(const Recording& recording, const Scenario& scenario, double until);

private:
    List list_;
};

} // namespace muster
