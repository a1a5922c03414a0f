#include "core/verification/crash_results.h"

#include "core/error.h"
#include "core/simulation/run.h"
#include "core/text.h"

namespace muster::crashes {

TrafficSummary resultOf(Scenario scenario) {
    Recording recording(std::make_shared<const Scenario>(std::move(scenario)));
    run(recording, {.threads = 1, .keepFrames = false});
    return TrafficSummary::of(recording);
}

Impact firstImpactOf(const TrafficSummary& result) {
    if (result.impacts.empty()) {
        throw InputError(Text::tr("A scene that is to end in an impact has none."));
    }
    return result.impacts.front();
}

} // namespace muster::crashes
