#include "tests/fuzz/harness.h"

#include "core/export/run_exports.h"
#include "core/export/summary_json.h"
#include "core/io/scenario_file.h"
#include "core/model/checks.h"
#include "core/model/kinds/crowd.h"
#include "core/model/kinds/source.h"
#include "core/model/levels.h"
#include "core/simulation/run.h"
#include "core/simulation/verdict.h"
#include "core/systems/bodies/body_pages.h"
#include "core/systems/crowd/evacuation_summary.h"
#include "core/systems/crowd/frame_reader.h"
#include "core/systems/deck/deck_pages.h"
#include "core/systems/traffic/vehicle_reader.h"
#include "core/verification/sketch.h"

#include <QTemporaryDir>

namespace muster::fuzz {
namespace {

constexpr double longestRun = 1.5;
constexpr int largestCrowd = 8;
constexpr int mostPeople = 60;
constexpr std::size_t mostVehicles = 30;
/// In m². Most of the time goes on people's routes, which cover all the ground.
constexpr double largestGround = 25'000;
constexpr double largestGroundWithPeople = 2500;

QString scratchFile(const QString& name) {
    static const QTemporaryDir folder;
    return folder.filePath(name);
}

double groundOf(const Scenario& scenario) {
    if (scenario.bounds().isEmpty()) {
        return 0;
    }
    const Vec2 size = scenario.bounds().grown(4).size();
    return size.x * size.y * static_cast<double>(levelsOf(scenario).size());
}

/// Brings forward what would come too late, and thins the crowds.
void shorten(Scenario& scenario) {
    Settings& settings = scenario.settings;
    if (!settings.branches.empty()) {
        settings = settings.inBranch(settings.branches.back().name);
    }
    settings.duration = std::min(settings.duration, 60.0);
    for (Intervention& intervention : settings.interventions) {
        intervention.time = std::fmod(intervention.time, longestRun);
    }
    if (groundOf(scenario) > largestGroundWithPeople) {
        std::erase_if(scenario.elements, std::mem_fn(&Element::is<Occupants>));
    }
    for (Element& element : scenario.elements) {
        if (auto* crowd = element.as<Crowd>()) {
            crowd->count = std::min(crowd->count, largestCrowd);
        } else if (auto* source = element.as<Source>()) {
            source->count = std::min(source->count, largestCrowd);
        }
    }
}

bool isSmall(const Scenario& scenario) {
    return groundOf(scenario) <= largestGround && scenario.headcount() <= mostPeople &&
           scenario.vehicleElements().size() <= mostVehicles;
}

void requireThatItReopens(const Scenario& scenario) {
    try {
        parseScenario(formatScenario(scenario), "saved");
    } catch (const InputError& error) {
        qFatal("What was accepted cannot be opened once it is saved: %s", error.what());
    }
}

} // namespace

void readAsFile(const QByteArray& input, const QString& name,
                const std::function<void(const QString&)>& read) {
    writeWholeFile(scratchFile(name), input);
    try {
        read(scratchFile(name));
    } catch (const InputError&) {
        return;
    }
}

void checkAndRun(Scenario scenario) {
    requireThatItReopens(scenario);
    if (anyBlocking(checkModel(scenario))) {
        return;
    }
    shorten(scenario);
    if (isSmall(scenario)) {
        const auto recording =
            std::make_shared<Recording>(std::make_shared<const Scenario>(std::move(scenario)));
        run(*recording, {.threads = 1, .stopAt = longestRun});
        readThrough(recording);
    }
}

Scenario inhabited(Scenario plan) {
    if (!plan.elements.empty()) {
        const Box box = plan.elements.front().bounds();
        const Vec2 middle = box.centre();
        plan.elements.push_back(scenes::crowdIn(box.corners(), 3));
        plan.elements.push_back(scenes::exitAt({}, middle, lerp(middle, box.min, 0.5)));
    }
    return plan;
}

void readThrough(const std::shared_ptr<const Recording>& recording) {
    std::ignore = verdictOn(*recording);
    formatSummaryJson(*recording);
    for (const RunExport& format : runExports()) {
        if (!format.needsFrames) {
            OutputFile file(scratchFile("table.csv"));
            format.write({recording, std::nullopt, file, {}});
        }
    }
    FrameReader people(recording);
    VehicleReader vehicles(*recording);
    BodyReader bodies(*recording);
    std::optional<DeckReader> deck;
    if (hasDeck(*recording)) {
        deck.emplace(*recording);
    }
    for (const double share : {0.0, 0.013, 0.37, 1.0}) {
        const double time = share * recording->duration();
        std::vector<PersonState> inside = people.peopleAt(time);
        holdUntilStruck(inside, eventsOf(*recording).impacts, time);
        vehicles.vehiclesAt(time);
        bodies.bodiesAt(time);
        if (bodyCountOf(*recording) > 0) {
            bodies.trailOf(0, time);
        }
        if (deck) {
            deck->stateAt(time);
        }
    }
    if (!walkersOf(*recording).empty()) {
        Track::of(*recording, 0);
    }
}

} // namespace muster::fuzz
