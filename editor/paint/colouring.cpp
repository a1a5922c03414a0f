#include "editor/paint/colouring.h"

#include "core/model/kinds/exit.h"
#include "core/model/kinds/occupants.h"
#include "core/model/names.h"
#include "core/text.h"
#include "editor/style/numbers.h"
#include "editor/style/theme.h"
#include "editor/style/units.h"
#include "editor/text/wayfinding_text.h"

namespace muster {
namespace {

constexpr double topSpeed = 1.6;
constexpr double topDensity = 4;
/// From blue for ease to dark red for trouble: it needs no telling of red from green.
constexpr std::array<QRgb, 5> ramp{0xff2a6fbb, 0xff67b3dc, 0xfff2cb4e, 0xffec7f2f, 0xffb8202e};
constexpr QRgb noWayOut = 0xff9c1f9c;
constexpr QRgb noExit = 0xff8a93a0;
constexpr QRgb plain = 0xff2f5f9f;
constexpr int shades = 64;

QRgb shadeOfTrouble(double trouble) {
    static const auto table = [] {
        std::array<QRgb, shades> made{};
        for (std::size_t i = 0; i < made.size(); ++i) {
            made[i] = shadeOf(ramp, static_cast<double>(i) / (shades - 1));
        }
        return made;
    }();
    return table[static_cast<std::size_t>(
        std::clamp(static_cast<int>(trouble * shades), 0, shades - 1))];
}

Legend scaleLegend(const QString& title, double top, bool highIsTrouble) {
    Legend legend{title, true, {}};
    for (std::size_t i = 0; i < ramp.size(); ++i) {
        const QString value =
            localNumber(rounded(top * static_cast<double>(i) / (ramp.size() - 1), 2));
        legend.entries.push_back({i + 1 < ramp.size() ? value : value + '+',
                                  ramp[highIsTrouble ? i : ramp.size() - 1 - i]});
    }
    return legend;
}

struct Guidance {
    const char* label;
    QRgb colour;
    std::vector<Reason> reasons;
};

const std::vector<Guidance>& kindsOfGuidance() {
    using enum Reason;
    static const std::vector<Guidance> kinds{
        {QT_TRANSLATE_NOOP("Text", "knows the way"), 0xff2a6fbb, {QuickestWay, ToRefuge, InRefuge}},
        {QT_TRANSLATE_NOOP("Text", "has changed route"),
         0xff67b3dc,
         {DoorsChanged, AvoidsSmoke, ShorterQueue}},
        {QT_TRANSLATE_NOOP("Text", "sees an exit or stair"), 0xff0a5c3a, {SawExit, SawStair}},
        {QT_TRANSLATE_NOOP("Text", "follows a sign"), 0xff2fc48d, {FollowsSign}},
        {QT_TRANSLATE_NOOP("Text", "follows others"), 0xffe3b92e, {FollowsOthers, WithFamily}},
        {QT_TRANSLATE_NOOP("Text", "returns to entrance"), 0xff8a93a0, {Entrance}},
        {QT_TRANSLATE_NOOP("Text", "searches"), 0xffd94f1e, {Explores, TurnsBack}},
        {QT_TRANSLATE_NOOP("Text", "no way out"), noWayOut, {NoWayOut, RefugeFull}}};
    return kinds;
}

/// In the order in which the scenario's elements first have them.
QStringList typesOf(const Scenario& scenario) {
    QStringList named;
    QStringList types;
    for (const Element& element : scenario.elements) {
        if (element.headcount() > 0 && !named.contains(element.as<Occupants>()->type)) {
            named.push_back(element.as<Occupants>()->type);
            for (const TypeShare& member : membersOf(named.back(), scenario.settings.types)) {
                types.push_back(member.type.id);
            }
        }
    }
    types.removeDuplicates();
    return types;
}

Legend listLegend(const QString& title, const QStringList& labels) {
    constexpr qsizetype mostEntries = 12;
    Legend legend{title, false, {}};
    for (const QString& label : labels.mid(0, mostEntries)) {
        legend.entries.push_back({label, exitColour(legend.entries.size())});
    }
    if (labels.size() > mostEntries) {
        legend.entries.push_back({Text::tr("and more"), Qt::transparent});
    }
    return legend;
}

} // namespace

QRgb shadeOf(std::span<const QRgb> colours, double share) {
    const double place = share * static_cast<double>(colours.size() - 1);
    const std::size_t low = std::min(static_cast<std::size_t>(place), colours.size() - 2);
    const auto mix = [&](int (*channel)(QRgb)) {
        return qRound(std::lerp(channel(colours[low]), channel(colours[low + 1]),
                                place - static_cast<double>(low)));
    };
    return qRgb(mix(qRed), mix(qGreen), mix(qBlue));
}

std::vector<std::uint32_t> exitsOf(const Scenario& scenario) {
    std::vector<std::uint32_t> exits;
    for (std::uint32_t element = 0; element < scenario.elements.size(); ++element) {
        if (scenario.elements[element].is<Exit>()) {
            exits.push_back(element);
        }
    }
    return exits;
}

std::vector<PersonMark> markPeople(const std::vector<PersonState>& people, ColourBy by, double time,
                                   const Recording& recording, const Tally& tally) {
    const std::vector<std::uint32_t> exits = exitsOf(recording.scenario());
    const std::vector<Walker>& walkers = walkersOf(recording);
    const QStringList types = by == ColourBy::Type ? typesOf(recording.scenario()) : QStringList();
    const auto colourOf = [&](const PersonState& person) {
        if (by == ColourBy::Plain) {
            return plain;
        }
        if (by == ColourBy::Type) {
            return exitColour(static_cast<std::size_t>(types.indexOf(walkers[person.person].type)))
                .rgb();
        }
        if (by == ColourBy::Wayfinding) {
            const Reason reason = purposeAt(time, person.person, recording, tally).reason;
            return std::ranges::find_if(kindsOfGuidance(),
                                        [reason](const Guidance& kind) {
                                            return std::ranges::count(kind.reasons, reason) > 0;
                                        })
                ->colour;
        }
        if (by != ColourBy::Exit) {
            return shadeOfTrouble(by == ColourBy::Speed ? 1 - person.speed / topSpeed
                                                        : person.density / topDensity);
        }
        const auto escape = tally.escapeOf(person.person);
        const auto exit = escape ? std::optional(escape->exit) : walkers[person.person].plannedExit;
        return exit ? exitColour(static_cast<std::size_t>(std::ranges::lower_bound(exits, *exit) -
                                                          exits.begin()))
                          .rgb()
               : walkers[person.person].trapped ? noWayOut
                                                : noExit;
    };
    std::vector<PersonMark> marks;
    marks.reserve(people.size());
    for (const PersonState& person : people) {
        marks.push_back(PersonMark::of(walkers[person.person], person, colourOf(person)));
    }
    return marks;
}

Legend legendFor(ColourBy by, const Recording& recording) {
    if (by == ColourBy::Speed) {
        return scaleLegend(Text::tr("Speed, %1").arg(ShownUnit::of("m/s").label),
                           topSpeed * ShownUnit::factorOf("m/s"), false);
    }
    if (by == ColourBy::Density) {
        return scaleLegend(Text::tr("Density, people/m²"), topDensity, true);
    }
    if (by == ColourBy::Wayfinding) {
        Legend legend{Text::tr("Wayfinding"), false, {}};
        for (const Guidance& kind : kindsOfGuidance()) {
            legend.entries.push_back({Text::tr(kind.label), kind.colour});
        }
        return legend;
    }
    const Scenario& scenario = recording.scenario();
    QStringList labels;
    if (by == ColourBy::Type) {
        std::ranges::transform(typesOf(scenario), std::back_inserter(labels), typeLabel);
        return listLegend(Text::tr("Type"), labels);
    }
    const QStringList names = elementNames(scenario);
    for (const std::uint32_t exit : exitsOf(scenario)) {
        labels.push_back(names[exit]);
    }
    Legend legend = listLegend(Text::tr("Exit"), labels);
    if (std::ranges::any_of(walkersOf(recording), &Walker::trapped)) {
        legend.entries.push_back({Text::tr("no way out"), noWayOut});
    }
    return legend;
}

} // namespace muster
