#include "core/export/summary_json.h"

#include "core/io/json_number.h"
#include "core/simulation/system_type.h"

namespace muster {

QByteArray formatSummaryJson(const Recording& recording) {
    const Settings& settings = recording.scenario().settings;
    const Outcome& outcome = *recording.outcome();
    OrderedJson json{{"muster", MUSTER_VERSION},
                     {"seed", settings.seed},
                     {"crowd_profile",
                      Settings::profiles.at(static_cast<std::size_t>(settings.crowdProfile)).key},
                     {"friction", jsonNumber(settings.grip())},
                     {"time", jsonNumber(outcome.time)},
                     {"ending", keyOf(outcome.ending)},
                     {"interventions_in_vain", outcome.inVain.size()}};
    for (const SystemType* type : systemTypes()) {
        type->addJson(recording, json);
    }
    return QByteArray::fromStdString(json.dump(2) + '\n');
}

} // namespace muster
