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
    while (from < to) {
        const Scenery::Nearby nearby =
            scenery.around(course.chassis.outlineAt(axle).bounds().grown(stretch + 3));
        for (const double end = std::min(from + stretch, to); from < end;) {
            from += nearby.isEmpty() ? 8 * stride : stride;
            axle = course.trailedTo(axle, from);
            if (nearby.isEmpty() || !course.layersAt(from).meets({}) ||
                !nearby.touches(course.chassis.outlineAt(axle).grown(-0.02))) {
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

/// In a turn to the kerb's side, the tail takes the room, unless only another way clears the
/// scenery.
void addSwings(Course& course, double kerbSide, const Scenery& scenery) {
    constexpr double runIn = 8;
    const double length = course.chassis.length;
    for (const Itinerary::Turn& turn : course.way.turns) {
        const double from = turn.enter - runIn;
        const double to = turn.leave + 2 * length;
        const auto isClearWith = [&](double forwards) {
            course.swings.push_back({from, to, forwards});
            const bool isClear =
                blockedSpans(course, scenery, std::max(course.chassis.nose, from - 2 * length),
                             std::min(to, course.way.line.length()))
                    .empty();
            course.swings.pop_back();
            return isClear;
        };
        const double usual = turn.angle * kerbSide > 0.5 ? 1 : 0;
        const std::array ways{usual, 1 - usual, 0.5, -0.3, -0.6};
        const auto* const found = std::ranges::find_if(ways, isClearWith);
        if (const double forwards = found == ways.end() ? usual : *found; forwards != 0) {
            course.swings.push_back({from, to, forwards});
        }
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
    addSwings(course, network.kerbSide, scenery);
    course.blocked = blockedSpans(course, scenery, chassis.length / 2,
                                  course.way.line.length() + chassis.length / 2);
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

std::optional<std::size_t> Course::tooTightTurn() const {
    for (const Span& span : blocked) {
        const auto next =
            std::ranges::upper_bound(way.turns, span.from, {}, &Itinerary::Turn::enter);
        if (next != way.turns.begin() && span.from < (next - 1)->leave + chassis.length) {
            return next - 1 - way.turns.begin();
        }
    }
    return std::nullopt;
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
    for (int step = -runIn; passage.from + (step - 1) * stride < passage.to; ++step) {
        const double bumper = passage.from + step * stride;
        const Pose before = std::exchange(axle, trailedTo(axle, bumper));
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
