#include "editor/document/renaming.h"

#include "core/error.h"
#include "core/text.h"

namespace muster::edits {

bool isReferredTo(const Element& element) {
    return !element.id.isEmpty() &&
           (element.is<Exit>() || element.is<Vehicle>() || element.is<DeckPart>());
}

void followRenames(Element& element, const QHash<QString, QString>& renames) {
    if (auto* people = element.as<Occupants>()) {
        people->exit = renames.value(people->exit, people->exit);
        people->entrance = renames.value(people->entrance, people->entrance);
    } else if (auto* rest = element.as<RestPosition>()) {
        rest->vehicle = renames.value(rest->vehicle, rest->vehicle);
    } else if (auto* winch = element.as<Winch>()) {
        winch->fairlead = renames.value(winch->fairlead, winch->fairlead);
        winch->bollard = renames.value(winch->bollard, winch->bollard);
    } else if (auto* zone = element.as<DangerZone>()) {
        zone->source = renames.value(zone->source, zone->source);
    }
}

void followRename(Settings& settings, const Element& before, const QString& name) {
    const auto follow = [&](QString& reference) {
        const bool isOfSource =
            before.is<TrafficSource>() && reference.section('.', 0, -2) == before.id;
        if (!before.id.isEmpty() && (reference == before.id || isOfSource)) {
            if (name.isEmpty()) {
                throw InputError(
                    Text::tr("a branch or the exercise speaks of it, so it needs a name"));
            }
            reference = name + reference.mid(before.id.size());
        }
    };
    const auto followAll = [&follow](std::vector<Intervention>& interventions) {
        for (Intervention& each : interventions) {
            follow(each.target);
            follow(each.crew);
        }
    };
    followAll(settings.interventions);
    for (DrillStep& step :
         settings.drill ? std::span(settings.drill->steps) : std::span<DrillStep>()) {
        follow(step.target);
    }
    for (Branch& branch : settings.branches) {
        followAll(branch.interventions);
    }
    for (Allowance& rule :
         settings.exercise ? std::span(settings.exercise->allowed) : std::span<Allowance>()) {
        follow(rule.id);
    }
}

void rename(const std::vector<Element*>& some, std::span<Element> set, FreshNames& names) {
    QHash<QString, QString> renames;
    for (Element* element : some) {
        const QString fresh = names.next(*element);
        if (isReferredTo(*element)) {
            renames.insert(element->id, fresh);
        }
        element->id = fresh;
    }
    for (Element& element : set) {
        followRenames(element, renames);
    }
}

} // namespace muster::edits
