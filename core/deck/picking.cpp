#include "core/deck/picking.h"

#include "core/geometry/polygon.h"

namespace muster::deck {

namespace {

/// All that its grip passes through, with some room to miss by.
Prism roomOf(const Fitting& fitting) {
    constexpr double room = 0.14;
    Box flat{fitting.pivot.flat(), fitting.pivot.flat()};
    double low = fitting.pivot.z, high = low;
    for (int eighth = 0; eighth <= 8; ++eighth) {
        const Vec3 grip =
            fitting.gripAt(eighth / 8.0 * std::min(1.0, 2 * std::numbers::pi / fitting.sweep));
        flat.include(fitting.pivot.flat() +
                     turnedBack((grip - fitting.pivot).flat(), fitting.facing));
        low = std::min(low, grip.z);
        high = std::max(high, grip.z);
    }
    return {OrientedBox{fitting.pivot.flat() +
                            turned(flat.centre() - fitting.pivot.flat(), fitting.facing),
                        fitting.facing, flat.size() / 2}
                .grown(room)
                .polygon(),
            low - room, high + room};
}

/// The rooms of neighbours overlap, as seen from afar.
Handle handleNearest(const Ray& ray, const Machine& machine) {
    const auto miss = [&ray](const Fitting& fitting) {
        const auto from = [&ray](Vec3 point) { return length(cross(point - ray.from, ray.along)); };
        return !roomOf(fitting).metBy(ray)
                   ? Box::far
                   : std::min({from(fitting.pivot), from(fitting.gripAt(0)),
                               from(fitting.gripAt(0.5)), from(fitting.gripAt(1))});
    };
    return static_cast<Handle>(std::ranges::min_element(machine.fittings, {}, miss) -
                               machine.fittings.begin());
}

} // namespace

Picker::Picker(const Layout& layout) : layout_(layout), ashore_(layout.quays) {
    std::vector<Prism> prisms;
    const auto add = [&](const std::vector<Prism>& some, Pick meaning) {
        std::ranges::copy(some, std::back_inserter(prisms));
        meanings_.resize(prisms.size(), meaning);
    };
    add(layout.decks, {Pick::What::Deck});
    add(layout.solids, {Pick::What::Solid});
    for (std::size_t index = 0; index < layout.machines.size(); ++index) {
        const Machine& machine = layout.machines[index];
        add(Layout::solidsOf(machine), {Pick::What::Machine, {}, index});
        for (std::size_t handle = 0; handle < machine.fittings.size(); ++handle) {
            add({roomOf(machine.fittings[handle])},
                {Pick::What::Control, {}, index, static_cast<Handle>(handle)});
        }
    }
    aboard_ = RayGrid(std::move(prisms));
}

std::optional<Pick> Picker::pick(const Ray& ray, const State& state) const {
    std::optional<Pick> found;
    double nearest = Box::far;
    if (const std::optional<RayGrid::Hit> hit = aboard_.cast(ray)) {
        found = meanings_[hit->prism];
        found->place = ray.from + ray.along * (nearest = hit->distance);
    }
    if (found && found->what == Pick::What::Control) {
        found->handle = handleNearest(ray, layout_.machines[found->index]);
    }
    const Ray ashore{state.ashore(layout_, ray.from), turned(ray.along, state.axis())};
    if (const std::optional<RayGrid::Hit> hit = ashore_.cast(ashore);
        hit && hit->distance < nearest) {
        found = {Pick::What::Quay, ashore.from + ashore.along * (nearest = hit->distance)};
    }
    // Whoever works a control stands in front of it, and must not take its clicks.
    for (std::size_t member = 0;
         member < state.crew.size() && !(found && found->what == Pick::What::Control); ++member) {
        const Vec3 feet = state.crew[member].position;
        if (const std::optional<double> met =
                Prism{polygonAround(feet.flat(), 0.28), feet.z, feet.z + 1.8}.metBy(ray);
            met && *met < nearest) {
            found = {Pick::What::Member, ray.from + ray.along * (nearest = *met), member};
        }
    }
    return found;
}

} // namespace muster::deck
