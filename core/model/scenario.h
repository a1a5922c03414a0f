#pragma once

#include "core/model/element.h"
#include "core/model/settings.h"

namespace muster {

struct Scenario {
    Settings settings{};
    std::vector<Element> elements{};

    /// Without labels and backdrops.
    [[nodiscard]] Box bounds() const;
    /// With those, and with all that a rod can sweep.
    [[nodiscard]] Box drawnBounds() const;
    /// Whether it gives the same run, with all that takes part at the same indices.
    [[nodiscard]] bool runsLike(const Scenario& other) const {
        return runsLike(other.settings, other.elements);
    }
    [[nodiscard]] bool runsLike(const Settings& otherSettings,
                                const std::vector<Element>& otherElements) const;
    [[nodiscard]] bool hasUnfamiliarOccupants() const;
    /// There is an evacuation, and nobody in it has a pre-movement time or comes in later.
    [[nodiscard]] bool everyoneStartsAtOnce() const;
    [[nodiscard]] std::int64_t headcount() const;
    /// The indices of the elements of a kind.
    template <class Part>
    [[nodiscard]] std::vector<std::uint32_t> indicesOf() const {
        std::vector<std::uint32_t> found;
        for (std::uint32_t index = 0; index < elements.size(); ++index) {
            if (elements[index].is<Part>()) {
                found.push_back(index);
            }
        }
        return found;
    }
    template <class Part>
    [[nodiscard]] bool has() const {
        return std::ranges::any_of(elements, &Element::is<Part>);
    }
    [[nodiscard]] bool has(Trait trait) const;
    /// The one that has that id, or null.
    [[nodiscard]] const Element* elementNamed(const QString& id) const;
    [[nodiscard]] bool hasTraffic() const;
    /// For each vehicle of a run, the index of its element: first those that are drawn, and then
    /// those of each traffic source.
    [[nodiscard]] std::vector<std::uint32_t> vehicleElements() const;
    /// Its index among those: by its id, or by that of its source, a full stop and its number.
    [[nodiscard]] std::optional<std::uint32_t> vehicleNamed(const QString& name) const;
    [[nodiscard]] std::size_t vehiclesFromSources() const;
    /// People among other things that move, with no exit: nobody is meant to leave.
    [[nodiscard]] bool hasBystanders() const;
    /// False for bystanders, and for things that move with nobody about.
    [[nodiscard]] bool isEvacuation() const;

    /// A round point in its middle. Runs work relative to it, so that map coordinates lose nothing.
    [[nodiscard]] Vec2 localOrigin() const;
    /// Rounded, so that a plan has the same local coordinates wherever on the map it lies.
    [[nodiscard]] Scenario relativeTo(Vec2 origin) const;

    bool operator==(const Scenario&) const = default;
};

} // namespace muster
