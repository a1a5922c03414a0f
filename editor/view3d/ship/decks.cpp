#include "editor/view3d/ship/decks.h"

#include "core/geometry/polygon.h"
#include "core/model/deck/deck_fitting.h"
#include "editor/view3d/ship/hull.h"
#include "editor/view3d/ship/paints.h"

namespace muster::view3d {
namespace {

constexpr double guardHeight = 1.1;

/// The deck is to the left of the piece. Where lines lead through, only its top is there.
void addBulwark(Mesh& mesh, const Segment& piece, double deck, bool isPierced) {
    const double top = deck + guardHeight;
    const double foot = isPierced ? top - 0.1 : deck;
    const Vec2 inboard = leftOf(piece.direction());
    mesh.face(
        {raised(piece.a, foot), raised(piece.b, foot), raised(piece.b, top), raised(piece.a, top)},
        paints::topsides);
    mesh.face(
        {raised(piece.b, foot), raised(piece.a, foot), raised(piece.a, top), raised(piece.b, top)},
        paints::white);
    mesh.beam(raised(piece.a, top), raised(piece.b, top), 0.22, 0.06, paints::white);
    Ring stay{raised(piece.a, deck), raised(piece.a + inboard * 0.35, deck),
              raised(piece.a + inboard * 0.1, top), raised(piece.a, top)};
    for (int side = 0; side < 2 && !isPierced; ++side) {
        mesh.face(stay, paints::white);
        std::ranges::reverse(stay);
    }
}

void addGuardRail(Mesh& mesh, const Segment& piece, double deck) {
    for (const Vec2 post : {piece.a, piece.b}) {
        mesh.tube({raised(post, deck), raised(post, deck + guardHeight)}, 0.025, paints::white, 4);
    }
    for (const double share : {0.36, 0.68, 1.0}) {
        const double height = deck + share * guardHeight;
        mesh.tube({raised(piece.a, height), raised(piece.b, height)}, share == 1 ? 0.03 : 0.018,
                  share == 1 ? paints::yellow : paints::white, 4);
    }
}

bool isShipsSide(const deck::Layout& layout, const Segment& edge) {
    const Segment side = edgeNearest(layout.hull(), edge.at(0.5));
    return side.distanceTo(edge.at(0.5)) < 1.5 && dot(side.direction(), edge.direction()) > 0.8;
}

std::vector<Segment> piecesOf(const Segment& edge, double usualLength) {
    const double count = std::clamp(std::round(edge.length() / usualLength), 1.0, 300.0);
    std::vector<Segment> pieces;
    pieces.reserve(static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i) {
        pieces.push_back({edge.at(i / count), edge.at((i + 1) / count)});
    }
    return pieces;
}

/// A bulwark at the side of the mooring deck, and a rail at any other drop that has no ladder.
void addGuards(Works& works, const deck::Layout& layout, const Prism& deck,
               const Points& fairleads) {
    for (const Segment& edge : anticlockwiseEdges(deck.outline)) {
        const bool isBulwark = deck.top == 0 && isShipsSide(layout, edge);
        for (const Segment& piece : piecesOf(edge, 1.1)) {
            const bool isAtLadder = std::ranges::any_of(layout.ladders, [&](const auto& ladder) {
                return piece.distanceTo(ladder.edge.flat()) < 0.3;
            });
            const double beyond = layout.heightAt(piece.at(0.5) - leftOf(edge.direction()) * 0.2)
                                      .value_or(isBulwark ? -Box::far : mainDeckOf(layout));
            if (isAtLadder || beyond > deck.top - 0.7) {
                continue;
            }
            const bool isPierced = std::ranges::any_of(
                fairleads, [&](Vec2 lead) { return piece.distanceTo(lead) < 1.1; });
            if (isBulwark) {
                addBulwark(works.mesh, piece, deck.top, isPierced);
            } else {
                addGuardRail(works.mesh, piece, deck.top);
            }
            works.blocks.push_back({{piece.a, piece.b}, 0.1, deck.top, deck.top + guardHeight});
        }
    }
}

/// Wherever no higher deck comes out to her side.
void addMainDeckRail(Mesh& mesh, const deck::Layout& layout) {
    for (const Segment& edge : polygonEdges(layout.hull())) {
        for (const Segment& piece : piecesOf(edge, 3.5)) {
            const std::optional<double> inboard =
                layout.heightAt(piece.at(0.5) + leftOf(edge.direction()) * 0.5);
            if (inboard.value_or(-Box::far) < std::min(0.0, mainDeckOf(layout) + 0.7)) {
                addGuardRail(mesh, piece, mainDeckOf(layout));
            }
        }
    }
}

/// A door to the stores and a lifebuoy, on a bulkhead that has room for them.
void fitOutBulkhead(Mesh& mesh, const Segment& edge, double foot, double top) {
    if (top - foot < 2.3 || edge.length() < 12) {
        return;
    }
    const Vec2 out = leftOf(edge.direction()) * -1;
    for (const double share : {0.24, 0.76}) {
        const Vec2 door = edge.at(share);
        mesh.box({door, out, {0.04, 0.48}}, foot + 0.3, foot + 2.1, paints::black);
        mesh.box({door, out, {0.07, 0.43}}, foot + 0.35, foot + 2.05, paints::steel);
        mesh.hoop(raised(door + out * 0.12, foot + 1.2), raised(out, 0), 0.14, 0.035,
                  paints::black);
        mesh.hoop(raised(door + out * 0.06 + edge.direction() * (6 * (0.5 - share)), foot + 1.5),
                  raised(out, 0), 0.3, 0.13, {0xf2691c});
    }
}

void addDeck(Works& works, const deck::Layout& layout, const Prism& deck) {
    const double foot = mainDeckOf(layout);
    works.mesh.sheet(deck.outline, deck.top, deckPaintAt(deck.top));
    for (const Segment& edge : anticlockwiseEdges(deck.outline)) {
        const bool isSide = deck.top <= 0 && isShipsSide(layout, edge);
        works.mesh.face({raised(edge.a, foot), raised(edge.b, foot), raised(edge.b, deck.top),
                         raised(edge.a, deck.top)},
                        deck.top - foot < 0.1 ? deckPaintAt(deck.top)
                        : isSide              ? paints::topsides
                                              : paints::white);
        if (!(isSide || deck.top != 0)) {
            fitOutBulkhead(works.mesh, edge, foot, deck.top);
        }
    }
    works.treads.push_back({{deck.outline, {}}, {0, 0, deck.top}});
    works.blocks.push_back({deck.outline, 0, foot, deck.top});
}

void addLadder(Mesh& mesh, const deck::Climb& ladder) {
    constexpr double rungPitch = 0.3;
    const Vec2 out = unit((ladder.low - ladder.high).flat());
    const Vec3 aside = raised(leftOf(out) * 0.26, 0);
    const Vec3 foot = raised(ladder.edge.flat() + out * 0.28, ladder.low.z);
    const Vec3 head = ladder.edge + raised(out * 0.06, 0);
    for (const Vec3 side : {aside, aside * -1}) {
        mesh.tube({foot + side, head + side, head + side + upward * 0.95,
                   head + side + raised(out * -0.12, 1.08), head + side + raised(out * -0.45, 1.08),
                   head + side + raised(out * -0.57, 0.95), head + side + raised(out * -0.57, 0)},
                  0.03, paints::yellow);
    }
    const double rungs = std::round((head.z - foot.z) / rungPitch);
    for (int rung = 1; rung <= rungs; ++rung) {
        const Vec3 middle = lerp(foot, head, rung / rungs);
        mesh.tube({middle - aside, middle + aside}, 0.02, paints::black, 5);
    }
}

/// Two rollers in a frame, along the ship's side.
void addFairlead(Mesh& mesh, Vec3 foot, double radius, Vec2 along) {
    const OrientedBox frame{foot.flat(), along, {radius + 0.15, 0.55 * radius}};
    mesh.box(frame, foot.z, foot.z + 0.28, paints::black);
    mesh.box(frame, foot.z + 0.85, foot.z + 0.95, paints::yellow);
    for (const double side : {-1.0, 1.0}) {
        mesh.lathe(foot + raised(along * (0.75 * radius * side), 0.28), upward,
                   {{0, 0.42 * radius}, {0.28, 0.3 * radius}, {0.57, 0.42 * radius}}, paints::steel,
                   10);
    }
}

void addBitt(Mesh& mesh, Vec3 foot, double radius, Vec2 along) {
    mesh.box({foot.flat(), along, {1.15 * radius, 1.15 * radius}}, foot.z, foot.z + 0.1,
             paints::black);
    mesh.lathe(foot, upward, {{0.1, 0.8 * radius}, {0.8, 0.8 * radius}}, paints::black, 14);
    mesh.rod(foot + upward * 0.8, foot + upward * 0.9, radius, paints::yellow, 14);
}

} // namespace

Finish deckPaintAt(double height) {
    return height < 0 ? paints::oxideDeck : paints::deck;
}

void addDecks(Works& works, const Scenario& scenario, const deck::Layout& layout) {
    const Points hull = layout.hull();
    Points fairleads;
    for (const std::uint32_t index : scenario.indicesOf<Pole>()) {
        const Element& fitting = scenario.elements[index];
        const Vec2 spot = fitting.points.front();
        const std::optional<double> height = layout.heightAt(spot);
        if (!fitting.is<DeckPart>() || (!height && !fitting.is<Fairlead>())) {
            continue;
        }
        const Vec3 foot = raised(spot, height.value_or(0));
        (fitting.is<Fairlead>() ? addFairlead : addBitt)(works.mesh, foot, fitting.halfWidth(),
                                                         edgeNearest(hull, spot).direction());
        if (fitting.is<Fairlead>()) {
            fairleads.push_back(spot);
        }
        works.blocks.push_back({{spot}, fitting.halfWidth(), foot.z, foot.z + 1});
    }
    for (const deck::Climb& ladder : layout.ladders) {
        addLadder(works.mesh, ladder);
    }
    for (const Prism& deck : layout.decks) {
        addGuards(works, layout, deck, fairleads);
    }
    addMainDeckRail(works.mesh, layout);
    for (const Prism& deck : layout.decks) {
        addDeck(works, layout, deck);
    }
}

} // namespace muster::view3d
