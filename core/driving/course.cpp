#include "core/driving/course.h"

#include "core/driving/passages.h"

namespace muster {
namespace {

/// Between these two places, for one who is in line at the first.
std::vector<Course::Span> blockedSpans(const Course& course, const Scenery& scenery, double from,
                                       double to) {
    constexpr double stride = 0.25, stretch = 10;
    std::vector<Course::Span> spans;
    Pose axle = course.alignedAt(from);
    Tow tow(course.chassis, axle);
    const double behind = course.chassis.length - course.chassis.ownLength;
    while (from < to) {
        const Scenery::Nearby nearby =
            scenery.around(course.chassis.outlineAt(axle).bounds().grown(stretch + 3 + behind));
        for (const double end = std::min(from + stretch, to); from < end;) {
            from += nearby.isEmpty() ? 8 * stride : stride;
            axle = course.trailedTo(axle, from);
            const std::optional<OrientedBox> trailer = tow.after(axle);
            if (nearby.isEmpty() || !course.layersAt(from).isGround() ||
                !(nearby.touches(course.chassis.outlineAt(axle).grown(-0.02)) ||
                  (trailer && nearby.touches(trailer->grown(-0.02))))) {
                continue;
            }
            if (spans.empty() || spans.back().to < from - 2 * stride) {
                spans.push_back({from - stride, from});
            }
            spans.back().to = from;
        }
    }
    return spans;
}

/// Takes the usual way of sharing the room between nose and tail, unless only another clears the
/// scenery.
void addSwing(Course& course, double from, double to, double usual, const Scenery& scenery) {
    const auto place =
        std::ranges::upper_bound(course.swings, to, {}, &Course::Swing::to) - course.swings.begin();
    Course::Swing& swing = *course.swings.insert(course.swings.begin() + place, {from, to});
    const std::array ways{usual, 1 - usual, 0.5, -0.3, -0.6, -0.85};
    const bool clears = std::ranges::any_of(ways, [&](double forwards) {
        swing.forwards = forwards;
        return blockedSpans(course, scenery,
                            std::max(course.chassis.nose, from - 2 * course.chassis.length),
                            std::min(to, course.way.line.length()))
            .empty();
    });
    swing.forwards = clears ? swing.forwards : usual;
    if (swing.forwards == 0) {
        course.swings.erase(course.swings.begin() + place);
    }
}

/// In a turn to the kerb's side, the tail usually takes the room. In a bend, it does if it must.
void findSwingsAndBlocks(Course& course, double kerbSide, const Scenery& scenery) {
    constexpr double runIn = 8;
    const double length = course.chassis.length;
    const auto findBlocks = [&] {
        return blockedSpans(course, scenery, length / 2, course.way.line.length() + length / 2);
    };
    for (const Itinerary::Turn& turn : course.way.turns) {
        addSwing(course, turn.enter - runIn, turn.leave + 2 * length,
                 turn.angle * kerbSide > 0.5 ? 1 : 0, scenery);
    }
    course.blocked = findBlocks();
    const std::size_t inTurns = course.swings.size();
    for (const Course::Span& span : course.blocked) {
        const auto next =
            std::ranges::upper_bound(course.swings, span.from, {}, &Course::Swing::to);
        const double from = std::max(span.from - length - runIn,
                                     next == course.swings.begin() ? 0 : (next - 1)->to);
        const double to =
            std::min(span.to + length, next == course.swings.end() ? Box::far : next->from);
        if (to > span.from && course.bendsNear(span.from)) {
            addSwing(course, from, to, 0, scenery);
        }
    }
    if (course.swings.size() > inTurns) {
        course.blocked = findBlocks();
    }
}

} // namespace

std::vector<std::array<Layers, 2>> layersOf(const Itinerary& way, const RoadNetwork& network) {
    std::vector<std::array<Layers, 2>> layers;
    bool isFlat = true;
    for (std::size_t piece = 0; piece < way.pieces.size(); ++piece) {
        const int layer = network.roadOf(way.pieces[piece].lane).layer;
        Layers after{layer, layer};
        if (piece < way.turns.size()) {
            const Junction& junction = network.junctions[way.turns[piece].junction];
            after = {junction.lowestLayer, junction.highestLayer};
        }
        layers.push_back({Layers{layer, layer}, after});
        isFlat = isFlat && after.lowest == 0 && after.highest == 0;
    }
    return isFlat ? decltype(layers){} : layers;
}

std::vector<Course::Bend> bendsOf(const Polyline& line) {
    constexpr double reach = 1.5, widestRadius = 4000, alike = 1.2;
    std::vector<Course::Bend> bends;
    double widest = 0;
    for (std::size_t i = 1; i + 1 < line.points().size(); ++i) {
        const double along = line.alongOf(i);
        const double radius = 2 * reach /
                              std::max(1e-9, distance(line.directionAt(along - reach, reach),
                                                      line.directionAt(along + reach, reach)));
        if (radius > widestRadius) {
            continue;
        }
        widest = std::max(widest, radius);
        if (!bends.empty() && along < bends.back().to + 4 * reach &&
            widest < alike * std::min(radius, bends.back().radius)) {
            bends.back() = {bends.back().from, along, std::min(radius, bends.back().radius)};
        } else {
            bends.push_back({along, along, radius});
            widest = radius;
        }
    }
    return bends;
}

Course Course::of(Itinerary way, const Chassis& chassis, const RoadNetwork& network,
                  const Sites& sites, const Scenery& scenery) {
    Course course{std::move(way), chassis};
    course.bends = bendsOf(course.way.line);
    course.layers = layersOf(course.way, network);
    findSwingsAndBlocks(course, network.kerbSide, scenery);
    constexpr double doorway = 3;
    while (!course.way.pieces.empty() && !course.blocked.empty() &&
           course.blocked.back().from > course.way.line.length() - doorway) {
        course.endsAt = course.blocked.back().from - 1;
        course.blocked.pop_back();
    }
    course.passages = passagesOf(course, network, sites, scenery);
    return course;
}

double Course::forwardsAt(double bumper) const {
    constexpr double ramp = 8;
    double most = 0;
    double least = 0;
    for (auto swing = std::ranges::lower_bound(swings, bumper - ramp, {}, &Swing::to);
         swing != swings.end() && swing->from < bumper + ramp; ++swing) {
        const double forwards = swing->forwards * std::min({1.0, 1 + (bumper - swing->from) / ramp,
                                                            1 + (swing->to - bumper) / ramp});
        most = std::max(most, forwards);
        least = std::min(least, forwards);
    }
    return most + least;
}

bool Course::bendsNear(double bumper) const {
    constexpr double tight = 40;
    return std::ranges::any_of(bends, [&](const Bend& bend) {
        return bend.radius < tight && bend.from < bumper + chassis.length &&
               bend.to > bumper - 2 * chassis.length;
    });
}

std::optional<std::size_t> Course::tooTightPiece() const {
    const auto span =
        std::ranges::find_if(blocked, [this](const Span& each) { return bendsNear(each.from); });
    const auto piece = span == blocked.end() ? 0
                                             : std::ranges::upper_bound(way.turns, span->from, {},
                                                                        &Itinerary::Turn::enter) -
                                                   way.turns.begin();
    return piece > 0 ? std::optional<std::size_t>(piece) : std::nullopt;
}

Pose Course::alignedAt(double bumper) const {
    const double lead = chassis.lead(forwardsAt(bumper));
    const Vec2 point = way.line.at(bumper - chassis.nose + lead);
    const Vec2 forward = unit(point - way.line.at(bumper - chassis.nose));
    return {point - forward * lead, forward};
}

Pose Course::trailedTo(const Pose& axle, double bumper) const {
    const double lead = chassis.lead(forwardsAt(bumper));
    return trailed(axle, way.line.at(bumper - chassis.nose + lead), lead);
}

Layers Course::layersAt(double bumper) const {
    if (layers.empty()) {
        return {};
    }
    const std::size_t first = way.pieceAt(bumper - chassis.length);
    Layers all = layers[first][0];
    for (std::size_t piece = first; piece < layers.size() && way.pieces[piece].end < bumper;
         ++piece) {
        all.include(layers[piece][1]);
    }
    return all;
}

SweptPath Course::sweptOver(const Passage& passage) const {
    constexpr double stride = SweptPath::stride;
    const int runIn = static_cast<int>(
        std::clamp(passage.from - chassis.length / 2, 0.0, 2 * chassis.length) / stride);
    SweptPath path;
    Pose axle = alignedAt(passage.from - (runIn + 1) * stride);
    Tow tow(chassis, axle);
    for (int step = -runIn; passage.from + (step - 1) * stride < passage.to; ++step) {
        const double bumper = passage.from + step * stride;
        const Pose before = std::exchange(axle, trailedTo(axle, bumper));
        const std::optional<OrientedBox> trailer = tow.after(axle);
        if (trailer && step >= 0) {
            path.trailers.push_back(withBerth(*trailer, cross(trailer->forward, axle.forward) /
                                                            chassis.trailer->wheelbase));
            path.bounds.include(path.trailers.back().bounds());
        }
        if (step >= 0) {
            path.outlines.push_back(
                withBerth(chassis.outlineAt(axle), cross(before.forward, axle.forward) / stride));
            path.layers.push_back(layersAt(bumper));
            path.bounds.include(path.outlines.back().bounds());
        }
    }
    return path;
}

} // namespace muster
