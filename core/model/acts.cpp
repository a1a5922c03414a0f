#include "core/model/acts.h"

#include "core/model/kinds/opening.h"
#include "core/model/kinds/sign.h"
#include "core/model/levels.h"
#include "core/text.h"

namespace muster::acts {
namespace {

std::optional<QString> objectionToVehicle(const QString& id, const Scenario& scenario) {
    return scenario.vehicleNamed(id)
               ? std::nullopt
               : std::optional(Text::tr("no vehicle has the id \"%1\"").arg(id));
}

} // namespace

QString Block::describe() const {
    return Text::tr("%1 is blocked").arg(target);
}

std::optional<QString> Block::objection(const Scenario& scenario) const {
    const Element* element = scenario.elementNamed(target);
    return element != nullptr && element->is<Opening>()
               ? std::nullopt
               : std::optional(Text::tr("no exit or door has the id \"%1\"").arg(target));
}

QString Open::describe() const {
    return Text::tr("%1 opens").arg(target);
}

std::optional<QString> Open::objection(const Scenario& scenario) const {
    if (std::optional<QString> missing = Block{target}.objection(scenario)) {
        return missing;
    }
    return scenario.elementNamed(target)->isOpen()
               ? std::nullopt
               : std::optional(Text::tr("\"%1\" never opens, so runs treat it as a wall. Give it a "
                                        "time at which it opens, however late")
                                   .arg(target));
}

QString AddSmoke::describe() {
    return Text::tr("smoke starts");
}

std::optional<QString> AddSmoke::objection(const Scenario& scenario) const {
    Box reach = scenario.bounds();
    reach.include(Box::around(points));
    if (reach.longerSide() > limits::extent) {
        return Text::tr("the smoke would make the plan more than %1 m across").arg(limits::extent);
    }
    return std::ranges::count(levelsOf(scenario), level) == 0
               ? std::optional(Text::tr("there is no level %1").arg(level))
               : std::nullopt;
}

QString TurnSign::describe() const {
    return Text::tr("%1 is turned").arg(target);
}

std::optional<QString> TurnSign::objection(const Scenario& scenario) const {
    const Element* element = scenario.elementNamed(target);
    return element != nullptr && element->is<Sign>()
               ? std::nullopt
               : std::optional(Text::tr("no sign has the id \"%1\"").arg(target));
}

QString Brake::describe() const {
    return Text::tr("%1 brakes").arg(target);
}

std::optional<QString> Brake::objection(const Scenario& scenario) const {
    return objectionToVehicle(target, scenario);
}

QString Swerve::describe() const {
    return (aside < 0 ? Text::tr("%1 swerves right") : Text::tr("%1 swerves left")).arg(target);
}

std::optional<QString> Swerve::objection(const Scenario& scenario) const {
    return objectionToVehicle(target, scenario);
}

} // namespace muster::acts
