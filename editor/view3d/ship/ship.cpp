#include "editor/view3d/ship/ship.h"

#include "core/deck/picking.h"
#include "core/geometry/polygon.h"
#include "editor/view3d/render/shot.h"
#include "editor/view3d/ship/cables.h"
#include "editor/view3d/ship/crew.h"
#include "editor/view3d/ship/decks.h"
#include "editor/view3d/ship/hull.h"
#include "editor/view3d/ship/machines.h"
#include "editor/view3d/ship/shore.h"

namespace muster::view3d {

namespace {

/// From over the main deck, since the controls face aft and inboard. With a quay, from the other
/// side, and with as much of it as a line is thrown to.
void frameDeck(Set& set, const deck::Layout& ship) {
    constexpr double overhead = 2.5;
    const Points& outline = ship.decks.front().outline;
    const Vec2 middle = polygonCentroid(outline);
    set.focus = ship.deckBounds();
    for (const Vec2 corner : outline) {
        set.framed.insert(set.framed.end(), {raised(corner, 0), raised(corner, overhead)});
    }
    for (const deck::Hand& member : ship.crew) {
        set.framed.push_back(member.start);
    }
    double towardsQuay = -1;
    if (!ship.bollards.empty()) {
        const Vec3 nearest = std::ranges::min(
            ship.bollards, {}, [&](Vec3 bollard) { return distance(bollard.flat(), middle); });
        towardsQuay = std::copysign(1.0, cross(ship.forward, nearest.flat() - middle));
        if (distance(nearest.flat(), middle) < 1.5 * ship.ship.beam) {
            set.framed.push_back(nearest);
            set.focus.include(nearest.flat());
        }
    }
    set.focus = set.focus.grown(1);
    set.firstGaze = {ship.ship.heading + 22 * towardsQuay, -36};
}

/// All that stands still aboard.
void addShip(Works& works, const Scenario& scenario, const deck::Layout& layout) {
    for (const deck::Machine& machine : layout.machines) {
        addMachineFrame(works, machine);
    }
    addDecks(works, scenario, layout);
    addHull(works.mesh, layout);
}

/// All that moves as seen from her: gear, cables, crew, and the shore.
void addShipAt(Mesh& mesh, Mesh& veil, const Instant& instant, const Camera& camera) {
    const deck::Layout& layout = *DeckSnapshot::in(instant.overlays).layout;
    const deck::State& state = DeckSnapshot::in(instant.overlays).state;
    for (std::size_t index = 0; index < layout.machines.size(); ++index) {
        addMachineParts(mesh, layout.machines[index], state.machines[index], camera);
        addCable(mesh, layout, state, index, camera);
        addRecoil(veil, layout, state, index);
    }
    addCrew(mesh, veil, instant.overlays, camera);
    addLinesmen(mesh, layout, state, camera);
    const Mesh& shore = instant.set->shore;
    mesh.place(shore, state.aboard(layout, raised(shore.origin(), 0)),
               turnedBack({1, 0}, state.axis()));
}

class ShipSetting : public Setting {
public:
    explicit ShipSetting(std::shared_ptr<const deck::Layout> layout)
        : layout_(std::move(layout)), picker_(*layout_) {}

    void frame(Set& set) const override { frameDeck(set, *layout_); }
    [[nodiscard]] bool models(const Element& element) const override {
        return element.is<DeckPart>();
    }
    void build(Works& works, const Scenario& scenario) const override {
        addShip(works, scenario, *layout_);
    }

    double surround(const Works& works, Set& set) const override {
        constexpr double tallestThing = 12;
        set.sun = SunMap::of(works.mesh, Box::around(layout_->hull()).grown(1), layout_->seaLevel(),
                             tallestThing);
        set.shore = shoreOf(*layout_, works.mesh.origin(), set.horizon);
        set.sea = seaOf(*layout_, works.mesh.origin(), set.horizon);
        return layout_->seaLevel();
    }

    [[nodiscard]] std::optional<double> heightAt(Vec2 place) const override {
        return layout_->heightAt(place);
    }

    void addFigures(Instant& instant) const override {
        const DeckSnapshot& now = DeckSnapshot::in(instant.overlays);
        for (std::uint32_t index = 0; index < now.state.crew.size(); ++index) {
            const deck::CrewState& member = now.state.crew[index];
            instant.people.push_back({.id = Figure::firstOfSetting + index,
                                      .feet = member.position,
                                      .heading = degreesOf(member.facing),
                                      .posture = member.doing == deck::Doing::Down
                                                     ? Figure::Posture::Down
                                                     : Figure::Posture::Upright,
                                      .isShown = false,
                                      .name = now.layout->crew[index].name});
        }
    }

    void addTints(Mesh& veil, const Instant& instant) const override {
        constexpr double lift = 0.025;
        if (const DeckSnapshot& now = DeckSnapshot::in(instant.overlays);
            now.state.hasLoadedLine()) {
            for (const Prism& each : now.layout->decks) {
                veil.sheet(each.outline, each.top + lift, {.colour = 0xffa000, .opacity = 0.5F});
            }
        }
    }

    void addMoving(Shot& shot, const Instant& instant) const override {
        if (const DeckSnapshot& now = DeckSnapshot::in(instant.overlays); now.layout) {
            const Vec2 origin = instant.set->mesh.origin();
            addShipAt(shot.moving, shot.veil, instant, shot.camera);
            shot.drift = now.state.ashore(*now.layout, raised(origin, 0)).flat() - origin;
            shot.axis = now.state.axis();
        }
    }

    [[nodiscard]] std::vector<Points> outlinesAt(const Instant& instant) const override {
        const DeckSnapshot& now = DeckSnapshot::in(instant.overlays);
        std::vector<Points> outlines;
        for (const Prism& quay :
             now.layout ? std::span(now.layout->quays) : std::span<const Prism>()) {
            for (Vec2& corner : outlines.emplace_back(quay.outline)) {
                corner = now.state.aboard(*now.layout, raised(corner, 0)).flat();
            }
        }
        return outlines;
    }

    [[nodiscard]] std::optional<Pick> pick(const Ray& ray, const Instant& instant) const override {
        using What = deck::Pick::What;
        const DeckSnapshot& now = DeckSnapshot::in(instant.overlays);
        const std::optional<deck::Pick> found =
            now.layout ? picker_.pick(ray, now.state) : std::nullopt;
        if (!found || found->what == What::Quay) {
            return std::nullopt;
        }
        return Pick{found->place,
                    found->what == What::Control ? labelOf(found->handle) : QString()};
    }

private:
    std::shared_ptr<const deck::Layout> layout_;
    deck::Picker picker_;
};

} // namespace

std::shared_ptr<const Setting> shipSetting(std::shared_ptr<const deck::Layout> layout) {
    return std::make_shared<const ShipSetting>(std::move(layout));
}

} // namespace muster::view3d
