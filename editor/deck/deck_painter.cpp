#include "editor/deck/deck_painter.h"

#include "core/deck/cables.h"
#include "core/deck/skeleton.h"
#include "core/geometry/polygon.h"
#include "core/model/deck/deck_fitting.h"
#include "core/sample_text.h"
#include "editor/paint/overlays.h"

namespace muster {

namespace {

const QColor machinePaint(0x4f, 0x7f, 0x9b);
const QColor handleYellow(0xf2, 0xb7, 0x05);
const QColor ropeColour(0xd9, 0x8e, 0x1c);

QColor byTheme(const Canvas& canvas, QRgb light, QRgb dark) {
    return canvas.colours.paper.lightness() < 128 ? dark : light;
}

QColor steelOn(const Canvas& canvas) {
    return byTheme(canvas, 0x39424c, 0x9aa6b2);
}

void fillShape(const Canvas& canvas, const Points& outline, const QColor& colour) {
    canvas.painter.setPen(canvas.pen(colour.darker(160), 1));
    canvas.painter.setBrush(colour);
    canvas.painter.drawPolygon(toQt(outline));
}

void fillDisc(const Canvas& canvas, Vec2 centre, double radius, const QColor& colour) {
    canvas.painter.setPen(canvas.pen(colour.darker(190), 1));
    canvas.painter.setBrush(colour);
    canvas.painter.drawEllipse(toQt(centre), radius, radius);
}

void stroke(const Canvas& canvas, std::span<const Vec3> line, const QColor& colour, double metres,
            Qt::PenStyle style = Qt::SolidLine) {
    QPolygonF flat;
    for (const Vec3 point : line) {
        flat << toQt(point.flat());
    }
    // A chain may hang straight down, and Qt would write a broken PDF path for that.
    if (const QRectF bounds = flat.boundingRect(); bounds.width() + bounds.height() < 1e-3) {
        return;
    }
    canvas.painter.setPen(
        QPen(colour, std::max(metres, canvas.metres(1.3)), style, Qt::RoundCap, Qt::RoundJoin));
    canvas.painter.drawPolyline(flat);
}

void paintMachineBed(const Canvas& canvas, const Element& machine) {
    const OrientedBox bed = machine.footprint();
    const double side = machine.as<DeckMachine>()->side();
    const auto part = [&](double aside, Vec2 half, const QColor& colour) {
        fillShape(canvas,
                  OrientedBox{machine.points.front() + leftOf(bed.forward) * (aside * side),
                              bed.forward, half}
                      .polygon(),
                  colour);
    };
    if (machine.is<Windlass>()) {
        fillShape(canvas, OrientedBox::along(machine.ends(), 0.9).polygon(),
                  machinePaint.lighter(135));
        fillDisc(canvas, machine.points.back(), 0.55, steelOn(canvas).darker(150));
    }
    fillShape(canvas, bed.polygon(), machinePaint.lighter(135));
    part(1.1, {0.12, 1.8}, steelOn(canvas));
    if (machine.is<Windlass>()) {
        part(0, {0.75, 0.3}, steelOn(canvas));
    } else {
        part(-0.15, {0.6, 0.5}, ropeColour);
    }
    part(0.62, {0.8, 0.12}, steelOn(canvas).lighter(150));
    part(2.1, {0.7, 0.5}, machinePaint);
}

/// They lie still in the water, and so show how she moves.
void paintRipples(const Canvas& canvas, const deck::Layout& layout, const deck::State& state) {
    const double spacing = std::exp2(std::ceil(std::log2(canvas.metres(70))));
    Box seen;
    for (const Vec2 corner : canvas.visible().corners()) {
        seen.include(state.ashore(layout, raised(corner, 0)).flat());
    }
    canvas.painter.setPen(canvas.pen(byTheme(canvas, 0xa9cbe0, 0x24485f), 1.2));
    for (double row = std::floor(seen.min.y / spacing); row * spacing <= seen.max.y; ++row) {
        for (double column = std::floor(seen.min.x / spacing) - 1; column * spacing <= seen.max.x;
             ++column) {
            const Vec2 at =
                state
                    .aboard(
                        layout,
                        raised(Vec2{column + std::abs(std::fmod(row, 2)) / 2, row} * spacing, 0))
                    .flat();
            const double size = canvas.metres(4);
            canvas.painter.drawPolyline(
                toQt(Points{at + Vec2{-2, 0} * size, at + Vec2{-1, 0.6} * size, at,
                            at + Vec2{1, 0.6} * size, at + Vec2{2, 0} * size}));
        }
    }
}

void paintAnchor(const Canvas& canvas, Vec2 ring, Vec2 away) {
    const auto at = [&](double along, double aside) {
        return raised(ring + turned(Vec2{along, aside}, away), 0);
    };
    stroke(canvas, std::array{at(0, 0), at(1.8, 0)}, steelOn(canvas), 0.25);
    stroke(canvas, std::array{at(0.7, 0.9), at(1.8, 0.6), at(1.8, -0.6), at(0.7, -0.9)},
           steelOn(canvas), 0.3);
}

void paintCable(const Canvas& canvas, const deck::Layout& layout, const deck::State& state,
                std::size_t index) {
    const deck::Machine& machine = layout.machines[index];
    const deck::MachineState& own = state.machines[index];
    const std::vector<Vec3> cable = deck::cableOf(layout, state, index);
    if (!machine.isWindlass()) {
        stroke(canvas, cable, own.isDangerous ? canvas.colours.alarm.darker(120) : ropeColour,
               0.12);
        stroke(canvas, deck::heavingLineOf(layout, state, index), canvas.colours.ink, 0.02);
        if (!own.rope.empty()) {
            fillDisc(canvas, own.rope.front().flat(), canvas.metres(3), canvas.colours.alarm);
        }
        if (own.stage == deck::Stage::Hauled) {
            fillDisc(canvas, state.aboard(layout, own.linesman).flat(), 0.35, handleYellow);
        }
    } else if (!cable.empty()) {
        constexpr std::size_t pointsOnDeck = 3;
        constexpr double linkPair = 0.6, width = 0.24;
        stroke(canvas, std::span(cable).subspan(pointsOnDeck), withAlpha(steelOn(canvas), 170),
               width, Qt::DotLine);
        QPen links(steelOn(canvas).darker(170), width, Qt::CustomDashLine, Qt::FlatCap);
        links.setDashPattern({0.65 * linkPair / width, 0.35 * linkPair / width});
        links.setDashOffset((linkPair - std::fmod(own.out, linkPair)) / width);
        canvas.painter.setPen(links);
        canvas.painter.drawLine(toQt(cable.front().flat()), toQt(cable[pointsOnDeck - 1].flat()));
        paintAnchor(canvas, cable.back().flat(),
                    unit(cable.back().flat() - cable[pointsOnDeck - 1].flat()));
    }
}

} // namespace

QColor colourOf(Rank role) {
    return std::array{QColor(Qt::white), QColor(0x1f, 0x6f, 0xeb), handleYellow}.at(
        static_cast<std::size_t>(role));
}

namespace {

/// A deck at that height, or a ladder, a fairlead, a bollard, or the bed of a machine.
void paintDeckPart(const Canvas& canvas, const Element& element) {
    if (element.is<Ship>() || element.is<Platform>()) {
        const double height = element.is<Platform>() ? element.as<Platform>()->height : 0;
        fillShape(canvas, element.points,
                  byTheme(canvas, 0xc3d6c4, 0x3c5145)
                      .lighter(height == 0  ? 100
                               : height > 0 ? 110
                                            : 90));
    } else if (element.is<DeckMachine>()) {
        paintMachineBed(canvas, element);
    } else if (element.is<Ladder>()) {
        const OrientedBox box = OrientedBox::along(element.ends(), 0.6);
        canvas.painter.setPen(canvas.pen(canvas.colours.ink, 1));
        canvas.painter.setBrush(withAlpha(handleYellow, 150));
        canvas.painter.drawPolygon(toQt(box.polygon()));
        for (const double rung : {-0.6, -0.2, 0.2, 0.6}) {
            canvas.painter.drawLine(toQt(box.toWorld({rung * box.half.x, -box.half.y})),
                                    toQt(box.toWorld({rung * box.half.x, box.half.y})));
        }
    } else {
        fillDisc(canvas, element.points.front(), element.halfWidth(),
                 element.is<Fairlead>() ? machinePaint : steelOn(canvas));
    }
}

} // namespace

void paintDeckElement(const Canvas& canvas, const Element& element, const Viewing& viewing) {
    const auto holdsIt = [&element](const Element& other) {
        return other.is<Quay>() && polygonContains(other.points, element.points.front());
    };
    const bool moves = element.is<Quay>() || element.is<CrewMember>() ||
                       (element.is<Bollard>() && viewing.scenario != nullptr &&
                        std::ranges::any_of(viewing.scenario->elements, holdsIt));
    if (!moves) {
        paintDeckPart(canvas, element);
    } else if (viewing.time == 0) {
        canvas.painter.setPen(canvas.pen(canvas.colours.faintInk, 1, Qt::DashLine));
        canvas.painter.setBrush(Qt::transparent);
        paintOutline(canvas, element);
    }
}

void paintSeaAndShore(const Canvas& canvas, const deck::Layout& layout, const deck::State& state) {
    canvas.painter.fillRect(toQt(canvas.visible().grown(canvas.metres(2))),
                            byTheme(canvas, 0xcfe4f1, 0x142c3d));
    paintRipples(canvas, layout, state);
    for (const Prism& quay : layout.quays) {
        Points outline;
        for (const Vec2 corner : quay.outline) {
            outline.push_back(state.aboard(layout, raised(corner, 0)).flat());
        }
        QPen fenders(steelOn(canvas), 2 * deck::Layout::fender, Qt::CustomDashLine, Qt::FlatCap);
        fenders.setDashPattern({0.6, 3.4});
        canvas.painter.setPen(fenders);
        canvas.painter.drawPolygon(toQt(outline));
        fillShape(canvas, outline, byTheme(canvas, 0xdcd8cf, 0x4a4842));
    }
    fillShape(canvas, layout.hull(), byTheme(canvas, 0xb9a39b, 0x4f3b36));
}

void paintGear(const Canvas& canvas, const deck::Layout& layout, const deck::State& state) {
    for (const Vec3 bollard : layout.bollards) {
        fillDisc(canvas, state.aboard(layout, bollard).flat(), Bollard().radius, steelOn(canvas));
    }
    for (std::size_t index = 0; index < layout.machines.size(); ++index) {
        paintCable(canvas, layout, state, index);
        const std::vector<deck::Fitting>& fittings = layout.machines[index].fittings;
        for (std::size_t handle = 0; handle < fittings.size(); ++handle) {
            const double setting = state.machines[index].settings.at(handle);
            fillDisc(canvas, fittings[handle].pivot.flat(), 0.17,
                     std::abs(setting) > 0.5 ? handleYellow : canvas.colours.floor);
        }
    }
}

void paintCrew(const Canvas& canvas, const deck::Layout& layout, const deck::State& state,
               std::optional<std::size_t> chosen) {
    const QColor overalls(0xe8, 0x59, 0x0c);
    for (std::size_t member = 0; member < layout.crew.size(); ++member) {
        const deck::CrewState& own = state.crew[member];
        std::vector<Vec3> way{own.position};
        std::ranges::copy(own.path, std::back_inserter(way));
        if (!own.path.empty()) {
            stroke(canvas, way, canvas.colours.accent, 0.08, Qt::DashLine);
            fillDisc(canvas, way.back().flat(), canvas.metres(3), canvas.colours.accent);
        }
        if (member == chosen) {
            canvas.painter.setPen(canvas.pen(canvas.colours.accent, 2.5));
            canvas.painter.setBrush(withAlpha(canvas.colours.accent, 50));
            canvas.painter.drawEllipse(toQt(own.position.flat()), 0.35 + canvas.metres(5),
                                       0.35 + canvas.metres(5));
        }
        const deck::Skeleton bones = deck::Skeleton::of(layout, state, member);
        for (const deck::Limb& limb :
             {bones.legs[0], bones.legs[1], bones.arms[0], bones.arms[1]}) {
            stroke(canvas, std::array{limb.root, limb.joint, limb.tip}, overalls.darker(115), 0.14);
        }
        stroke(canvas,
               std::array{bones.arms[0].root, bones.arms[1].root, bones.pelvis, bones.arms[0].root},
               overalls, std::max(0.26, canvas.metres(6)));
        fillDisc(canvas, bones.head.flat(), std::max(0.14, canvas.metres(2.5)),
                 colourOf(layout.crew[member].role));
        if (canvas.metres(1) < 0.2) {
            paintTag(canvas,
                     canvas.pixelOf(own.position.flat()) - QPointF(0, 0.35 / canvas.metres(1) + 16),
                     shownText(layout.crew[member].name), withAlpha(canvas.colours.floor, 190),
                     canvas.colours.ink);
        }
    }
}

} // namespace muster
