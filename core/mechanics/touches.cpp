#include "core/mechanics/touches.h"

namespace muster {
namespace {

/// The edges of one side of a pair.
struct Rim {
    const Solid* solid = nullptr;
    std::span<const Segment> fixed{};

    [[nodiscard]] std::size_t size() const {
        return solid != nullptr ? solid->edgeCount() : fixed.size();
    }
    [[nodiscard]] Segment operator[](std::size_t index) const {
        return solid != nullptr ? solid->edge(index) : fixed[index];
    }

    /// Without this, whatever slides along would trip over the joint of two edges.
    [[nodiscard]] bool hides(Vec2 corner, Vec2 from) const {
        constexpr double dust = 1e-9;
        for (std::size_t index = 0; index < size(); ++index) {
            if (const Segment edge = (*this)[index];
                edge.distanceTo(corner) < dust &&
                edge.distanceTo(from) < distance(corner, from) - dust * dust) {
                return true;
            }
        }
        return false;
    }
};

class TouchFinder {
public:
    TouchFinder(const Solid& first, Rim others, Touch pair, double widest,
                std::vector<Touch>& touches)
        : first_(first), others_(others), next_(pair), widest_(widest), touches_(touches) {}

    void cornersAgainstEdges(double skin) {
        for (const Vec2 corner : first_.corners) {
            for (std::size_t index = 0; index < others_.size(); ++index) {
                const Segment edge = others_[index];
                const double share = edge.shareOf(corner);
                add(corner,
                    share <= 0   ? edge.a
                    : share >= 1 ? edge.b
                                 : edge.at(share),
                    skin, share <= 0 || share >= 1);
            }
        }
    }

    /// A corner of the other side. One that has edges has met the first's corners through those.
    void meet(Vec2 corner, double skin, bool hasEdges) {
        for (std::size_t index = 0; index < first_.edgeCount(); ++index) {
            const Segment edge = first_.edge(index);
            const double share = edge.shareOf(corner);
            if (share > 0 && share < 1) {
                add(edge.at(share), corner, skin, false);
            } else {
                ++next_.feature;
            }
        }
        for (const Vec2 own :
             std::span(first_.corners).first(hasEdges ? 0 : first_.corners.size())) {
            add(own, corner, skin, true);
        }
    }

private:
    void add(Vec2 own, Vec2 other, double skin, bool areCorners) {
        ++next_.feature;
        const double apart = distance(own, other);
        next_.gap = apart - first_.skin - skin;
        if (next_.gap < widest_ && apart > 0) {
            next_.normal = (own - other) / apart;
            next_.point = own - next_.normal * first_.skin;
            next_.isHidden = areCorners && next_.gap <= Touch::tolerance &&
                             (others_.hides(other, own) || Rim{&first_}.hides(own, other));
            touches_.push_back(next_);
        }
    }

    const Solid& first_;
    Rim others_;
    Touch next_;
    double widest_;
    std::vector<Touch>& touches_;
};

} // namespace

void addTouches(const Solid& first, const Solid& second, Touch pair, double widest,
                std::vector<Touch>& touches) {
    if (distance(first.body.position, second.body.position) > first.reach + second.reach + widest) {
        return;
    }
    TouchFinder finder(first, {&second}, pair, widest, touches);
    finder.cornersAgainstEdges(second.skin);
    for (const Vec2 corner : second.corners) {
        finder.meet(corner, second.skin, second.edgeCount() > 0);
    }
}

void addTouches(const Solid& solid, const Scenery::Nearby& scenery, Touch pair, double widest,
                std::vector<Touch>& touches) {
    TouchFinder finder(solid, {nullptr, scenery.edges}, pair, widest, touches);
    finder.cornersAgainstEdges(0);
    for (const Segment& edge : scenery.edges) {
        finder.meet(edge.a, 0, true);
        finder.meet(edge.b, 0, true);
    }
    for (const Disc& pole : scenery.poles) {
        finder.meet(pole.centre, pole.radius, false);
    }
}

} // namespace muster
