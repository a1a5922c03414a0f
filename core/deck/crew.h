#pragma once

#include "core/deck/gear.h"
#include "core/deck/order.h"
#include "core/deck/walkways.h"

#include <deque>
#include <memory>

namespace muster::deck {

/// Has the crew carry out their orders, each one after another.
class Crew {
public:
    using Gears = std::vector<Boxed<Gear>>;

    /// `onDone` hears of each job that is carried out, but for walks.
    Crew(Workings& workings, const Walkways& walkways, const Gears& gears,
         std::function<void(const Order&)> onDone);

    /// For a copy.
    void link(Workings& workings, const Gears& gears, std::function<void(const Order&)> onDone) {
        workings_.reset(workings);
        gears_.reset(gears);
        onDone_ = std::move(onDone);
    }

    /// It takes the place of a walk that is under way.
    void give(const Order& order);
    /// Their ways keep out of the live zones, which `hazards` gives when it is asked.
    void step(const std::function<std::vector<Hazard>()>& hazards);
    void strikeDown(std::size_t member);

private:
    enum class Phase : std::uint8_t { Waiting, Going, Acting };
    struct Duties {
        std::deque<Order> orders;
        Phase phase = Phase::Waiting;
        /// The way that they are to face once they are there.
        std::optional<Vec2> facing;
    };

    /// False while the hand is still on its way back.
    bool letGo(std::size_t member);
    void setOut(const Order& order, const std::vector<Hazard>& hazards);
    void makeRoomAt(Vec3 place, std::size_t forWhom, const std::vector<Hazard>& hazards);
    /// Someone else is moving its control.
    [[nodiscard]] bool isTaken(const Order& order) const;
    /// These three are true once they are through.
    bool walk(CrewState& own) const;
    bool work(const Order& order, Move move);
    bool gesture(const Order& order);
    void finish(std::size_t member, std::optional<Happening> refusal);

    Sibling<Workings> workings_;
    const Walkways& walkways_;
    Sibling<const Gears> gears_;
    std::function<void(const Order&)> onDone_;
    std::vector<Duties> duties_;
};

} // namespace muster::deck
