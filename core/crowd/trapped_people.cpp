#include "core/crowd/trapped_people.h"

#include "core/model/names.h"

namespace muster {
namespace {

enum class Plight : std::uint8_t {
    WalledIn,
    LevelCutOff,
    ExitOutOfReach,
    NeedsStepFreeWay,
    TakesAnotherExit,
    RefugeTooSmall,
    TooWide
};

QString describe(Plight plight, int count, const QString& name, const Element& element) {
    switch (plight) {
    case Plight::WalledIn:
        return Text::tr("\"%1\" has %n person(s) walled in, with no way to an exit.", nullptr,
                        count)
            .arg(name);
    case Plight::LevelCutOff:
        return Text::tr("Level %2 has no way out: no exit, and no stair or ramp that leads to one. "
                        "\"%1\" has %n person(s) there.",
                        nullptr, count)
            .arg(name, QString::number(element.level));
    case Plight::ExitOutOfReach:
        return Text::tr("\"%1\" has %n person(s) with no way to their assigned exit, \"%2\": it is "
                        "closed or blocked, or lies beyond another exit.",
                        nullptr, count)
            .arg(name, element.as<Occupants>()->exit);
    case Plight::NeedsStepFreeWay:
        return Text::tr("\"%1\" has %n person(s) who cannot take stairs, and no step-free way that "
                        "is wide enough leads them to an exit or a refuge.",
                        nullptr, count)
            .arg(name);
    case Plight::TakesAnotherExit:
        return Text::tr("\"%1\" has %n person(s) for whom the way to their assigned exit, \"%2\", "
                        "has steps or is too narrow. They take another.",
                        nullptr, count)
            .arg(name, element.as<Occupants>()->exit);
    case Plight::RefugeTooSmall:
        return Text::tr("\"%1\" has %n person(s) who need a refuge on level %2, whose refuges look "
                        "too small for all who do. Whoever finds no room is trapped.",
                        nullptr, count)
            .arg(name, QString::number(element.level));
    case Plight::TooWide:
        break;
    }
    return Text::tr("\"%1\" has %n person(s) for whom every way out is too narrow.", nullptr, count)
        .arg(name);
}

using Groups = std::map<std::tuple<std::uint32_t, WalkGrid::Zone, Plight>, Points>;

/// Each of them needs a square as wide as they are.
void addThoseWithoutRoom(Groups& groups, const std::vector<const Walker*>& needRefuges,
                         const Scenario& scenario, const Site& site) {
    std::map<int, double> room;
    for (const RefugeArea& refuge : site.refuges) {
        for (const CellSpan& span : refuge.cells) {
            room[scenario.elements[refuge.element].level] +=
                (span.last - span.first + 1) * cellSize * cellSize;
        }
    }
    for (const Walker* walker : needRefuges) {
        if (const auto level = room.find(scenario.elements[walker->element].level);
            level != room.end()) {
            level->second -= 4 * walker->radius * walker->radius;
        }
    }
    for (const Walker* walker : needRefuges) {
        if (room[scenario.elements[walker->element].level] < 0) {
            groups[{walker->element, WalkGrid::noZone, Plight::RefugeTooSmall}].push_back(
                walker->start);
        }
    }
}

} // namespace

std::vector<Problem> findTrapped(Population& population, const Scenario& scenario, const Site& site,
                                 const WalkGrid& grid, const Task& task) {
    const SmokeField clearAir;
    const std::vector<std::uint32_t> remoteness = site.remoteness();
    const std::vector<std::uint32_t> exitLines = exitLinesOf(site);
    Groups groups;
    std::vector<const Walker*> needRefuges;
    for (std::size_t number = 0; number < population.goals.size(); ++number) {
        const Goal& goal = population.goals[number];
        const std::optional<std::uint32_t> exit = exitLineNamed(goal.exit, scenario, site);
        const bool isExitLocked = !goal.exit.isEmpty() && !exit;
        const RouteMap routes = goal.gait.isRestricted()
                                    ? findRoutes({site, grid, clearAir}, exit, goal.gait, task)
                                    : RouteMap();
        for (std::size_t person = 0; person < population.walkers.size(); ++person) {
            const Outset& outset = population.outsets[person];
            if (outset.goal != number) {
                continue;
            }
            const WalkGrid::Zone zone = grid.zoneAt(outset.position);
            const std::vector<std::uint32_t>& exits = grid.exitsOf(zone);
            const bool adultGetsOut =
                !isExitLocked && (exit ? std::ranges::binary_search(exits, *exit) : !exits.empty());
            Walker& walker = population.walkers[person];
            const RouteCell route =
                routes.empty()
                    ? RouteCell{}
                    : routes[grid.tiles().indexOf(CellCoord::containing(outset.position))];
            const bool takesAnother = exit && route.leadsOut() && route.exit != RouteCell::refuge &&
                                      exitLines[route.exit] != *exit;
            walker.trapped =
                routes.empty() || takesAnother ? !adultGetsOut : isExitLocked || !route.leadsOut();
            if (route.leadsOut() && route.exit == RouteCell::refuge) {
                needRefuges.push_back(&walker);
            }
            if (takesAnother && !walker.trapped) {
                groups[{walker.element, zone, Plight::TakesAnotherExit}].push_back(walker.start);
            } else if (walker.trapped) {
                const bool isCutOff =
                    site.sheets.size() > 1 && remoteness[outset.sheet] == Site::cutOff;
                const Plight plight = adultGetsOut     ? (goal.gait.steps == Gait::Steps::Cannot
                                                              ? Plight::NeedsStepFreeWay
                                                              : Plight::TooWide)
                                      : !exits.empty() ? Plight::ExitOutOfReach
                                      : isCutOff       ? Plight::LevelCutOff
                                                       : Plight::WalledIn;
                groups[{walker.element, isCutOff ? WalkGrid::noZone : zone, plight}].push_back(
                    walker.start);
            }
        }
    }
    addThoseWithoutRoom(groups, needRefuges, scenario, site);
    std::vector<Problem> problems;
    const QStringList names = elementNames(scenario);
    for (const auto& [group, spots] : scenario.hasBystanders() ? Groups{} : groups) {
        const auto [element, zone, plight] = group;
        problems.push_back({plight == Plight::TakesAnotherExit || plight == Plight::RefugeTooSmall
                                ? Problem::Severity::Warning
                                : Problem::Severity::Error,
                            describe(plight, static_cast<int>(spots.size()), names[element],
                                     scenario.elements[element]),
                            element, mostCentral(spots) + site.origin});
    }
    return problems;
}

} // namespace muster
