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
            report(Warning, ship,
                   Text::tr("\"%1\" would be aground: the water is shallower than her draught. The "
                            "run takes no notice of that."));
        }
        const Points hull = layout_.hull();
        for (const std::uint32_t quay : scenario_.indicesOf<Quay>()) {
            const Points& outline = scenario_.elements[quay].points;
            if (std::ranges::any_of(hull, std::bind_front(polygonContains, outline)) ||
                std::ranges::any_of(outline, std::bind_front(polygonContains, hull))) {
                report(Blocking, quay, Text::tr("\"%1\" overlaps the ship's hull."));
            }
        }
        return std::move(problems_);
    }

private:
    void report(Problem::Severity severity, std::uint32_t index, const QString& message) {
        problems_.push_back({severity, message.arg(names_[index]), index,
                             scenario_.elements[index].points.front()});
    }

    void checkPlace(std::uint32_t index) {
        const Element& element = scenario_.elements[index];
        const auto isAboard = [this](Vec2 point) { return layout_.heightAt(point).has_value(); };
        if (element.is<DeckMachine>() || element.is<CrewMember>() || element.is<Fairlead>() ||
            element.is<Ladder>()) {
            if (!std::ranges::all_of(element.points, isAboard)) {
                report(Blocking, index, Text::tr("\"%1\" is not on deck."));
            } else if (element.is<Ladder>() &&
                       layout_.heightAt(element.ends().a) == layout_.heightAt(element.ends().b)) {
                report(Warning, index, Text::tr("\"%1\" has both its ends at one height."));
            } else if (element.is<CrewMember>() &&
                       !walkways_.cellNear(element.points.front(), 0.6)) {
                report(Error, index, Text::tr("\"%1\" stands inside something, and cannot move."));
            }
        } else if (element.is<Bollard>() && !isAboard(element.points.front()) &&
                   layout_.quayAt(element.points.front()) == nullptr) {
            report(Warning, index, Text::tr("\"%1\" stands in the water."));
        }
    }

    void checkWindlass(const Machine& machine) {
        const Windlass& windlass = *machine.drawn.as<Windlass>();
        if (machine.drawn.ends().length() < Windlass::shortest - 1e-6) {
            report(Blocking, machine.element,
                   Text::tr("\"%1\" needs 4 m from its gypsy to its hawse pipe."));
        }
        if (windlass.shacklesOut > windlass.shackles) {
            report(Blocking, machine.element, Text::tr("\"%1\" has more chain out than it has."));
        }
    }

    void checkWinch(const Machine& machine) {
        const Winch& winch = *machine.drawn.as<Winch>();
        const Element* fairlead = scenario_.elementNamed(winch.fairlead);
        if (winch.fairlead.isEmpty() ? !scenario_.has<Fairlead>()
                                     : fairlead == nullptr || !fairlead->is<Fairlead>()) {
            report(Blocking, machine.element,
                   Text::tr("\"%1\" has no fairlead to lead its line through."));
        }
        if (!winch.bollard.isEmpty() && !machine.bollard) {
            report(Blocking, machine.element,
                   Text::tr("\"%1\" names a bollard that is not on a quay."));
        } else if (layout_.bollards.empty() && (winch.madeFast || !layout_.quays.empty())) {
            report(winch.madeFast ? Blocking : Warning, machine.element,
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
            problems_.push_back({Error,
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
            {Blocking, Text::tr("The box round the ship's decks is larger than the limit of %1 m².")
                           .arg(limits::deckArea)});
    } else if (const auto parts = scenario.indicesOf<DeckPart>(); !parts.empty()) {
        problems.push_back(
            {Warning,
             Text::tr(
                 "Deck gear and crew do nothing without a ship. Draw her mooring deck round them."),
             parts.front(), scenario.elements[parts.front()].points.front()});
    }
    for (const std::uint32_t index : scenario.indicesOf<DangerZone>()) {
        const DangerZone& zone = *scenario.elements[index].as<DangerZone>();
        const auto isItsCause = [&zone](const Element& each) { return dependsOn(zone, each); };
        if (zone.isOfMachine()
                ? std::ranges::none_of(scenario.elements, isItsCause)
                : zone.cause == DangerZone::Cause::Vehicle && !scenario.hasTraffic()) {
            problems.push_back({Warning,
                                Text::tr("\"%1\" is never live: the plan lacks its cause.")
                                    .arg(elementNames(scenario)[index]),
                                index, scenario.elements[index].bounds().centre()});
        }
    }
    return problems;
}

} // namespace muster::deck
