#include "core/deck/deck_checks.h"

#include "core/deck/deck_model.h"
#include "core/deck/hazards.h"
#include "core/geometry/polygon.h"
#include "core/model/deck/checks/drill_checks.h"
#include "core/model/deck/deck_fitting.h"
#include "core/model/names.h"
#include "core/text.h"

namespace muster::deck {

namespace {

using enum Problem::Severity;

class DeckChecks {
public:
    explicit DeckChecks(const Scenario& scenario)
        : scenario_(scenario), names_(elementNames(scenario)), layout_(Layout::of(scenario)),
          walkways_(layout_) {}

    std::vector<Problem> run() {
        for (const std::uint32_t index : scenario_.indicesOf<DeckPart>()) {
            checkPlace(index);
        }
        for (const Machine& machine : layout_.machines) {
            if (machine.isWindlass()) {
                checkWindlass(machine);
            } else {
                checkWinch(machine);
            }
            checkReach(machine);
        }
        const std::uint32_t ship = scenario_.indicesOf<Ship>().front();
        if (layout_.draught() > layout_.ship.depth) {
            report(Warning, "ship_aground", ship,
                   Text::tr("\"%1\" would be aground: the water is shallower than her draught. The "
                            "simulation ignores this."));
        }
        const Points hull = layout_.hull();
        for (const std::uint32_t quay : scenario_.indicesOf<Quay>()) {
            const Points& outline = scenario_.elements[quay].points;
            if (std::ranges::any_of(hull, std::bind_front(polygonContains, outline)) ||
                std::ranges::any_of(outline, std::bind_front(polygonContains, hull))) {
                report(Blocking, "overlap", quay, Text::tr("\"%1\" overlaps the ship's hull."));
            }
        }
        return std::move(problems_);
    }

private:
    void report(Problem::Severity severity, const char* code, std::uint32_t index,
                const QString& message) {
        problems_.push_back({severity, code, message.arg(names_[index]), index,
                             scenario_.elements[index].points.front()});
    }

    void checkPlace(std::uint32_t index) {
        const Element& element = scenario_.elements[index];
        const auto isAboard = [this](Vec2 point) { return layout_.heightAt(point).has_value(); };
        if (element.is<DeckMachine>() || element.is<CrewMember>() || element.is<Fairlead>() ||
            element.is<Ladder>()) {
            if (!std::ranges::all_of(element.points, isAboard)) {
                report(Blocking, "not_on_deck", index, Text::tr("\"%1\" is not on deck."));
            } else if (element.is<Ladder>() &&
                       layout_.heightAt(element.ends().a) == layout_.heightAt(element.ends().b)) {
                report(Warning, "ladder_flat", index,
                       Text::tr("Both ends of \"%1\" are at the same height."));
            } else if (element.is<CrewMember>() &&
                       !walkways_.cellNear(element.points.front(), 0.6)) {
                report(Error, "no_room_to_stand", index,
                       Text::tr("\"%1\" stands inside something, and cannot move."));
            }
        } else if (element.is<Bollard>() && !isAboard(element.points.front()) &&
                   layout_.quayAt(element.points.front()) == nullptr) {
            report(Warning, "bollard_in_water", index, Text::tr("\"%1\" stands in the water."));
        }
    }

    void checkWindlass(const Machine& machine) {
        const Windlass& windlass = *machine.drawn.as<Windlass>();
        if (machine.drawn.ends().length() < Windlass::shortest - 1e-6) {
            report(Blocking, "windlass_too_short", machine.element,
                   Text::tr("\"%1\" needs 4 m from its gypsy to its hawse pipe."));
        }
        if (windlass.shacklesOut > windlass.shackles) {
            report(Blocking, "chain_too_short", machine.element,
                   Text::tr("\"%1\" has more chain out than its total length."));
        }
    }

    void checkWinch(const Machine& machine) {
        const Winch& winch = *machine.drawn.as<Winch>();
        const Element* fairlead = scenario_.elementNamed(winch.fairlead);
        if (winch.fairlead.isEmpty() ? !scenario_.has<Fairlead>()
                                     : fairlead == nullptr || !fairlead->is<Fairlead>()) {
            report(Blocking, "no_fairlead", machine.element,
                   Text::tr("\"%1\" has no fairlead to lead its line through."));
        }
        if (!winch.bollard.isEmpty() && !machine.bollard) {
            report(Blocking, "no_bollard", machine.element,
                   Text::tr("\"%1\" names a bollard that is not on a quay."));
        } else if (layout_.bollards.empty() && (winch.madeFast || !layout_.quays.empty())) {
            report(winch.madeFast ? Blocking : Warning, "no_bollard", machine.element,
                   Text::tr("There is no bollard on a quay for the line of \"%1\"."));
        }
    }

    void checkReach(const Machine& machine) {
        QStringList beyond;
        for (std::size_t handle = 0; handle < machine.fittings.size() && !layout_.crew.empty();
             ++handle) {
            if (std::ranges::all_of(layout_.crew, [&](const Hand& hand) {
                    return !walkways_.endsOf(hand.start, machine.fittings[handle].stand);
                })) {
                beyond << labelOf(static_cast<Handle>(handle));
            }
        }
        if (!beyond.isEmpty()) {
            problems_.push_back({Error, "controls_unreachable",
                                 Text::tr("Nobody can get to these controls of \"%1\": %2.")
                                     .arg(machine.name, beyond.join(", ")),
                                 machine.element, machine.drum().flat()});
        }
    }

    const Scenario& scenario_;
    QStringList names_;
    Layout layout_;
    Walkways walkways_;
    std::vector<Problem> problems_;
};

} // namespace

bool hasSoundShip(const Scenario& scenario) {
    Box decks;
    for (const Element& element : scenario.elements) {
        decks.include(element.is<Ship>() || element.is<Platform>() ? element.bounds() : Box{});
    }
    return scenario.has<Ship>() &&
           (decks.size().x + 1) * (decks.size().y + 1) <= limits::deckArea &&
           scenario.indicesOf<DeckPart>().size() <= limits::deckParts &&
           scenario.indicesOf<DeckMachine>().size() <= limits::deckMachines &&
           scenario.bounds().longerSide() <= limits::extent;
}

std::vector<Problem> checkDeck(const Scenario& scenario) {
    std::vector<Problem> problems = checkDeckModel(scenario);
    if (!problems.empty()) {
        return problems;
    }
    if (hasSoundShip(scenario)) {
        problems = DeckChecks(scenario).run();
    } else if (scenario.has<Ship>()) {
        problems.push_back(
            {Blocking, "past_limit",
             Text::tr(
                 "The bounding rectangle of the ship's decks is larger than the limit of %1 m².")
                 .arg(limits::deckArea)});
    } else if (const auto parts = scenario.indicesOf<DeckPart>(); !parts.empty()) {
        problems.push_back({Warning, "no_ship",
                            Text::tr("Deck gear and crew do nothing without a ship. Draw the "
                                     "ship's mooring deck around them."),
                            parts.front(), scenario.elements[parts.front()].points.front()});
    }
    for (const std::uint32_t index : scenario.indicesOf<DangerZone>()) {
        const DangerZone& zone = *scenario.elements[index].as<DangerZone>();
        const auto isItsCause = [&zone](const Element& each) { return dependsOn(zone, each); };
        if (zone.isOfMachine()
                ? std::ranges::none_of(scenario.elements, isItsCause)
                : zone.cause == DangerZone::Cause::Vehicle && !scenario.hasTraffic()) {
            problems.push_back(
                {Warning, "zone_never_active",
                 Text::tr(
                     "\"%1\" is never active: the hazard that activates it is not on the plan.")
                     .arg(elementNames(scenario)[index]),
                 index, scenario.elements[index].bounds().centre()});
        }
    }
    return problems;
}

} // namespace muster::deck
