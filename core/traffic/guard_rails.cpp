#include "core/traffic/guard_rails.h"

#include "core/model/kinds/barrier.h"

namespace muster {
namespace {

constexpr double postSpacing = 1;
/// Of a W-beam, for each metre: the mass that moves, and the force at which its posts yield.
constexpr double railMass = 60;
constexpr double postResistance = 4500;
constexpr double railTension = 160e3;

/// Fitted, so that the reference car pushes it in by that much.
double strengthFor(double deflection) {
    return 0.94 / deflection;
}

} // namespace

std::vector<Pose> railPostsOf(const Element& rail) {
    const Polyline line(rail.points);
    const double gaps = std::ceil(line.length() / postSpacing);
    std::vector<Pose> posts;
    for (int post = 0; post <= gaps && gaps > 0; ++post) {
        const double along = line.length() * post / gaps;
        posts.push_back({line.at(along), leftOf(line.directionAt(along))});
    }
    return posts;
}

GuardRails::GuardRails(const Scenario& scenario) {
    constexpr double cellWidth = 16, leastBreach = 1.5, breachShare = 2.5;
    Layout layout;
    std::vector<Box> rooms;
    for (const std::uint32_t index : scenario.indicesOf<Barrier>()) {
        const Element& element = scenario.elements[index];
        const Barrier& barrier = *element.as<Barrier>();
        const std::vector<Pose> posts =
            barrier.yields() && element.level == 0 ? railPostsOf(element) : std::vector<Pose>();
        if (posts.empty()) {
            continue;
        }
        const auto first = static_cast<std::uint32_t>(layout.posts.size());
        const Rail rail{index,
                        first,
                        first + static_cast<std::uint32_t>(posts.size()) - 1,
                        barrier.halfWidth(),
                        strengthFor(barrier.deflection),
                        std::max(leastBreach, breachShare * barrier.deflection)};
        for (const Pose& post : posts) {
            layout.posts.push_back(post);
            layout.railOf.push_back(static_cast<std::uint32_t>(layout.rails.size()));
            rooms.push_back(Box{post.position, post.position}.grown(postSpacing + rail.halfWidth +
                                                                    rail.breach));
        }
        rooms.back() = {};
        layout.rails.push_back(rail);
    }
    layout.grid = BoxGrid(std::move(rooms), cellWidth);
    layout_ = std::make_shared<const Layout>(std::move(layout));
}

GuardRails::Bend GuardRails::bendOf(std::uint32_t post) const {
    const auto found = bends_.find(post);
    return found == bends_.end() ? Bend{} : found->second;
}

Vec2 GuardRails::placeOf(std::uint32_t post) const {
    return layout_->posts[post].position + layout_->posts[post].forward * bendOf(post).offset;
}

std::vector<GuardRails::Stretch> GuardRails::around(const Box& area) const {
    std::vector<Stretch> stretches;
    for (const std::uint32_t post :
         layout_->rails.empty() ? std::vector<std::uint32_t>() : layout_->grid.overlapping(area)) {
        if (stretches.empty() || stretches.back().rail != layout_->railOf[post]) {
            stretches.push_back({layout_->railOf[post], {}});
        }
        stretches.back().posts.push_back(post);
    }
    return stretches;
}

Scenery::Nearby GuardRails::facing(const Stretch& stretch, const RigidBody& body) const {
    const Rail& rail = layout_->rails[stretch.rail];
    Scenery::Nearby nearby;
    for (const std::uint32_t post : stretch.posts) {
        if (bendOf(post).isBroken || bendOf(post + 1).isBroken) {
            continue;
        }
        const Segment beam{placeOf(post), placeOf(post + 1)};
        const double aside = std::copysign(
            rail.halfWidth, dot(layout_->posts[post].forward, body.position - beam.a));
        nearby.edges.push_back({beam.a + layout_->posts[post].forward * aside,
                                beam.b + layout_->posts[post + 1].forward * aside});
        // An end is a spike only to what comes at it from beyond.
        const double onwards = dot(body.velocity, beam.direction());
        if (post == rail.first && beam.shareOf(body.position) < 0 && onwards > 0) {
            nearby.corners.push_back(beam.a);
        }
        if (post + 1 == rail.last && beam.shareOf(body.position) > 1 && onwards < 0) {
            nearby.corners.push_back(beam.b);
        }
    }
    return nearby;
}

void GuardRails::press(const Stretch& stretch, Vec2 point, Vec2 force) {
    const auto beamAfter = [this](std::uint32_t post) {
        return Segment{layout_->posts[post].position, layout_->posts[post + 1].position};
    };
    const std::uint32_t post = std::ranges::min(stretch.posts, {}, [&](std::uint32_t each) {
        return squaredLength(beamAfter(each).closestTo(point) - point);
    });
    // A torn end has no anchor, and is swept aside.
    if (const Rail& rail = layout_->rails[stretch.rail];
        (post > rail.first && bendOf(post - 1).isBroken) ||
        (post + 1 < rail.last && bendOf(post + 2).isBroken)) {
        tearAt(post);
    }
    const double share = std::clamp(beamAfter(post).shareOf(point), 0.0, 1.0);
    bends_[post].force += (1 - share) * dot(force, layout_->posts[post].forward);
    bends_[post + 1].force += share * dot(force, layout_->posts[post + 1].forward);
    isMoving_ = true;
}

void GuardRails::tearAt(std::uint32_t post) {
    constexpr std::uint32_t postsTorn = 6;
    const Rail& rail = layout_->rails[layout_->railOf[post]];
    for (std::uint32_t each = std::max(post, rail.first + postsTorn) - postsTorn;
         each <= std::min(post + postsTorn, rail.last); ++each) {
        bends_[each].isBroken = true;
        bends_[each].speed = 0;
    }
}

void GuardRails::advance(double time) {
    if (!std::exchange(isMoving_, false)) {
        return;
    }
    std::vector<std::uint32_t> moving;
    for (const auto& [post, bend] : bends_) {
        if (bend.speed != 0) {
            moving.push_back(post);
        }
    }
    for (const std::uint32_t post : moving) {
        const Rail& rail = layout_->rails[layout_->railOf[post]];
        bends_.try_emplace(post == rail.first ? post : post - 1);
        bends_.try_emplace(post == rail.last ? post : post + 1);
    }
    for (auto& [post, bend] : bends_) {
        const Rail& rail = layout_->rails[layout_->railOf[post]];
        double push = std::exchange(bend.force, 0);
        for (const std::uint32_t next :
             {post == rail.first ? post : post - 1, post == rail.last ? post : post + 1}) {
            const Bend other = bendOf(next);
            push += other.isBroken
                        ? 0
                        : rail.strength * railTension * (other.offset - bend.offset) / postSpacing;
        }
        const double way = std::copysign(1.0, bend.offset != 0 ? bend.offset : push);
        // A strong rail is a heavy one.
        const double gain = (way * push - rail.strength * postResistance * postSpacing) /
                            (railMass * postSpacing * std::max(1.0, std::sqrt(rail.strength)));
        bend.speed = bend.isBroken ? 0 : way * std::max(0.0, way * bend.speed + gain * time);
    }
    std::optional<std::uint32_t> torn;
    for (auto& [post, bend] : bends_) {
        bend.offset += bend.speed * time;
        isMoving_ = isMoving_ || bend.speed != 0;
        if (!bend.isBroken &&
            std::abs(bend.offset) > layout_->rails[layout_->railOf[post]].breach) {
            torn = post;
        }
    }
    if (torn) {
        tearAt(*torn);
    }
}

void GuardRails::report(double time, std::vector<RailBend>& bends) {
    constexpr double fineness = 0.02;
    for (auto& [post, bend] : bends_) {
        if (std::abs(bend.offset - bend.reported) > (bend.speed == 0 ? fineness / 20 : fineness) ||
            bend.isBroken != bend.isReportedBroken) {
            const Rail& rail = layout_->rails[layout_->railOf[post]];
            bends.push_back({time, rail.element, post - rail.first,
                             layout_->posts[post].forward * bend.offset, bend.isBroken});
            bend.reported = bend.offset;
            bend.isReportedBroken = bend.isBroken;
        }
    }
}

} // namespace muster
