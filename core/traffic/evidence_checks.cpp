#include "core/traffic/evidence_checks.h"

#include "core/model/kinds/barrier.h"
#include "core/model/kinds/person.h"
#include "core/model/names.h"
#include "core/model/vehicle_spec.h"
#include "core/text.h"

#include <set>

namespace muster {
namespace {

class EvidenceChecks {
public:
    EvidenceChecks(const Scenario& scenario, const Scenery& scenery)
        : scenario_(scenario), scenery_(scenery), names_(elementNames(scenario)) {
        for (qsizetype index = 0; index < names_.size(); ++index) {
            byName_.insert(names_[index], &scenario.elements[static_cast<std::size_t>(index)]);
        }
    }

    std::optional<QString> objectionTo(std::uint32_t index) {
        const Element& evidence = scenario_.elements[index];
        const Element* subject = byName_.value(subjectOf(evidence));
        const Vehicle* vehicle = subject != nullptr ? subject->as<Vehicle>() : nullptr;
        const bool isRepeat =
            !evidence.is<RoadMark>() && !seen_.emplace(evidence.details.index(), subject).second;
        const QString& name = names_[index];
        if (evidence.is<PersonRest>()) {
            const bool isHuman = vehicle != nullptr ? isTwoWheeler(vehicle->vehicleClass)
                                                    : subject != nullptr && subject->is<Person>();
            return !isHuman || isRepeat
                       ? Text::tr("\"%1\" names no person, bicycle or motorcycle, or names one "
                                  "that already has a rest position.")
                             .arg(name)
                       : objectionToPlace(name, {evidence.points.front(), {1, 0}, {}});
        }
        if (evidence.is<RestPosition>()) {
            return vehicle == nullptr || isRepeat
                       ? Text::tr(
                             "\"%1\" names no vehicle, or one that has a rest position already.")
                             .arg(name)
                       : objectionToRest(index, *vehicle);
        }
        if (vehicle == nullptr || isRepeat) {
            return isRepeat && vehicle != nullptr
                       ? Text::tr("\"%1\" names a vehicle that has recorder data already.")
                             .arg(name)
                       : Text::tr("\"%1\" names no vehicle.").arg(name);
        }
        if (const auto* data = evidence.as<RecorderData>()) {
            return data->speed || data->deltaV
                       ? std::nullopt
                       : std::optional(
                             Text::tr("\"%1\" has neither a speed nor a delta-V.").arg(name));
        }
        return evidence.as<RoadMark>()->type == RoadMark::Type::Braking
                   ? objectionToBraking(name, evidence, *subject)
                   : std::nullopt;
    }

private:
    static std::optional<QString> objectionToBraking(const QString& name, const Element& mark,
                                                     const Element& subject) {
        const Vehicle& vehicle = *subject.as<Vehicle>();
        const Vec2 forward = unitAt(vehicle.heading);
        if (dot(mark.points.back() - mark.points.front(), forward) < 0) {
            return Text::tr("\"%1\" runs against the heading of its vehicle. Draw it from where "
                            "the braking began.")
                .arg(name);
        }
        // It may have swerved before the place where it is drawn, but it goes straight on from
        // there.
        constexpr double slack = 3, swerveBehind = 0.5, driftAhead = 0.1;
        const Vec2 end = turnedBack(mark.points.back() - subject.points.front(), forward);
        if (!vehicle.hasDriver() && vehicle.controls.empty() &&
            std::abs(end.y) > slack + (end.x < 0 ? -swerveBehind : driftAhead) * end.x) {
            return Text::tr("\"%1\" ends far to the side of its vehicle's course.").arg(name);
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<QString> objectionToPlace(const QString& name,
                                                          const OrientedBox& core) const {
        if (!scenery_.obstructs(core)) {
            return std::nullopt;
        }
        const std::uint32_t solid = scenery_.elementAt(core.centre);
        const auto* barrier = scenario_.elements[solid].as<Barrier>();
        return barrier != nullptr && barrier->yields()
                   ? std::nullopt
                   : std::optional(
                         Text::tr(
                             "\"%1\" lies in \"%2\", deeper than any crush or tolerance explains.")
                             .arg(name, names_[solid]));
    }

    std::optional<QString> objectionToRest(std::uint32_t index, const Vehicle& vehicle) {
        // What no crush takes away.
        constexpr double coreShare = 0.2;
        const Element& evidence = scenario_.elements[index];
        const RestPosition& rest = *evidence.as<RestPosition>();
        const QString& name = names_[index];
        const VehicleSpec spec = VehicleSpec::of(vehicle);
        const bool isSide = !rest.crushProfile.empty() &&
                            (rest.crushFace == Face::Left || rest.crushFace == Face::Right);
        const double deepest = rest.crushProfile.empty()
                                   ? rest.crush.value_or(0)
                                   : std::ranges::max(rest.crushProfile).front();
        if (const double most = 0.6 * (isSide ? spec.width : spec.length); deepest > most) {
            return Text::tr(
                       "The crush of \"%1\" is deeper than its vehicle can take, which is %2 m.")
                .arg(name, plainNumber(rounded(most, 2)));
        }
        if (!rest.crushProfile.empty() && (rest.crushProfile.size() < 2 || !rest.crushWidth)) {
            return Text::tr("The crush profile of \"%1\" needs a width, and at least two depths.")
                .arg(name);
        }
        if (const double most = isSide ? vehicle.footprint({{}}).half.x * 2 : spec.width;
            !rest.crushProfile.empty() && rest.crushWidth > 1.1 * most) {
            return Text::tr("The crush profile of \"%1\" is wider than that face of its vehicle, "
                            "which is %2 m.")
                .arg(name, plainNumber(rounded(most, 2)));
        }
        const OrientedBox core{evidence.points.front(), unitAt(rest.heading),
                               Vec2{spec.length, spec.width} * (coreShare / 2)};
        if (!rest.isAtRest || spec.isTwoWheeler() || rest.tolerance > spec.width) {
            return std::nullopt;
        }
        for (const auto& [other, theirs] : cores_) {
            if (separation(core, theirs) < 0) {
                return Text::tr("\"%1\" and \"%2\" put two vehicles on the same spot.")
                    .arg(names_[other], name);
            }
        }
        cores_.emplace_back(index, core);
        return objectionToPlace(name, core);
    }

    const Scenario& scenario_;
    const Scenery& scenery_;
    QStringList names_;
    QHash<QString, const Element*> byName_;
    std::set<std::pair<std::size_t, const Element*>> seen_;
    std::vector<std::pair<std::uint32_t, OrientedBox>> cores_;
};

} // namespace

std::vector<std::pair<std::uint32_t, QString>> objectionsToEvidence(const Scenario& scenario,
                                                                    const Scenery& scenery) {
    std::vector<std::pair<std::uint32_t, QString>> objections;
    if (!hasEvidence(scenario)) {
        return objections;
    }
    EvidenceChecks checks(scenario, scenery);
    for (std::uint32_t index = 0; index < scenario.elements.size(); ++index) {
        if (const auto objection =
                isEvidence(scenario.elements[index]) ? checks.objectionTo(index) : std::nullopt) {
            objections.emplace_back(index, *objection);
        }
    }
    return objections;
}

} // namespace muster
