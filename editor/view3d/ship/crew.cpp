#include "editor/view3d/ship/crew.h"

#include "editor/deck/deck_painter.h"
#include "editor/view3d/mesh/sun_map.h"
#include "editor/view3d/ship/decks.h"
#include "editor/view3d/ship/paints.h"
#include "editor/view3d/ship/sailor.h"
#include "editor/view3d/ship/shore.h"

namespace muster::view3d {
namespace {

constexpr Finish chosenBlue{0x35d0ff, 1};
constexpr std::array<QRgb, 4> skinTones{0xe8b796, 0xb9835a, 0x8a5a3c, 0xd9a47c};

void addMember(Mesh& mesh, const Overlays& overlays, std::size_t index, const Camera& camera) {
    const DeckSnapshot& snapshot = DeckSnapshot::in(overlays);
    const Rank role = snapshot.layout->crew[index].role;
    const deck::Skeleton body = deck::Skeleton::of(*snapshot.layout, snapshot.state, index);
    const Mesh figure = sailorOf(body,
                                 {role == Rank::Officer ? 0xf2f3f0U : 0xf2691cU,
                                  colourOf(role).rgb(), skinTones.at(index % skinTones.size())},
                                 camera, mesh.origin());
    mesh.add(figure);
    // A shadow is flat, so one that reached past the edge of their deck would hang in the air.
    const double ground = snapshot.state.crew[index].position.z;
    const std::optional<double> under =
        snapshot.layout->heightAt(groundUnderSun(body.head - upward * ground));
    if (under && std::abs(*under - ground) < 0.01) {
        mesh.shadowOf(figure, ground + 0.01, deckPaintAt(*under));
    }
    if (index == overlays.chosen && distance(camera.eye(), body.head) > 1.5) {
        const double size = std::max(0.12, 12 / camera.pixelsPerMetreAt(body.head));
        mesh.lathe(body.head + upward * 0.3, upward,
                   {{0, 0}, {1.3 * size, size / 2}, {1.3 * size, 0}}, {chosenBlue.colour, 0.6F},
                   10);
    }
}

/// Flat, and a disc if it has no inner radius.
void addRingOnDeck(Mesh& veil, Vec3 centre, double inner, double outer, const Finish& finish) {
    veil.lathe(centre, upward, {{0.035, outer}, {0.035, inner}}, finish, inner > 0 ? 24 : 8);
}

/// Dots that are counted from the goal, so that they stay put while the walker goes.
void addWay(Mesh& veil, const deck::CrewState& member, const Finish& ink) {
    constexpr double spacing = 0.45;
    addRingOnDeck(veil, member.path.back(), 0.24, 0.34, ink);
    double next = spacing;
    for (std::size_t i = member.path.size(); i-- > 0;) {
        const Vec3 from = member.path[i];
        const Vec3 to = i > 0 ? member.path[i - 1] : member.position;
        for (; next < distance(from, to); next += spacing) {
            addRingOnDeck(veil, from + unit(to - from) * next, 0, 0.085, ink);
        }
        next -= distance(from, to);
    }
}

/// Ashore. They wait behind the bollard, run for the heaving line, and stand back once the eye is
/// on.
std::optional<deck::CrewState> linesmanOf(const deck::Layout& layout, const deck::State& state,
                                          std::size_t winch) {
    constexpr double beside = 0.6, clear = 2.2, running = 6, walking = 1.2;
    const deck::MachineState& own = state.machines[winch];
    const std::optional<Vec3> named = layout.machines[winch].bollard;
    const Vec2 spot =
        own.stage >= deck::Stage::Hauled ? own.linesman.flat() : named.value_or(Vec3{}).flat();
    const Prism* quay = layout.quayAt(spot);
    if (quay == nullptr || (!named && own.stage < deck::Stage::Hauled)) {
        return std::nullopt;
    }
    const Vec2 inland = landwardOf(layout, spot);
    const bool hauls = own.stage == deck::Stage::Hauled;
    const Vec2 goal = spot + inland * (hauls ? beside : clear);
    const Vec2 start = hauls && named                   ? named->flat() + inland * clear
                       : own.stage == deck::Stage::Fast ? spot + inland * beside
                                                        : goal;
    const double gone = (state.time - own.since) * (hauls ? running : walking);
    if (gone < distance(start, goal)) {
        return deck::CrewState{.position = raised(start + unit(goal - start) * gone, quay->top),
                               .facing = unit(goal - start),
                               .travelled = gone,
                               .pace = 1};
    }
    const bool carries = hauls && distance(own.end.flat(), spot) < 0.05;
    return deck::CrewState{.position = raised(goal, quay->top),
                           .facing = inland * -1,
                           .travelled = dot(spot - layout.centre, layout.forward),
                           .pace = carries ? 0.6 : 0,
                           .reach = hauls ? 1.0 : 0};
}

} // namespace

void addCrew(Mesh& mesh, Mesh& veil, const Overlays& overlays, const Camera& camera) {
    const DeckSnapshot& snapshot = DeckSnapshot::in(overlays);
    for (std::size_t index = 0; index < snapshot.state.crew.size(); ++index) {
        const deck::CrewState& member = snapshot.state.crew[index];
        if (camera.sees(member.position, 3)) {
            addMember(mesh, overlays, index, camera);
        }
        if (index == overlays.chosen) {
            addRingOnDeck(veil, member.position, 0.44, 0.53, chosenBlue);
        }
        if (!member.path.empty()) {
            addWay(veil, member, index == overlays.chosen ? chosenBlue : paints::white);
        }
    }
}

void addLinesmen(Mesh& mesh, const deck::Layout& layout, const deck::State& state,
                 const Camera& camera) {
    for (std::size_t index = 0; index < layout.machines.size(); ++index) {
        std::optional<deck::CrewState> linesman =
            layout.machines[index].isWindlass() ? std::nullopt : linesmanOf(layout, state, index);
        if (!linesman) {
            continue;
        }
        linesman->position = state.aboard(layout, linesman->position);
        linesman->facing = turnedBack(linesman->facing, state.axis());
        const Vec3 line = state.aboard(layout, state.machines[index].linesman) + upward;
        const Mesh figure = sailorOf(
            deck::Skeleton::of(*linesman, linesman->reach > 0 ? std::optional(line) : std::nullopt),
            {0xc6e62e, paints::red.colour, skinTones.at(index % skinTones.size())}, camera,
            mesh.origin());
        mesh.add(figure);
        mesh.shadowOf(figure, linesman->position.z + 0.03, paints::quay);
    }
}

} // namespace muster::view3d
