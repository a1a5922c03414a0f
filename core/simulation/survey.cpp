#include "core/simulation/survey.h"

#include "core/crowd/trapped_people.h"
#include "core/deck/deck_checks.h"
#include "core/mechanics/mechanics_checks.h"
#include "core/model/basics/body.h"
#include "core/model/checks.h"
#include "core/model/levels.h"
#include "core/model/names.h"
#include "core/text.h"
#include "core/traffic/vehicle_checks.h"

#include <set>

namespace muster {
namespace {

using enum Problem::Severity;

/// An opening drawn between the centre lines of two walls loses half of each.
constexpr double jambs = 0.35;

/// The checks that need to know where people can walk.
class SiteChecks {
public:
    SiteChecks(const Scenario& scenario, const WalkGrid& grid, Survey& survey)
        : scenario_(scenario), grid_(grid), survey_(survey), names_(elementNames(scenario)) {
        for (const Sheet& sheet : survey.site.sheets) {
            outdoors_.push_back(sheet.slope ? WalkGrid::noZone
                                            : grid.zoneAt(sheet.bounds.min + Vec2{1, 1}));
        }
        for (const Outset& outset : survey.population.outsets) {
            inhabited_.insert(grid.zoneAt(outset.position));
        }
        inhabited_.erase(WalkGrid::noZone);
    }

    void run() {
        checkOutdoors();
        for (const Line& line : survey_.site.lines) {
            if (scenario_.elements[line.element].is<Opening>()) {
                checkOpening(line);
            } else if (line.isMouth() && !survey_.site.sheets[line.sheet].slope) {
                checkMouth(line);
            }
        }
        for (const RefugeArea& refuge : survey_.site.refuges) {
            if (refuge.cells.empty() && !inhabited_.empty()) {
                survey_.problems.push_back(
                    {Warning,
                     Text::tr("\"%1\" has no floor that anyone can stand on.")
                         .arg(names_[refuge.element]),
                     refuge.element, scenario_.elements[refuge.element].bounds().centre()});
            }
        }
    }

private:
    [[nodiscard]] Vec2 placeOf(const Line& line) const {
        return line.ends.at(0.5) - survey_.site.sheets[line.sheet].offset + survey_.site.origin;
    }

    [[nodiscard]] bool isOutdoors(Vec2 position, std::uint32_t sheet) const {
        return outdoors_[sheet] != WalkGrid::noZone && grid_.zoneAt(position) == outdoors_[sheet];
    }

    void checkMouth(const Line& mouth) {
        const int level = survey_.site.sheets[mouth.sheet].level;
        const QString& name = names_[mouth.element];
        const bool isFoot = level == scenario_.elements[mouth.element].level;
        if (!mouth.passable) {
            survey_.problems.push_back(
                {Error,
                 isFoot ? Text::tr("\"%1\" leads nowhere: at its foot, on level %2, there is a "
                                   "wall, an obstacle, another stair or no floor.")
                              .arg(name, QString::number(level))
                        : Text::tr("\"%1\" leads nowhere: at its head, on level %2, there is a "
                                   "wall, an obstacle, another stair or no floor.")
                              .arg(name, QString::number(level)),
                 mouth.element, placeOf(mouth), level});
        } else if (mouth.clearWidth < mouth.ends.length() - jambs) {
            survey_.problems.push_back({Warning, partlyBlocked(mouth, mouth.clearWidth),
                                        mouth.element, placeOf(mouth), level});
        }
    }

    [[nodiscard]] QString partlyBlocked(const Line& line, double usable) const {
        return Text::tr("\"%1\" is partly blocked: %2 m of its %3 m can be used.")
            .arg(names_[line.element], plainNumber(rounded(usable, 1)),
                 plainNumber(rounded(line.ends.length(), 2)));
    }

    /// A crowd that was drawn a little past the outer walls.
    void checkOutdoors() {

        std::map<std::uint32_t, Points> outside;
        std::set<std::uint32_t> inside;
        for (std::size_t person = 0; person < survey_.population.walkers.size(); ++person) {
            const Walker& walker = survey_.population.walkers[person];
            if (const Outset& outset = survey_.population.outsets[person];
                isOutdoors(outset.position, outset.sheet)) {
                outside[walker.element].push_back(walker.start + survey_.site.origin);
            } else {
                inside.insert(walker.element);
            }
        }
        for (const auto& [element, spots] : outside) {
            if (const int count = static_cast<int>(spots.size()); inside.contains(element)) {
                survey_.problems.push_back(
                    {Warning,
                     Text::tr("\"%1\" has %n person(s) outside the walls. Keep its outline inside "
                              "them, or draw a floor.",
                              nullptr, count)
                         .arg(names_[element]),
                     element, spots.front()});
            }
        }
    }

    /// How much of an exit has people's ground on one side or the other.
    [[nodiscard]] double reachedWidth(const Line& exit) const {
        const int samples = static_cast<int>(exit.ends.length() / cellSize) + 1;
        const Vec2 aside = leftOf(exit.ends.direction()) * cellSize;
        int reached = 0;
        for (int i = 0; i < samples; ++i) {
            const Vec2 point = exit.ends.at((i + 0.5) / samples);
            reached += inhabited_.contains(grid_.zoneAt(point + aside)) ||
                               inhabited_.contains(grid_.zoneAt(point - aside))
                           ? 1
                           : 0;
        }
        // One at the very end of a stair has no ground of its own level beside it.
        const auto index = static_cast<std::uint32_t>(&exit - survey_.site.lines.data());
        const bool isReached = std::ranges::any_of(inhabited_, [&](WalkGrid::Zone zone) {
            return std::ranges::binary_search(grid_.exitsOf(zone), index);
        });
        return reached == 0 && isReached ? exit.ends.length()
                                         : exit.ends.length() * reached / samples;
    }

    /// Such as one that was left behind when its wall was moved.
    [[nodiscard]] bool standsInARoom(const Line& exit) const {
        const Vec2 aside = leftOf(exit.ends.direction()) * body::radius;
        const WalkGrid::Zone zone = grid_.zoneAt(exit.ends.at(0.5) + aside);
        return zone != outdoors_[exit.sheet] && inhabited_.contains(zone) &&
               zone == grid_.zoneAt(exit.ends.at(0.5) - aside);
    }

    void checkOpening(const Line& line) {

        constexpr double trifle = 0.05, narrowestRealDoor = 0.495;
        const QString& name = names_[line.element];
        const double width = line.ends.length();
        const double reached = line.isExit() && !inhabited_.empty() ? reachedWidth(line) : width;
        const auto report = [&](Problem::Severity severity, const QString& message) {
            survey_.problems.push_back({severity, message, line.element, placeOf(line)});
        };
        if (!line.passable) {
            report(
                line.isExit() ? Error : Warning,
                width < 2 * body::radius
                    ? Text::tr("\"%1\" is too narrow: a person is %2 m wide.")
                          .arg(name, plainNumber(2 * body::radius))
                    : Text::tr("\"%1\" is blocked by a wall, an obstacle or the edge of the floor.")
                          .arg(name));
        } else if (reached == 0) {
            report(Warning,
                   Text::tr("Nobody can reach \"%1\": no way leads to it from where people are.")
                       .arg(name));
        } else if (line.coveredWidth > trifle || line.clearWidth < width - jambs ||
                   reached < line.clearWidth - jambs) {
            report(
                Warning,
                partlyBlocked(line, reached < line.clearWidth - jambs ? reached : line.clearWidth));
        } else if (line.isExit() && line.crampedWidth > width / 2) {
            report(Warning, Text::tr("An obstacle stands right by \"%1\". If it is beyond the "
                                     "exit, the run takes no notice of it.")
                                .arg(name));
        } else if (line.isExit() && standsInARoom(line)) {
            report(Warning, Text::tr("\"%1\" stands indoors, so people leave through both its "
                                     "faces. If it belongs on an outer wall, move it there.")
                                .arg(name));
        } else if (line.isExit() && width < narrowestRealDoor) {
            report(Warning,
                   Text::tr("\"%1\" is only %2 m wide, which is narrower than any real door.")
                       .arg(name, plainNumber(rounded(width, 2))));
        }
    }

    const Scenario& scenario_;
    const WalkGrid& grid_;
    Survey& survey_;
    QStringList names_;
    /// By sheet: the grounds round a level with no floor, if anyone can get there.
    std::vector<WalkGrid::Zone> outdoors_;
    std::set<WalkGrid::Zone> inhabited_;
};

std::vector<Problem> addPeople(Survey& survey, const Scenario& scenario, const Task& task) {
    survey.population = populate(scenario, survey.site, *survey.grid, task);
    std::vector<Problem> problems = std::move(survey.population.problems);
    std::ranges::move(findTrapped(survey.population, scenario, survey.site, *survey.grid, task),
                      std::back_inserter(problems));
    return problems;
}

} // namespace

Survey Survey::of(const Scenario& scenario, const Task& task) {
    Survey survey;
    survey.problems = checkModel(scenario);
    if (!anyBlocking(survey.problems)) {
        try {
            std::ranges::move(checkTraffic(scenario, task), std::back_inserter(survey.problems));
            std::ranges::move(checkMechanics(scenario, task), std::back_inserter(survey.problems));
            std::ranges::move(deck::checkDeck(scenario), std::back_inserter(survey.problems));
            survey.site = Site::of(scenario, task);
            const WalkGrid& grid = survey.grid.emplace(survey.site, task);
            const std::vector<Problem> ofPeople = addPeople(survey, scenario, task);
            SiteChecks(scenario, grid, survey).run();
            std::ranges::copy(ofPeople, std::back_inserter(survey.problems));
        } catch (const InputError& error) {
            if (std::ranges::count(survey.problems, error.message(), &Problem::message) == 0) {
                survey.problems.push_back({Blocking, error.message()});
            }
        }
    }
    const bool hasLevels = levelsOf(scenario).size() > 1;
    for (Problem& problem : survey.problems) {
        if (hasLevels && problem.element && !problem.level) {
            problem.level = scenario.elements[*problem.element].level;
        }
    }
    std::ranges::stable_sort(survey.problems, {}, &Problem::severity);
    return survey;
}

Survey Survey::repeatedFor(const Scenario& scenario, const Task& task) const {
    Survey survey{{}, site, grid, {}};
    survey.site.placeSigns(scenario);
    survey.problems = addPeople(survey, scenario, task);
    return survey;
}

WalkGrid& Survey::runnableGrid() {
    if (grid && !anyBlocking(problems)) {
        return *grid;
    }
    QStringList reasons;
    for (const Problem& problem : problems) {
        if (problem.severity == Blocking) {
            reasons.push_back(problem.describe());
        }
    }
    throw InputError(reasons.join('\n'));
}

} // namespace muster
