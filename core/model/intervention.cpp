#include "core/model/intervention.h"

#include "core/text.h"

namespace muster {

bool Intervention::takes(std::string_view key) const {
    using enum Act;
    const bool isOfSmoke =
        key == "points" || key == "level" || key == "extinction" || key == "build_up";
    return isOfSmoke                       ? act == AddSmoke
           : key == "target"               ? act != AddSmoke && (act != Order || needsMachine(job))
           : key == "crew" || key == "job" ? act == Order
           : key == "spot"                 ? act == Order && (job == Job::Walk || job == Job::Throw)
           : key == "heading"              ? act == Turn
           : key == "brake"                ? act == Brake
           : key == "aside"                ? act == Swerve
                                           : key != "for" || isForDriver();
}

Element Intervention::smoke() const {
    return {Smoke{{{time, 0}, {time + buildUp, extinction}}}, points, {}, level};
}

void Intervention::applyTo(Element& element) const {
    if (auto* opening = element.as<Opening>(); opening != nullptr && isForOpening()) {
        // What was planned for it later no longer happens.
        std::erase_if(opening->events, [this](const std::vector<double>& event) {
            return event[Opening::Time] > time;
        });
        opening->events.push_back({time, act == Act::Block ? 1.0 : 0.0});
    } else if (auto* sign = element.as<Sign>(); sign != nullptr && act == Act::Turn) {
        sign->heading = heading;
    }
}

QString Intervention::describe() const {
    switch (act) {
    case Act::Block:
        return Text::tr("%1 is blocked").arg(target);
    case Act::Open:
        return Text::tr("%1 opens").arg(target);
    case Act::AddSmoke:
        return Text::tr("smoke starts");
    case Act::Turn:
        return Text::tr("%1 is turned").arg(target);
    case Act::Brake:
        return Text::tr("%1 brakes").arg(target);
    case Act::Order:
        return needsMachine(job) ? Text::tr("%1 is ordered: %2, %3").arg(crew, labelOf(job), target)
                                 : Text::tr("%1 is ordered: %2").arg(crew, labelOf(job));
    case Act::Swerve:
        break;
    }
    return (aside < 0 ? Text::tr("%1 swerves right") : Text::tr("%1 swerves left")).arg(target);
}

Element elementAt(double time, Element element, std::span<const Intervention> interventions) {
    std::vector<Intervention> own;
    std::ranges::copy_if(interventions, std::back_inserter(own), [&](const Intervention& each) {
        return each.time <= time + 1e-6 && each.target == element.id;
    });
    for (const Intervention& each : inOrderOfTime(std::move(own))) {
        each.applyTo(element);
    }
    return element;
}

std::vector<Intervention> inOrderOfTime(std::vector<Intervention> interventions) {
    std::ranges::stable_sort(interventions, {}, &Intervention::time);
    return interventions;
}

} // namespace muster
