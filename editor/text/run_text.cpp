#include "editor/text/run_text.h"

#include "core/simulation/verdict.h"
#include "core/text.h"
#include "editor/style/numbers.h"
#include "editor/system_view.h"

namespace muster {

QString describeRun(const Recording& recording) {
    const Settings& settings = recording.scenario().settings;
    RunText text{.verdict = verdictOn(recording)};
    for (std::size_t index = 0; index < settings.interventions.size(); ++index) {
        if (!std::ranges::binary_search(recording.outcome()->inVain, index)) {
            text.interventions.push_back(settings.interventions[index]);
        }
    }
    for (const SystemView* view : systemViews()) {
        view->addText(recording, text);
    }
    QString lines = settings.title.isEmpty() ? QString() : settings.title + '\n';
    for (const Intervention& each : inOrderOfTime(text.interventions)) {
        lines += Text::tr("At %1, %2.").arg(inSeconds(each.time), each.describe()) + '\n';
    }
    return lines + text.conditions + text.verdict + '\n' + text.remarks + text.tables;
}

} // namespace muster
