#pragma once

#include "core/model/scenario.h"
#include "core/task.h"

namespace muster {

struct Reconstruction;

/// What each vehicle of a run's first crash would have had to do for it not to happen.
struct Avoidability {
    /// One thing changed, with all else as it was.
    struct Margin {
        double actual = 0;
        /// The highest at which there is no crash, nor at any lower one that was tried. Nothing if
        /// even the lowest gives one.
        std::optional<double> limit{};
        /// The scenario with that.
        std::optional<Scenario> avoided{};
    };
    struct Case {
        QString name;
        /// When its driver could first see the danger, or its controls began to act. At a lower
        /// speed, it is still at the same place then.
        double moment = 0;
        /// Otherwise the moment is 2 s before the impact.
        bool seesDanger = false;
        /// Its driver sees nothing, so the reaction is that of one who looks.
        bool isDistracted = false;
        /// At that moment. Nothing if it stood.
        std::optional<Margin> speed{};
        /// A driver's; of timed controls, the time of their first row that brakes or steers.
        /// Nothing if it has neither.
        std::optional<Margin> reaction{};
        bool hasControls = false;
    };

    double time = 0;
    QString between;
    std::vector<Case> cases{};
    /// The run that it is about.
    std::shared_ptr<const Scenario> scenario{};
    /// That run is the approach of a reconstruction.
    bool isReconstructed = false;

    /// With `vehicle`, its first crash, and only its case. Throws InputError if there is no crash
    /// of a vehicle that is drawn or the run starts with it, and Cancelled.
    static Avoidability of(const Scenario& scenario, const QString& vehicle = {}, int threads = 0,
                           const Task& task = {});
    /// The same, at the speeds that fit best. The danger shows a reaction time before the braking.
    static Avoidability of(const Reconstruction& reconstruction, const QString& vehicle = {},
                           int threads = 0, const Task& task = {});
    /// From the reconstruction if the scenario has evidence, and else from its run.
    static Avoidability ofEvidenceOrRun(const Scenario& scenario, const QString& vehicle = {},
                                        int threads = 0, const Task& task = {});
};

} // namespace muster
