#pragma once

#include "core/crowd/vicinity.h"

#include <hwy/aligned_allocator.h>

#include <algorithm>
#include <array>
#include <cstdint>

namespace muster {

/// Highway's, which also staggers the columns so that they share few cache sets.
template <class Value>
struct ColumnAllocator {
    using value_type = Value;

    static Value* allocate(std::size_t count) {
        Value* values = hwy::AllocateAligned<Value>(count).release();
        return values != nullptr ? values : throw std::bad_alloc();
    }
    static void deallocate(Value* values, std::size_t /*count*/) {
        hwy::FreeAlignedBytes(values, nullptr, nullptr);
    }
    bool operator==(const ColumnAllocator&) const = default;
};

/// One value for each slot, aligned for vector instructions.
template <class Value>
class Column {
public:
    explicit Column(std::size_t slots) : values_(slots) {}

    /// It keeps as many values as still fit, and gives back the memory of the rest.
    void resize(std::size_t slots) {
        values_.resize(slots);
        values_.shrink_to_fit();
    }
    [[nodiscard]] std::size_t bytes() const { return values_.size() * sizeof(Value); }

    Value& operator[](std::size_t slot) const { return values_[slot]; }
    [[nodiscard]] Value* at(std::size_t slot) const { return values_.data() + slot; }

private:
    mutable std::vector<Value, ColumnAllocator<Value>> values_;
};

/// The most people that one vector holds. Each strip starts on a multiple of it.
constexpr std::size_t widestVector = 16;

/// What a step changes.
struct Motion {
    explicit Motion(std::size_t slots)
        : x(slots), y(slots), vx(slots), vy(slots), headingX(slots), headingY(slots), sway(slots),
          density(slots), stall(slots) {}

    Column<float> x, y, vx, vy, headingX, headingY;
    /// A slowly changing random urge to one side.
    Column<float> sway;
    /// Other people per square metre, weighted by closeness, where the step began.
    Column<float> density;
    /// For how long someone coming the other way has held them up.
    Column<float> stall;

    static constexpr std::array columns{&Motion::x,    &Motion::y,        &Motion::vx,
                                        &Motion::vy,   &Motion::headingX, &Motion::headingY,
                                        &Motion::sway, &Motion::density,  &Motion::stall};

    template <class Visit>
    void forEachColumn(const Visit& visit) {
        for (Column<float> Motion::* column : columns) {
            visit(this->*column);
        }
    }
};

/// Where the unused lanes at the end of a strip stand, out of everyone's sight.
constexpr float nowhere = 1e6F;

inline Vec2 positionIn(const Motion& motion, std::size_t slot) {
    return {motion.x[slot], motion.y[slot]};
}

inline void put(Vec2 v, const Column<float>& x, const Column<float>& y, std::size_t slot) {
    x[slot] = static_cast<float>(v.x);
    y[slot] = static_cast<float>(v.y);
}

/// What goes with a person from slot to slot.
struct Traits {
    /// The values of `role`. Those from the last on number the ghosts.
    static constexpr std::uint32_t inside = 0, left = 1, removed = 2, firstGhost = 3;

    explicit Traits(std::size_t slots) : person(slots), role(slots) {}

    Column<std::uint32_t> person, role;

    template <class Visit>
    void forEachColumn(const Visit& visit) {
        visit(person);
        visit(role);
    }
};

/// What each person finds at their spot, and brings to it.
struct Surroundings {
    /// Added to the line of the transition that a ghost is felt through, in `nearLine`.
    static constexpr std::uint32_t throughTransition = 2;

    explicit Surroundings(std::size_t slots)
        : routeX(slots), routeY(slots), wallSteer(slots), clearance(slots), openness(slots),
          passage(slots), nearLine(slots), vicinity(slots), freeSpeed(slots), levelSpeed(slots),
          topSpeed(slots), pressing(slots), radius(slots), acceleration(slots) {}

    /// A unit vector, or zero for someone who stands and waits.
    Column<float> routeX, routeY;
    /// The urge to the left that keeps a shoulder off the closest wall.
    Column<float> wallSteer;
    /// No wall is closer than this. Negative for someone who has left.
    Column<float> clearance;
    /// The same, of what can part them from a neighbour. It is 0 wherever `nearLine` is not.
    Column<float> openness;
    /// The width from that wall to one opposite.
    Column<float> passage;
    /// 1 beside an exit.
    Column<std::uint32_t> nearLine;
    /// Null away from all walls and lines.
    Column<const Vicinity*> vicinity;
    /// Where they are, and what it would be on the level.
    Column<float> freeSpeed, levelSpeed;
    /// What a bottleneck or a tight turn holds them to.
    Column<float> topSpeed;
    /// The profile's own before a bottleneck, and else 1.
    Column<float> pressing;
    Column<float> radius, acceleration;

    template <class Visit>
    void forEachColumn(const Visit& visit) {
        std::apply([&visit](auto&... column) { (visit(column), ...); },
                   std::tie(routeX, routeY, wallSteer, clearance, openness, passage, nearLine,
                            vicinity, freeSpeed, levelSpeed, topSpeed, pressing, radius,
                            acceleration));
    }
};

/// The slots of the people in one horizontal band of the plan, sorted by x.
struct Strip {
    std::size_t begin = 0;
    std::size_t end = 0;
};

} // namespace muster
