#include "core/crowd/trapped_people.h"

#include "core/model/names.h"

#include <set>

namespace muster {
namespace {

enum class Plight : std::uint8_t {
    WalledIn,
    LevelCutOff,
    ExitOutOfReach,
    NeedsStepFreeWay,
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
    case Plight::TooWide:
        break;
    }
    return Text::tr("\"%1\" has %n person(s) for whom every way out is too narrow.", nullptr, count)
        .arg(name);
}

/// The sheets from which flights lead to a sheet with an exit.
std::set<std::uint32_t> sheetsWithAWayOut(const Site& site) {
    std::set<std::uint32_t> sheets;
    for (bool grows = true; std::exchange(grows, false);) {
        for (const Line& line : site.lines) {
            if (line.isExit() ||
                (line.isMouth() && line.passable && sheets.contains(site.lines[line.twin].sheet))) {
                grows = sheets.insert(line.sheet).second || grows;
            }
        }
    }
    return sheets;
}

} // namespace

std::vector<Problem> findTrapped(Population& population, const Scenario& scenario, const Site& site,
                                 const WalkGrid& grid, const Task& task) {
    const SmokeField clearAir;
    const std::set<std::uint32_t> withAWayOut = sheetsWithAWayOut(site);
    std::map<std::tuple<std::uint32_t, WalkGrid::Zone, Plight>, Points> groups;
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
            walker.trapped =
                routes.empty()
                    ? !adultGetsOut
                    : isExitLocked ||
                          !routes[grid.tiles().indexOf(CellCoord::containing(outset.position))]
                               .leadsOut();
            if (walker.trapped) {
                const bool isCutOff = site.sheets.size() > 1 && !withAWayOut.contains(outset.sheet);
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
    std::vector<Problem> problems;
    const QStringList names = elementNames(scenario);
    for (const auto& [group, spots] : scenario.hasBystanders() ? decltype(groups){} : groups) {
        const auto [element, zone, plight] = group;
        problems.push_back({Problem::Severity::Error,
                            describe(plight, static_cast<int>(spots.size()), names[element],
                                     scenario.elements[element]),
                            element, mostCentral(spots) + site.origin});
    }
    return problems;
}

} // namespace muster
