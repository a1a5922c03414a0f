#pragma once

#include "core/model/acts.h"
#include "core/model/deck/order_act.h"
#include "core/model/element.h"

namespace muster {

using Act = std::variant<acts::Block, acts::Open, acts::AddSmoke, acts::TurnSign, acts::Brake,
                         acts::Swerve, acts::Order>;

/// Something that is done to a run at one moment. Until then, the run knows nothing of it.
struct Intervention {
    double time = 0;
    Act act{};

    template <class Actual>
    [[nodiscard]] const Actual* as() const {
        return std::get_if<Actual>(&act);
    }
    template <class Actual>
    [[nodiscard]] Actual* as() {
        return std::get_if<Actual>(&act);
    }
    template <class Actual>
    [[nodiscard]] bool is() const {
        return std::holds_alternative<Actual>(act);
    }

    [[nodiscard]] bool isForDriver() const { return is<acts::Brake>() || is<acts::Swerve>(); }
    [[nodiscard]] bool isForOpening() const { return is<acts::Block>() || is<acts::Open>(); }
    /// The id of what it is done to. It is empty if the act has none.
    [[nodiscard]] QString target() const;
    /// False for a field of its act that the others leave without meaning.
    [[nodiscard]] bool takes(std::string_view key) const;
    /// Of `AddSmoke`.
    [[nodiscard]] Element smoke() const;
    /// To the door, the exit or the sign that is its target.
    void applyTo(Element& element) const;
    /// Such as "east is blocked", without its time.
    [[nodiscard]] QString describe() const;
    /// Why it cannot be done in this scenario, if it cannot.
    [[nodiscard]] std::optional<QString> objection(const Scenario& scenario) const;

    bool operator==(const Intervention&) const = default;
};

/// An act with all its fields: the time, and then its own.
struct ActKind : ActInfo {
    Intervention blank;
    std::vector<Field<Intervention>> fields;
};

/// In the order of `Act`.
const std::vector<ActKind>& allActs();
const ActKind& actOf(const Intervention& intervention);

/// As those that have come by that time leave it.
Element elementAt(double time, Element element, std::span<const Intervention> interventions);
/// Those of one time keep their order.
std::vector<Intervention> inOrderOfTime(std::vector<Intervention> interventions);

} // namespace muster
