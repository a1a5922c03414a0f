#include "core/systems/bodies/encounters.h"

#include "core/geometry/polygon.h"
#include "core/model/basics/body.h"

namespace muster {
namespace {

constexpr double crawling = 0.5;

Solid soft(Solid solid) {
    solid.restitution = 0.2;
    solid.friction = 0.5;
    return solid;
}

/// Four strips make the octagon round a disc. A block gets the box that lies along its longest
/// edge.
std::vector<OrientedBox> boxesRound(const Solid& solid) {
    if (solid.edgeCount() == 0) {
        const Vec2 half{solid.skin, solid.skin * (std::numbers::sqrt2 - 1)};
        const auto strip = [&](double degrees) {
            return OrientedBox{solid.body.position, unitAt(degrees), half};
        };
        return {strip(0), strip(45), strip(90), strip(135)};
    }
    const Vec2 way =
        std::ranges::max(polygonEdges(solid.corners), {}, &Segment::length).direction();
    Box along;
    for (const Vec2 corner : solid.corners) {
        along.include(turnedBack(corner, way));
    }
    return {{turned(along.centre(), way), way, along.grown(solid.skin).size() / 2}};
}

} // namespace

Encounters::Encounters(MechanicsModel& mechanics, const CrowdModel& crowd, TrafficModel* traffic)
    : mechanics_(mechanics), traffic_(traffic) {
    constexpr double roundedCorner = 0.15;
    constexpr double personMass = 75;
    const std::vector<Box> areas = mechanics.watchedAreas();
    for (const std::uint32_t index :
         traffic != nullptr ? traffic->unitsOnPlan() : std::vector<std::uint32_t>()) {
        const MovingVehicle& vehicle = traffic->unitAt(index);
        const Box reach =
            vehicle.outline().bounds().grown(vehicle.topSpeed() * MechanicsModel::stepTime);
        if (std::ranges::any_of(areas, std::bind_front(&Box::overlaps, reach))) {
            vehicles_.push_back(index);
            visitors_.push_back(soft(Solid::polygon(
                vehicle.body, vehicle.spec.outlineAt({{}, {1, 0}}).polygon(), roundedCorner)));
        }
    }
    for (const CrowdModel::Passer& person :
         crowd.peopleInside() > 0 ? crowd.peopleIn(areas) : std::vector<CrowdModel::Passer>{}) {
        // Someone who is held up by it leans on it, with about 300 N.
        constexpr double leaning = 0.2;
        const Vec2 velocity =
            person.velocity +
            person.route * std::max(0.0, leaning - dot(person.velocity, person.route));
        visitors_.push_back(
            soft(Solid::disc({personMass, Box::far, person.position, velocity}, body::radius)));
    }
}

void Encounters::addBodiesTo(Obstructions& obstructions) const {
    for (const Solid& solid : mechanics_.bodies()) {
        const std::vector<OrientedBox> boxes = boxesRound(solid);
        obstructions.solid.insert(obstructions.solid.end(), boxes.begin(), boxes.end());
    }
}

std::vector<Points> Encounters::restingBodies() const {
    std::vector<Points> outlines;
    for (const Solid& solid : mechanics_.bodies()) {
        if (solid.topSpeed() < crawling) {
            outlines.push_back(solid.edgeCount() > 0
                                   ? boxesRound(solid).front().polygon()
                                   : polygonAround(solid.body.position, solid.skin));
        }
    }
    return outlines;
}

/// A vehicle coasts at its mean velocity, so one that meets nothing ends where the traffic has it.
void Encounters::finish() {
    std::vector<RigidBody> unhindered;
    unhindered.reserve(vehicles_.size());
    for (std::size_t i = 0; i < vehicles_.size(); ++i) {
        RigidBody& coasting = visitors_[i].body;
        const RigidBody& driven = traffic_->unitAt(vehicles_[i]).body;
        coasting.velocity = (driven.position - coasting.position) / MechanicsModel::stepTime;
        coasting.spin = (driven.angle - coasting.angle) / MechanicsModel::stepTime;
        unhindered.push_back(coasting);
    }
    mechanics_.step(visitors_);
    for (std::size_t i = 0; i < vehicles_.size(); ++i) {
        if (const RigidBody& after = visitors_[i].body; after.velocity != unhindered[i].velocity) {
            RigidBody& driven = traffic_->bodyOf(vehicles_[i]);
            driven.velocity = driven.velocity + after.velocity - unhindered[i].velocity;
            driven.spin += after.spin - unhindered[i].spin;
            driven.move(after.position - driven.position, after.angle - driven.angle);
        }
    }
}

} // namespace muster
