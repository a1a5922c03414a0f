#pragma once

#include "core/crowd/population.h"
#include "core/crowd/wayfinding/guide.h"
#include "core/crowd/wayfinding/queues.h"
#include "core/crowd/wayfinding/shared_ways.h"
#include "core/crowd/wayfinding/stranger.h"

namespace muster {

/// Decides, twice a second and one person after another, where everyone goes. Most people just
/// follow their route map, and cost it next to nothing.
class Wayfinder {
public:
    /// The graph must have been built with every door open.
    Wayfinder(const Scenario& scenario, const Population& population, const Terrain& terrain,
              const WayGraph& graph, const Routes& routes, const SharedWays* shared);

    [[nodiscard]] const Orders& orders() const { return orders_; }
    /// For the crowd to fill in before each thought.
    [[nodiscard]] std::span<Whereabouts> whereabouts() { return whereabouts_; }

    void think(std::uint32_t step);
    /// Has the routes revised, and tells those whose way has changed why.
    void reroute(std::uint32_t step, Reason reason, const std::function<void()>& revise);
    /// Someone has been taken out of the crowd who has not left by an exit.
    void drop(std::uint32_t person);
    void expectDoorsToChange() { hasTimedDoors_ = true; }
    /// Strangers meet it anew.
    void noteSignTurned(std::uint32_t sign);

    /// Of those inside or still to come, how many will go nowhere: for good, or until a door opens.
    [[nodiscard]] std::size_t settled() const {
        return countOf(State::Trapped) + lockedIn() + inRefuges();
    }
    [[nodiscard]] std::size_t lockedIn() const { return countOf(State::LockedIn); }
    [[nodiscard]] std::size_t inRefuges() const { return countOf(State::InRefuge); }
    [[nodiscard]] bool isTrapped(std::uint32_t person) const {
        return minds_[person].state == State::LockedIn || minds_[person].state == State::Trapped;
    }
    [[nodiscard]] bool isInRefuge(std::uint32_t person) const {
        return minds_[person].state == State::InRefuge;
    }

    /// Those since the last call, in order of time.
    std::vector<Decision> takeDecisions() { return std::exchange(decisions_, {}); }

private:
    static constexpr std::uint32_t none = WayGraph::none;

    enum class State : std::uint8_t { OnTheWay, LockedIn, Trapped, InRefuge, Dropped };

    /// Apart from the rest, because everyone's is read at each thought.
    struct Mind {
        std::uint32_t place = none;

        /// The least that a change of queue has to save them, in seconds.
        float patience = 0;
        State state = State::OnTheWay;

        /// They are a stranger, have a family, make for a refuge or have left their route map.
        bool isBusy = false;
    };

    struct Course {
        /// The gate that they have chosen, and the one before it.
        std::uint32_t gate = none;
        std::uint32_t passed = none;
        GraphSearch::Path path{};
        /// Their last lead, the gate or place that it was towards, and its step.
        Lead lead{};
        std::uint32_t ledTo = none;
        std::uint32_t ledAt = 0;
        Queues::Resolve resolve{};
        std::unique_ptr<Stranger> stranger{};
        Reason reason = Reason::QuickestWay;
        std::uint32_t subject = Decision::noSubject;
        /// The first of their family who is still on the way. Most people's is themselves.
        std::uint32_t head = 0;
        float speed = 0;
        std::optional<float> atRefugeSince{};
    };

    [[nodiscard]] std::size_t countOf(State state) const {
        return counts_[static_cast<std::size_t>(state)];
    }
    [[nodiscard]] bool isWalking(std::uint32_t person) const;
    [[nodiscard]] Vec2 positionOf(std::uint32_t person) const;
    [[nodiscard]] const Gait& gaitOf(std::uint32_t person) const {
        return routes_[population_.outsets[person].goal].gait;
    }
    /// The line of the exit that a route map leads to from where they are.
    [[nodiscard]] std::optional<std::uint32_t> exitBy(std::uint16_t map,
                                                      std::uint32_t person) const {
        return routes_.exitOf(routes_.at(map, positionOf(person)));
    }
    GateWays& waysOf(std::uint32_t person);
    Stranger::Moment momentOf(std::uint32_t person);

    void decide(std::uint32_t person, Reason reason, std::uint32_t subject = Decision::noSubject);
    void setState(std::uint32_t person, State state);
    bool locate(std::uint32_t person);
    void checkRoute(std::uint32_t person);
    void steer(std::uint32_t person);
    void steerStranger(std::uint32_t person);
    void steerByGates(std::uint32_t person);
    void lead(std::uint32_t person, std::span<const std::uint32_t> places, std::uint32_t goal,
              std::uint32_t exit);

    void leaveFootprints();

    // In wayfinder_queues.cpp.
    void weighQueues();
    std::optional<GateWays::Way> wayOf(std::uint32_t person);
    [[nodiscard]] std::optional<GateWays::Way> wayOver(std::uint32_t exit,
                                                       std::uint32_t person) const;
    void reconsider(std::uint32_t person, const GateWays::Way& current);

    // In wayfinder_refuges.cpp.
    [[nodiscard]] std::optional<Vec2> freeSpotIn(const RefugeArea& refuge,
                                                 std::uint32_t person) const;
    void seekRefuge(std::uint32_t person);
    void leaveRefuge(std::uint32_t person);

    // In wayfinder_families.cpp.
    void keepFamilyTogether(std::uint32_t first, std::size_t size);

    const Population& population_;
    const Terrain& terrain_;
    const WayGraph& graph_;
    const Routes& routes_;
    GraphSearch search_;
    Views views_;
    Guide guide_;
    Queues queues_;
    /// By route map, as they are first asked for.
    std::vector<std::optional<GateWays>> ways_;
    std::multimap<std::uint32_t, std::uint32_t> gatesOfExits_;

    Orders orders_;
    std::vector<Whereabouts> whereabouts_;
    std::vector<Mind> minds_;
    std::vector<Course> courses_;
    /// The first member of each, and their number.
    std::vector<std::pair<std::uint32_t, std::size_t>> families_;
    /// By person: the spot that they have chosen in a refuge.
    std::map<std::uint32_t, Vec2> refugeSpots_;
    /// By place. Empty without strangers.
    std::vector<Footprint> footprints_;
    std::vector<Decision> decisions_;
    std::uint32_t step_ = 0;
    double time_ = 0;
    /// By state.
    std::array<std::size_t, 5> counts_{minds_.size()};
    /// Otherwise nobody can lose their route, or gain one.
    bool hasTimedDoors_ = false;
};

} // namespace muster
