#include "core/crowd/wayfinding/trapped_people.h"

#include "core/crowd/wayfinding/refuges.h"
#include "core/model/kinds/occupants.h"
#include "core/model/levels.h"
#include "core/model/names.h"
#include "core/routing/connectivity.h"

#include <set>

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

const char* codeOf(Plight plight) {
    constexpr std::array codes{"walled_in",
                               "level_cut_off",
                               "assigned_exit_unreachable",
                               "no_step_free_way",
                               "assigned_exit_unsuitable",
                               "refuge_too_small",
                               "ways_too_narrow"};
    return codes.at(static_cast<std::size_t>(plight));
}

QString describe(Plight plight, int count, const QString& name, const Element& element,
                 const Settings& settings) {
    switch (plight) {
    case Plight::WalledIn:
        return Text::tr("\"%1\" has %n person(s) walled in, with no way to an exit.", nullptr,
                        count)
            .arg(name);
    case Plight::LevelCutOff:
        return Text::tr("%2 has no way out: no exit, and no stair or ramp that leads to one. "
                        "\"%1\" has %n person(s) there.",
                        nullptr, count)
            .arg(name, levelName(element.level, settings));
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
        return Text::tr("\"%1\" has %n person(s) who need a refuge %2, whose refuges look "
                        "too small for all who do. Whoever finds no room is trapped.",
                        nullptr, count)
            .arg(name, onLevel(element.level, settings));
    case Plight::TooWide:
        break;
    }
    return Text::tr("\"%1\" has %n person(s) for whom every way out is too narrow.", nullptr, count)
        .arg(name);
}

using Groups = std::map<std::tuple<std::uint32_t, std::uint32_t, Plight>, Points>;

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
            groups[{walker->element, routing::none, Plight::RefugeTooSmall}].push_back(
                walker->start);
        }
    }
}

/// Where people of one profile can get to.
struct Range {
    Range(const routing::NavMesh& mesh, const Site& site, const routing::Profile& profile)
        : parts(mesh, site, profile) {
        for (const RefugeArea& refuge : site.refuges) {
            for (const Vec2 spot :
                 profile.steps == routing::Profile::Steps::Cannot
                     ? spotsIn(refuge, std::max(body::radius, profile.radius), site)
                     : Points{}) {
                withRefuges.insert(parts.at(spot));
            }
        }
    }

    /// `exit` may be `none`, for any.
    [[nodiscard]] bool leadsOut(std::uint32_t region, std::uint32_t exit) const {
        const std::vector<std::uint32_t>& exits = parts.exitsOf(parts.of(region));
        return exit != routing::none ? std::ranges::binary_search(exits, exit) : !exits.empty();
    }

    [[nodiscard]] bool leadsToSafety(std::uint32_t region) const {
        return leadsOut(region, routing::none) || withRefuges.contains(parts.of(region));
    }

    routing::Connectivity parts;
    std::set<std::uint32_t> withRefuges;
};

} // namespace

std::vector<Problem> findTrapped(Population& population, const Scenario& scenario, const Site& site,
                                 const routing::NavMesh& mesh) {
    const std::vector<std::uint32_t> remoteness = site.remoteness();
    std::map<routing::Profile, Range> ranges;
    const auto rangeOf = [&](const routing::Profile& profile) -> const Range& {
        return ranges.try_emplace(profile, mesh, site, profile).first->second;
    };
    // A family goes where its wheelchair can, but some of it may sit where that cannot come.
    const auto hasAWay = [&](const InitialState& initial) {
        return rangeOf(initial.profile).leadsToSafety(mesh.regionAt(initial.position));
    };
    for (std::size_t person = 0; person < population.walkers.size(); ++person) {
        InitialState& initial = population.initialStates[person];
        if (initial.profile.radius > 0 &&
            population.walkers[person].radius <= body::largestNimbleRadius && !hasAWay(initial)) {
            initial.profile.radius = 0;
        }
    }
    Groups groups;
    std::vector<const Walker*> needRefuges;
    for (std::size_t person = 0; person < population.walkers.size(); ++person) {
        Walker& walker = population.walkers[person];
        const auto& [position, surface, profile, exit, entrance] = population.initialStates[person];
        const std::uint32_t region = mesh.regionAt(position);
        const Range& adult = rangeOf({});
        const Range& own = rangeOf(profile);
        const bool isExitLocked =
            exit == routing::none &&
            !scenario.elements[walker.element].as<Occupants>()->exit.isEmpty();
        const bool adultGetsOut = !isExitLocked && adult.leadsOut(region, exit);
        const bool getsOut = own.leadsOut(region, routing::none);
        const bool needsRefuge = !getsOut && own.leadsToSafety(region);
        walker.trapped = isExitLocked || (getsOut ? !adultGetsOut : !needsRefuge);
        if (needsRefuge) {
            needRefuges.push_back(&walker);
        }
        const std::uint32_t part = adult.parts.of(region);
        if (walker.trapped) {
            const bool isCutOff = site.surfaces.size() > 1 && remoteness[surface] == Site::cutOff;
            const bool needsNoSteps = profile.steps == routing::Profile::Steps::Cannot;
            const Plight plight = adultGetsOut
                                      ? (needsNoSteps ? Plight::NeedsStepFreeWay : Plight::TooWide)
                                  : adult.leadsOut(region, routing::none) ? Plight::ExitOutOfReach
                                  : isCutOff                              ? Plight::LevelCutOff
                                                                          : Plight::WalledIn;
            groups[{walker.element, isCutOff ? routing::none : part, plight}].push_back(
                walker.start);
        } else if (getsOut && !own.leadsOut(region, exit)) {
            groups[{walker.element, part, Plight::TakesAnotherExit}].push_back(walker.start);
        }
    }
    addThoseWithoutRoom(groups, needRefuges, scenario, site);
    std::vector<Problem> problems;
    const QStringList names = elementNames(scenario);
    for (const auto& [group, spots] : scenario.hasBystanders() ? Groups{} : groups) {
        const auto [element, part, plight] = group;
        problems.push_back({plight == Plight::TakesAnotherExit || plight == Plight::RefugeTooSmall
                                ? Problem::Severity::Warning
                                : Problem::Severity::Error,
                            codeOf(plight),
                            describe(plight, static_cast<int>(spots.size()), names[element],
                                     scenario.elements[element], scenario.settings),
                            element, mostCentral(spots) + site.origin});
    }
    return problems;
}

} // namespace muster
