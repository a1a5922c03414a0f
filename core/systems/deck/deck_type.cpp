#include "core/systems/deck/deck_type.h"

#include "core/deck/deck_checks.h"
#include "core/io/json_number.h"
#include "core/model/deck/checks/drill_checks.h"
#include "core/model/names.h"
#include "core/simulation/simulation.h"
#include "core/simulation/validation.h"
#include "core/systems/deck/deck_json.h"
#include "core/systems/deck/deck_pages.h"
#include "core/systems/deck/deck_system.h"
#include "core/text.h"

#include <QLocale>

namespace muster {
namespace {

QString verdictOnDeck(const Recording& recording) {
    const std::optional<DrillScore> drill = drillScoreOf(recording);
    const double time = recording.outcome()->time;
    const auto faults = std::ranges::count_if(logOf(recording), [](const LogEntry& entry) {
        return entry.isFault() && !entry.isAlarm();
    });
    const QString seconds = QLocale().toString(drill ? drill->end.value_or(time) : time, 'f', 0);
    const QString logged =
        faults > 0 ? ' ' + Text::tr("The log has %n fault(s).", nullptr, static_cast<int>(faults))
                   : QString();
    if (!drill || drill->steps.empty()) {
        return Text::tr("The deck was simulated for %1 s.").arg(seconds) + logged;
    }
    return (drill->passes() ? Text::tr("The drill is passed, with %1 of 100 points, in %2 s.")
            : drill->end    ? Text::tr("The drill is failed, with %1 of 100 points, in %2 s.")
                         : Text::tr("The drill is not finished at %2 s, and so is failed, with %1 "
                                    "of 100 points."))
               .arg(QString::number(drill->total()), seconds) +
           logged;
}

class DeckType : public SystemType {
public:
    [[nodiscard]] QLatin1String name() const override { return QLatin1String("deck"); }

    void check(const Scenario& scenario, Validation& validation,
               const Task& /*task*/) const override {
        std::ranges::move(deck::checkDeck(scenario), std::back_inserter(validation.problems));
    }

    [[nodiscard]] std::unique_ptr<System> start(Simulation& simulation, Validation& /*validation*/,
                                                const Task& /*task*/) const override {
        return simulation.scenario().has<Ship>() ? std::make_unique<DeckSystem>(simulation)
                                                 : nullptr;
    }

    void verify(const Recording& recording, Tables& /*derived*/, const Task& task) const override {
        const Scenario& scenario = recording.scenario();
        requireOfTables(checkDeckModel(scenario).empty() &&
                        hasDeck(recording) == scenario.has<Ship>());
        if (hasDeck(recording)) {
            requireOfTables(deck::hasSoundShip(scenario) &&
                            recording.channel(deckChannel)->pages == 1);
            DeckReader reader(recording);
            for (std::size_t chunk = 0; chunk < recording.chunkCount(); ++chunk) {
                task.throwIfCancelled();
                reader.frame(chunk * recording.framesPerChunk());
            }
        }
    }

    [[nodiscard]] bool resultsNeedFrames(const Scenario& scenario) const override {
        return scenario.has<Ship>();
    }

    void addVerdict(const Recording& recording, VerdictText& verdict) const override {
        if (hasDeck(recording)) {
            verdict.findings.prepend(verdictOnDeck(recording));
        }
    }

    void addJson(const Recording& recording, OrderedJson& json) const override {
        if (hasDeck(recording) && recording.outcome()->ending == Ending::AtRest) {
            json["ending"] = "drill_ended";
        }
        json.update(deckJson(recording));
    }

    [[nodiscard]] Tracks tracks(const std::shared_ptr<const Recording>& recording) const override {
        if (!hasDeck(*recording)) {
            return {};
        }
        Tracks tracks{
            {},
            [reader = DeckReader(*recording)](std::size_t frame,
                                              std::vector<Tracks::Point>& points) mutable {
                for (std::size_t member = 0; member < reader.layout()->crew.size(); ++member) {
                    const Vec2 before = reader.frame(std::max<std::size_t>(frame, 1) - 1)
                                            .crew[member]
                                            .position.flat();
                    const deck::CrewState& own = reader.frame(frame).crew[member];
                    points.push_back({member, 0, own.position.flat(), degreesOf(own.facing),
                                      distance(before, own.position.flat()) / frameTime});
                }
            }};
        const QStringList names = elementNames(recording->scenario());
        for (const std::uint32_t member : recording->scenario().indicesOf<CrewMember>()) {
            tracks.names << names[member];
        }
        return tracks;
    }
};

} // namespace

const SystemType& deckType() {
    static const DeckType type;
    return type;
}

} // namespace muster
