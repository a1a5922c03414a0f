#include "tests/support/decks.h"

#include "core/io/scenario_file.h"
#include "core/systems/deck/demonstration.h"
#include "core/systems/zones/log_text.h"

namespace muster::decks {

Scenario drill(const QString& name) {
    return loadScenario(MUSTER_SOURCE_DIR "/resources/drills/" + name + ".muster");
}

Scenario demonstrated(Scenario scenario) {
    scenario.settings.interventions = demonstrationOf(scenario);
    return scenario;
}

Intervention order(double time, const QString& crew, Job job, const QString& target, Vec2 spot) {
    return {time, acts::Order{crew, job, target, spot}};
}

QStringList newsOf(const Recording& recording) {
    QStringList keys;
    for (const LogEntry& entry : logOf(recording)) {
        if (entry.what > Happening::ZoneQuiet && entry.what != Happening::Done) {
            keys.push_back(LogText::keyOf(entry.what));
        }
    }
    return keys;
}

} // namespace muster::decks
