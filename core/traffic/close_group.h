#pragma once

#include "core/traffic/guard_rails.h"
#include "core/traffic/impact_log.h"
#include "core/traffic/shell_contacts.h"

namespace muster {

/// Vehicles that may touch each other or the scenery within a tick. They move in short steps.
class CloseGroup {
public:
    CloseGroup(Fleet fleet, const Scenery& scenery, const Ground& ground, GuardRails& rails,
               ImpactLog& log)
        : vehicles_(fleet), scenery_(scenery), ground_(ground), rails_(rails), log_(log) {}

    /// In ascending order. A tractor and its trailer must both be added.
    void add(std::uint32_t unit) { members_.push_back({unit}); }
    /// Two that may touch.
    void addPair(BoxGrid::Pair pair) { pairs_.push_back(pair); }
    /// Moves them on by a tick from this time. `stepDivisor` is 1 but in tests.
    void advance(double time, int stepDivisor);

private:
    struct Member {
        std::uint32_t index = 0;
        Scenery::Nearby nearby{};
        std::vector<GuardRails::Stretch> rails{};
        bool isAwake = false;
        /// Something is within the contact margin; something presses on it.
        bool isTouching = false, isPressed = false;
        Vec2 velocityBefore{};
    };
    /// The contacts of two parties, up to `end`, since those of the pair before.
    struct Touch {
        Shove shove;
        std::size_t end = 0;
        const GuardRails::Stretch* rail = nullptr;
    };

    [[nodiscard]] MovingVehicle& vehicleOf(const Member& member) const {
        return vehicles_[member.index];
    }
    [[nodiscard]] Member& memberOf(std::uint32_t vehicle) {
        return *std::ranges::lower_bound(members_, vehicle, {}, &Member::index);
    }
    [[nodiscard]] int partsPerStep() const;
    void wake(std::uint32_t unit);
    void findTouches();
    void settle(double span);
    void weigh(Shove& shove, std::span<const ShellContact> contacts);
    void recordMoment(double time, bool startsTick);
    void push(double now, double span);
    void rub(std::size_t touch, Exchange& exchange, double span);
    void apply(std::size_t touch, Vec2 impulse, Vec2 point, Exchange& exchange);
    [[nodiscard]] std::span<const ShellContact> contactsOf(std::size_t touch) const;
    [[nodiscard]] std::vector<std::uint32_t> meetingCores(double span);
    void moveCores(const std::vector<std::uint32_t>& meeting, double span);
    void move(double span);

    Fleet vehicles_;
    const Scenery& scenery_;
    const Ground& ground_;
    GuardRails& rails_;
    ImpactLog& log_;
    std::vector<Member> members_;
    std::vector<BoxGrid::Pair> pairs_;
    std::vector<ShellContact> contacts_;
    std::vector<Touch> touches_;
};

} // namespace muster
