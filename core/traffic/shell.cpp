#include "core/traffic/shell.h"

namespace muster {

using namespace crash;

namespace {

/// A barrier test measures an end together with the sides that it drags along, and here those
/// have springs of their own.
double ownShareOfEnd(const VehicleSpec& spec, const ShellShape& shape, double b) {
    constexpr double draggedLengths = 2.4;
    const double end = b * std::pow(shape.depthOf(Face::Front), 2) * spec.width;
    const double sides = spec.stiffness[1].b * std::pow(shape.depthOf(Face::Left), 2) *
                         draggedLengths * sideTieLength;
    return std::max(0.4, 1 - sides / end);
}

/// `aside` is 0 in the middle and 1 at a corner. The bumper's beam spreads a load between the
/// rails.
double tieOfEndAt(double aside) {
    constexpr double railInside = 0.43, railOutside = 0.63;
    return std::lerp(beamTieLength, cornerTieLength,
                     std::clamp((aside - railInside) / (railOutside - railInside), 0.0, 1.0));
}

} // namespace

Shell::Shell(const VehicleSpec& spec, double spacing)
    : shape_(spec, spacing), cabin_(spec.cabin()), springs_(shape_.size()), points_(shape_.rest) {
    constexpr double leastHarmlessCrush = 0.05;
    for (std::size_t edge = 0; edge < shape_.size(); ++edge) {
        const Face face = shape_.faceOf(edge);
        const auto [a, b] = spec.stiffnessOf(face);
        const double width = distance(points_[edge], points_[shape_.after(edge)]);
        const double depth = shape_.depthOf(face);
        // So a flat face takes the energy that CRASH3 gives for its residual crush.
        const double perWidth =
            residualShare * residualShare * b *
            (face == Face::Front || face == Face::Rear ? ownShareOfEnd(spec, shape_, b) : 1);
        const double half = perWidth * depth * depth * width / 2;
        const double reach =
            face == Face::Front || face == Face::Rear
                ? tieOfEndAt(std::abs(points_[edge].y + points_[shape_.after(edge)].y) / spec.width)
                : sideTieLength;
        springs_[edge].tie = 2 * half * reach * reach / (width * width);
        for (const std::size_t end : {edge, shape_.after(edge)}) {
            springs_[end].stiffness += half;
            springs_[end].depth += half * depth;
            springs_[end].harmless += half * a / b / depth;
            springs_[end].firstYield +=
                perWidth * std::max(a / b / residualShare, leastHarmlessCrush) * width / 2;
        }
    }
    for (Spring& spring : springs_) {
        spring.depth /= spring.stiffness;
        spring.harmless /= spring.stiffness;
    }
}

void Shell::updatePoints() {
    for (std::size_t i = 0; i < points_.size(); ++i) {
        points_[i] = shape_.pointAt(i, springs_[i].yielded - springs_[i].sprungBack);
    }
}

Shell::Nearest Shell::nearestOn(std::size_t edge, Vec2 point) const {
    const Segment line{points_[edge], points_[shape_.after(edge)]};
    const double share = std::clamp(line.shareOf(point), 0.0, 1.0);
    const Vec2 outwards = leftOf(line.direction()) * -1;
    const Vec2 toOutline = line.at(share) - point;
    const double away = length(toOutline);
    const double depth = std::copysign(away, dot(toOutline, outwards));
    return {edge, share, away > 1e-9 ? toOutline / depth : outwards, depth};
}

std::optional<Shell::Nearest> Shell::nearestTo(Vec2 point, double margin) const {
    const auto lineOf = [this](std::size_t edge) {
        return Segment{points_[edge], points_[shape_.after(edge)]};
    };
    const auto squaredTo = [&](std::size_t edge) {
        return squaredLength(lineOf(edge).closestTo(point) - point);
    };
    const std::size_t start = shape_.edgeOver(point);
    const Vec2 along = lineOf(start).b - lineOf(start).a;
    const double inwards = cross(along, point - points_[start]);
    if (inwards < 0 && inwards * inwards > margin * margin * squaredLength(along)) {
        return std::nullopt;
    }
    std::size_t best = start;
    double least = squaredTo(start);
    for (const auto onwards : {&ShellShape::after, &ShellShape::before}) {
        double last = squaredTo(start);
        for (std::size_t edge = (shape_.*onwards)(start); edge != start;
             edge = (shape_.*onwards)(edge)) {
            const double squared = squaredTo(edge);
            if (squared >= last) {
                break;
            }
            last = squared;
            best = squared < least ? edge : best;
            least = std::min(least, squared);
        }
    }
    Nearest nearest = nearestOn(best, point);
    if ((nearest.depth < 0) != (inwards < 0)) {
        nearest.depth = -nearest.depth;
        nearest.normal = nearest.normal * -1;
    }
    return nearest.depth < -margin ? std::nullopt : std::optional(nearest);
}

double Shell::elasticityOf(std::size_t i) const {
    const Spring& spring = springs_[i];
    const bool isSpent = spring.yielded - spring.sprungBack >= longestTravel - 1e-9;
    return std::max(
               {resistanceOf(i) / spring.depth, spring.firstYield, isSpent ? spring.load : 0}) /
           elasticGive;
}

double Shell::residualOf(std::size_t i) const {
    return std::clamp(residualShare * springs_[i].yielded - springs_[i].harmless, 0.0,
                      std::max(0.0, springs_[i].yielded - springs_[i].sprungBack));
}

void Shell::tear(Vec2 point, double work) {
    const auto isInThatEnd = [&](std::size_t i) {
        return (shape_.rest[i].x - shape_.cell.centre().x) * (point.x - shape_.cell.centre().x) > 0;
    };
    double twiceItsEnergy = 0;
    for (std::size_t i = 0; i < springs_.size(); ++i) {
        twiceItsEnergy += isInThatEnd(i) ? resistanceOf(i) * springs_[i].yielded : 0;
    }
    const double growth =
        twiceItsEnergy > 0 ? std::sqrt(1 + 2 * std::max(0.0, work) / twiceItsEnergy) : 1;
    for (std::size_t i = 0; i < springs_.size(); ++i) {
        if (Spring& spring = springs_[i]; isInThatEnd(i)) {
            spring.yielded = std::min(spring.yielded * growth, longestTravel + spring.sprungBack);
        }
    }
    updatePoints();
}

bool Shell::springBack(double time) {
    double farthest = 0;
    for (std::size_t i = 0; i < springs_.size(); ++i) {
        farthest =
            std::max(farthest, (springs_[i].yielded - springs_[i].sprungBack - residualOf(i)) *
                                   length(shape_.tracks[i]));
    }
    if (farthest < 1e-9) {
        return false;
    }
    const double share = std::min(1.0, springBackSpeed * time / farthest);
    for (std::size_t i = 0; i < springs_.size(); ++i) {
        springs_[i].sprungBack +=
            share * (springs_[i].yielded - springs_[i].sprungBack - residualOf(i));
    }
    updatePoints();
    return true;
}

void Shell::finishStep() {
    isLoaded_ = true;
    updatePoints();
}

void Shell::unload() {
    if (std::exchange(isLoaded_, false)) {
        for (Spring& spring : springs_) {
            spring.flow = spring.load = spring.give = 0;
        }
    }
}

std::vector<double> Shell::yieldsBeforeLastStep() const {
    std::vector<double> values(springs_.size());
    std::ranges::transform(springs_, values.begin(),
                           [](const Spring& spring) { return spring.yielded - spring.flow; });
    return values;
}

std::vector<double> Shell::travels() const {
    std::vector<double> values(springs_.size());
    std::ranges::transform(springs_, values.begin(), [](const Spring& spring) {
        return std::clamp(spring.yielded - spring.sprungBack + spring.give, 0.0, 1.0);
    });
    return values;
}

std::optional<double> Shell::intrusionFrom(Face face) const {
    if (cabin_.isEmpty()) {
        return std::nullopt;
    }
    const auto index = static_cast<std::size_t>(face);
    double deepest = 0;
    for (std::size_t place = shape_.faceStarts.at(index); place <= shape_.faceStarts.at(index + 1);
         ++place) {
        const std::size_t i = place % springs_.size();
        if (const Vec2 point = shape_.pointAt(i, residualOf(i)); cabin_.contains(point)) {
            deepest = std::max(deepest, std::array{point.y - cabin_.min.y, cabin_.max.x - point.x,
                                                   cabin_.max.y - point.y, point.x - cabin_.min.x}
                                            .at(index));
        }
    }
    return deepest;
}

Crush Shell::crushOf(Face struck, const std::vector<double>& before) const {
    const auto face = static_cast<std::size_t>(struck);
    Crush crush{.face = struck, .intrusion = intrusionFrom(struck)};
    const double depth = shape_.depthOf(crush.face);
    std::vector<double> dent;
    for (std::size_t place = shape_.faceStarts.at(face); place <= shape_.faceStarts.at(face + 1);
         ++place) {
        const std::size_t i = place % springs_.size();
        if (springs_[i].yielded > before[i]) {
            crush.dynamic =
                std::max(crush.dynamic,
                         (springs_[i].yielded - springs_[i].sprungBack) * depth + elasticGive);
        }
        constexpr double trifle = 0.002;
        dent.push_back((springs_[i].yielded - before[i]) * depth > trifle ? residualOf(i) * depth
                                                                          : 0);
    }
    const auto isWhole = [](double value) { return value <= 0; };
    // Only the stretch of damage that the deepest point is in.
    dent.erase(std::find_if(std::ranges::max_element(dent), dent.end(), isWhole), dent.end());
    dent.erase(dent.begin(), std::find_if(dent.rbegin(), dent.rend(), isWhole).base());
    if (dent.empty()) {
        return crush;
    }
    if (crush.face == Face::Front || crush.face == Face::Left) {
        std::ranges::reverse(dent);
    }
    const std::size_t first = shape_.faceStarts.at(face);
    const auto edges = static_cast<double>(dent.size() - 1);
    crush.residual = std::ranges::max(dent);
    crush.width = edges * distance(shape_.rest[first], shape_.rest[first + 1]);
    for (std::size_t i = 0; i < crush.profile.size(); ++i) {
        const double place = edges * static_cast<double>(i) / (crush.profile.size() - 1);
        crush.profile[i] =
            std::lerp(dent[static_cast<std::size_t>(place)],
                      dent[static_cast<std::size_t>(std::ceil(place))], place - std::floor(place));
    }
    return crush;
}

double Shell::deepestDent() const {
    double deepest = 0;
    for (std::size_t i = 0; i < springs_.size(); ++i) {
        deepest = std::max(deepest, residualOf(i) * shape_.depthOf(shape_.faceOfParticle(i)));
    }
    return deepest;
}

double Shell::intrusionAt(Vec2 point) const {
    const std::size_t edge = shape_.edgeOver(point);
    const std::size_t next = shape_.after(edge);
    const Vec2 track = lerp(shape_.tracks[edge], shape_.tracks[next], 0.5);
    const double travelToPoint =
        dot(point - lerp(shape_.rest[edge], shape_.rest[next], 0.5), track) / squaredLength(track);
    return (residualOf(edge) + residualOf(next)) / 2 / std::max(travelToPoint, 0.05);
}

} // namespace muster
