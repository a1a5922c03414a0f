#include "core/deck/layout.h"

#include "core/geometry/polygon.h"
#include "core/model/deck/deck_fitting.h"
#include "core/model/kinds/obstacle.h"
#include "core/model/kinds/opening.h"
#include "core/model/names.h"
#include "core/navigation/wall_pieces.h"

namespace muster::deck {

namespace {

Vec2 closestOnEdge(const Points& outline, Vec2 place) {
    return edgeNearest(outline, place).closestTo(place);
}

Climb climbOf(const Element& ladder, const Layout& layout) {
    Vec3 low = raised(ladder.ends().a, layout.heightAt(ladder.ends().a).value_or(0));
    Vec3 high = raised(ladder.ends().b, layout.heightAt(ladder.ends().b).value_or(0));
    if (low.z > high.z) {
        std::swap(low, high);
    }
    double below = 0, above = 1;
    for (int halving = 0; halving < 12; ++halving) {
        const double middle = (below + above) / 2;
        (layout.heightAt(lerp(low, high, middle).flat()) == high.z ? above : below) = middle;
    }
    return {low, high, raised(lerp(low, high, above).flat(), high.z)};
}

void leadChain(Machine& windlass, const Layout& layout) {
    constexpr double pastTheSide = 0.4;
    const Vec2 pipe = windlass.drawn.points.back();
    const Vec2 side = closestOnEdge(layout.decks.front().outline, pipe);
    windlass.outlet =
        raised(side + unit(side - pipe) * pastTheSide, -std::min(2.0, layout.ship.freeboard / 3));
}

void leadLine(Machine& winch, const Scenario& scenario, const Layout& layout) {
    constexpr double rollerHeight = 0.55;
    const Winch& details = *winch.drawn.as<Winch>();
    const Vec2 drum = winch.drawn.points.front();
    const Element* fairlead = scenario.elementNamed(details.fairlead);
    if (const std::vector<std::uint32_t> all = scenario.indicesOf<Fairlead>();
        fairlead == nullptr && !all.empty()) {
        fairlead = &scenario.elements[std::ranges::min(all, {}, [&](std::uint32_t index) {
            return distance(drum, scenario.elements[index].points.front());
        })];
    }
    const Vec2 lead = fairlead != nullptr ? fairlead->points.front() : drum;
    winch.outlet = raised(lead, layout.heightAt(lead).value_or(winch.base) + rollerHeight);
    winch.throwingSpot =
        raised(lead + turned(Vec2{1.3, 1}, unit(drum - lead)), winch.outlet.z - rollerHeight);
    if (const Element* named = scenario.elementNamed(details.bollard)) {
        const auto found = std::ranges::find(layout.bollards, named->points.front(), &Vec3::flat);
        winch.bollard = found != layout.bollards.end() ? std::optional(*found) : std::nullopt;
    }
}

void addSolids(const Scenario& scenario, Layout& layout) {
    constexpr double wallHeight = 2.5, lowHeight = 0.9;
    const Box deck = layout.deckBounds();
    const auto add = [&](const Element& element, Points outline) {
        if (element.level == 0 && deck.overlaps(Box::around(outline))) {
            const double base = layout.heightAt(Box::around(outline).centre()).value_or(0);
            layout.solids.push_back(
                {std::move(outline), base,
                 base + (element.isLow() || element.is<DeckPart>() ? lowHeight : wallHeight)});
        }
    };
    const std::vector<std::vector<WallPiece>> pieces = wallPieces(scenario);
    for (std::size_t index = 0; index < scenario.elements.size(); ++index) {
        const Element& element = scenario.elements[index];
        if (element.is<Obstacle>()) {
            add(element, element.points);
        } else if (element.is<Pole>() && layout.heightAt(element.points.front())) {
            add(element, polygonAround(element.points.front(), element.halfWidth()));
        } else if (element.is<Opening>() && !element.isOpen()) {
            add(element, OrientedBox::along(element.ends(), 0.05).polygon());
        }
        for (const auto& [line, thickness] : pieces[index]) {
            for (const Segment& edge : polylineEdges(line)) {
                add(element, OrientedBox::along(edge, std::max(thickness, 0.05)).polygon());
            }
        }
    }
}

} // namespace

Layout Layout::of(const Scenario& scenario) {
    const Element& drawn = scenario.elements[scenario.indicesOf<Ship>().front()];
    const Ship& ship = *drawn.as<Ship>();
    const Vec2 forward = unitAt(ship.heading);
    Box extent;
    for (const Vec2 corner : drawn.points) {
        extent.include(turnedBack(corner - drawn.points.front(), forward));
    }
    const Vec2 stem = drawn.points.front() + turned({extent.max.x, extent.centre().y}, forward);
    Layout layout{ship,
                  forward,
                  stem,
                  stem - forward * (ship.length / 2),
                  {{drawn.points, -ship.freeboard, 0}}};
    for (const Element& element : scenario.elements) {
        if (const auto* platform = element.as<Platform>()) {
            layout.decks.push_back(
                {element.points, platform->height > 0 ? 0 : -ship.freeboard, platform->height});
        } else if (const auto* quay = element.as<Quay>()) {
            layout.quays.push_back(
                {element.points, layout.bedLevel(), layout.seaLevel() + quay->height});
        }
    }
    const QStringList names = elementNames(scenario);
    for (const std::uint32_t index : scenario.indicesOf<DeckPart>()) {
        const Element& element = scenario.elements[index];
        const Vec2 place = element.points.front();
        const std::optional<double> height = layout.heightAt(place);
        if (element.is<DeckMachine>()) {
            layout.machines.push_back({index, element, names[index], height.value_or(0),
                                       fittingsOf(element, height.value_or(0))});
        } else if (const auto* member = element.as<CrewMember>()) {
            layout.crew.push_back({index, names[index], member->role,
                                   raised(place, height.value_or(0)), unitAt(member->heading)});
        } else if (element.is<Ladder>()) {
            layout.ladders.push_back(climbOf(element, layout));
        } else if (element.is<Bollard>() && !height && layout.quayAt(place) != nullptr) {
            constexpr double eyeHeight = 0.3;
            layout.bollards.push_back(raised(place, layout.quayAt(place)->top + eyeHeight));
        }
    }
    for (Machine& machine : layout.machines) {
        if (machine.isWindlass()) {
            leadChain(machine, layout);
        } else {
            leadLine(machine, scenario, layout);
        }
    }
    addSolids(scenario, layout);
    return layout;
}

double Layout::draught() const {
    constexpr double blockCoefficient = 0.82;
    return ship.displacement * kilo / (seaDensity * blockCoefficient * ship.length * ship.beam);
}

Box Layout::deckBounds() const {
    Box box;
    for (const Prism& each : decks) {
        box.include(Box::around(each.outline));
    }
    return box;
}

std::optional<double> Layout::heightAt(Vec2 place) const {
    std::optional<double> height;
    for (const Prism& each : decks) {
        height = polygonContains(each.outline, place) ? std::max(height, std::optional(each.top))
                                                      : height;
    }
    return height;
}

const Prism* Layout::quayAt(Vec2 ashore) const {
    const auto found = std::ranges::find_if(
        quays, [ashore](const Prism& quay) { return polygonContains(quay.outline, ashore); });
    return found != quays.end() ? &*found : nullptr;
}

Points Layout::hull() const {
    const double half = ship.beam / 2;
    Points corners{{-0.9 * ship.length, half},
                   {-ship.length, 0.6 * half},
                   {-ship.length, -0.6 * half},
                   {-0.9 * ship.length, -half}};
    double aftEnd = 0;
    for (const Vec2 corner : decks.front().outline) {
        aftEnd = std::min(aftEnd, corners.emplace_back(turnedBack(corner - stem, forward)).x);
    }
    const double shoulder = std::min(aftEnd, -1.1 * half);
    corners.insert(corners.end(), {{shoulder, -half}, {shoulder, half}});
    Points outline = convexHull(std::move(corners));
    for (Vec2& corner : outline) {
        corner = stem + turned(corner, forward);
    }
    return outline;
}

std::vector<Prism> Layout::solidsOf(const Machine& machine) {
    const OrientedBox bed = machine.drawn.footprint();
    const double base = machine.base;
    std::vector<Prism> solids{
        {bed.polygon(), base, base + 2},
        {OrientedBox{bed.toWorld({-1.15, 0.45 * machine.gear().side()}), bed.forward, {0.22, 1.15}}
             .polygon(),
         base, base + 0.4}};
    if (machine.isWindlass()) {
        solids.push_back({OrientedBox::along(machine.drawn.ends(), 0.2).grown(0.45).polygon(), base,
                          base + 0.45});
    }
    return solids;
}

std::optional<std::size_t> Layout::machineNamed(const QString& name) const {
    const auto found = std::ranges::find(machines, name, &Machine::name);
    return found != machines.end() ? std::optional<std::size_t>(found - machines.begin())
                                   : std::nullopt;
}

} // namespace muster::deck
