#pragma once

#include "core/crowd/directives.h"
#include "core/crowd/population.h"
#include "core/crowd/wayfinding/merges.h"
#include "core/crowd/wayfinding/queues.h"
#include "core/crowd/wayfinding/refuges.h"
#include "core/crowd/wayfinding/unfamiliar_occupant.h"
#include "core/routing/route_search.h"

namespace muster {

/// Decides, twice a second and one person after another, where everyone goes. Between its choices
/// people keep to their routes, and cost it next to nothing.
class Wayfinder {
public:
    /// `places` may be null if there are no unfamiliar occupants.
    Wayfinder(const Scenario& scenario, const Population& population,
              const routing::Terrain& terrain, const FlowMeters& meters,
              std::shared_ptr<const routing::Places> places);

    /// For a copy, with the copies of what it was made with.
    void link(const routing::Terrain& terrain, const FlowMeters& meters);
    [[nodiscard]] std::size_t bytes() const;

    [[nodiscard]] Directives& directives() { return directives_; }
    /// For the crowd to fill in before each thought.
    [[nodiscard]] std::span<Whereabouts> whereabouts() { return whereabouts_; }
    [[nodiscard]] bool thinksAt(std::uint32_t step) const;
    void think(std::uint32_t step);
    /// The terrain has a new mesh.
    void startAfresh();
    /// Someone has been taken out of the crowd who has not left by an exit.
    void drop(std::uint32_t person) { setState(person, State::Dropped); }
    /// Unfamiliar occupants meet it anew.
    void noteSignTurned(std::uint32_t sign);

    /// The exit element that someone's route leads to, if they know of one.
    [[nodiscard]] std::optional<std::uint32_t> exitOf(std::uint32_t person) const;
    /// Whether anyone has come nearer to the end of their route than they had been, or has taken a
    /// new one, since the last call.
    bool takeProgress();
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
    static constexpr std::uint32_t none = routing::none;

    enum class State : std::uint8_t { OnTheWay, LockedIn, Trapped, InRefuge, Dropped };

    /// A queue that someone has left, and when it would have let them through.
    struct Memory {
        std::uint32_t bottleneck = 0;
        float turn = 0;
    };

    /// Someone whom smoke holds up braves it for a while, and for twice as long each time.
    struct Balk {
        /// In plan: where they have been since that time, and where they last braved it.
        Vec2 spot{Box::far, 0}, lastBraved{Box::far, 0};
        float since = 0, braveUntil = -1, bravery = 0;
    };

    struct Mind {
        State state = State::OnTheWay;
        bool hasAppeared = false;
        /// Whether they have weighed the queues since they set off for this goal.
        bool hasChosen = false;
        std::uint8_t changes = 0;
        Reason reason = Reason::QuickestWay;
        std::uint32_t subject = Decision::noSubject;
        /// The first of their family who is still on the way. Most people's is themselves.
        std::uint32_t head = 0;
        float speed = 0;
        /// Times: of their next look at the queues, of their next try at the doors if they know no
        /// way out, and up to which they tell others why they have turned back.
        float nextLook = 0, nextTry = 0, newsEnds = -1;
        /// The least that has been left of their route.
        float leastCost = std::numeric_limits<float>::infinity();
        /// Of `unfamiliar_`.
        std::uint32_t unfamiliarOccupant = none;
        /// The place that they are in, where they were when it was found, and the one that their
        /// route leads to.
        std::uint32_t place = none, destination = none;
        Vec2 placedAt{Box::far, 0};
        std::vector<Memory> leftQueues{};
        Balk balk{};
    };

    /// Who last walked in a place with a purpose, and when.
    struct Footprint {
        float time = -1e9F;
        std::uint32_t person = none;
    };

    [[nodiscard]] std::size_t countOf(State state) const {
        return counts_[static_cast<std::size_t>(state)];
    }
    [[nodiscard]] bool isWalking(std::uint32_t person) const;
    [[nodiscard]] routing::Route& routeOf(std::uint32_t person) {
        return directives_.routes[person];
    }
    [[nodiscard]] const routing::Route& routeOf(std::uint32_t person) const {
        return directives_.routes[person];
    }
    [[nodiscard]] const routing::Knowledge& knowledgeOf(std::uint32_t person) const {
        return routeOf(person).tree->key().knowledge;
    }
    /// Of `Site::lines`.
    [[nodiscard]] std::uint32_t exitLineOf(std::uint32_t person) const;
    void add(std::uint32_t person, const routing::Knowledge& atTheStart);
    void decide(std::uint32_t person, Reason reason, std::uint32_t subject = Decision::noSubject);
    void setState(std::uint32_t person, State state);
    void noteNewRoute(std::uint32_t person);
    void setTree(std::uint32_t person, const routing::Knowledge& knowledge, std::uint32_t exit);
    /// Whether a loose body bars a route. `plan` finds one to the same goal.
    [[nodiscard]] bool isPlugged(const routing::Route& route,
                                 const std::function<void(routing::Route&)>& plan) const;
    /// Gives them the way to an exit of `Site::lines`, or to any. False if they know none.
    bool makeFor(std::uint32_t person, std::uint32_t exit);
    /// Gives them a route by what they know, or finds that they have none.
    void findWay(std::uint32_t person);
    void checkRoutes();
    [[nodiscard]] bool isAmongThoseWhoLeave(std::uint32_t person) const;
    void guideToRefuges();

    // In wayfinder_learning.cpp.
    void learn();
    void lookAtDoors(std::uint32_t person, std::span<const std::uint32_t> lines,
                     std::optional<routing::Knowledge>& news) const;
    void lookAtSmoke(std::uint32_t person, std::optional<routing::Knowledge>& news) const;
    void listenTo(std::uint32_t teller, std::uint32_t person,
                  std::optional<routing::Knowledge>& news) const;
    void braveSmokeIfBalked(std::uint32_t person);
    void takeIn(std::uint32_t person, const routing::Knowledge& news);

    // In wayfinder_queues.cpp.
    void weighQueues();
    [[nodiscard]] routing::RouteSearch::Outlook outlookOf(std::uint32_t person);
    std::optional<double> improve(routing::Route& route,
                                  const routing::RouteSearch::Outlook& outlook, double limit);
    /// The route that they would rather take, and what it saves beyond what it has to.
    std::optional<std::pair<routing::Route, double>> betterRouteFor(std::uint32_t person);
    void changeRoute(std::uint32_t person, routing::Route route);
    [[nodiscard]] bool isHemmedIn(std::uint32_t person, const routing::Route& other) const;
    /// The first door, exit or flight of a route that the other does not pass, as an element.
    [[nodiscard]] std::uint32_t landmarkOf(const routing::Route& route,
                                           const routing::Route& unlike) const;

    // In wayfinder_unfamiliar.cpp.
    bool locate(std::uint32_t person);
    UnfamiliarOccupant::Situation situationOf(std::uint32_t person);
    [[nodiscard]] std::optional<UnfamiliarOccupant::Intent> intentIn(std::uint32_t place,
                                                                     std::uint32_t viewer) const;
    [[nodiscard]] double timeToTransition(std::uint32_t person, std::uint32_t line) const;
    void leaveFootprints();
    void guideUnfamiliarOccupant(std::uint32_t person);
    bool makeForPlace(std::uint32_t person, std::uint32_t place);

    // In wayfinder_families.cpp.
    void keepFamilyTogether(std::uint32_t first, std::size_t size);
    void followHead(std::uint32_t person);

    const Population& population_;
    Sibling<const routing::Terrain> terrain_;
    Sibling<const FlowMeters> meters_;
    int seed_;
    std::shared_ptr<const routing::Places> places_;
    /// What follows is state, as plain values.
    Directives directives_;
    std::vector<Whereabouts> whereabouts_;
    std::vector<Mind> minds_;
    std::vector<UnfamiliarOccupant> unfamiliar_;
    /// The first member of each, and their number.
    std::vector<std::pair<std::uint32_t, std::size_t>> families_;
    /// By place.
    std::vector<Footprint> footprints_;
    Queues queues_;
    Merges merges_;
    Refuges refuges_;
    /// Of `Site::lines`, ascending: those that have been shut at some time.
    std::vector<std::uint32_t> timedLines_;
    std::vector<Decision> decisions_;
    std::uint32_t step_ = 0;
    double time_ = 0;
    /// By state.
    std::array<std::size_t, 5> counts_{minds_.size()};
    /// What follows only saves work.
    routing::RouteSearch search_;
    std::optional<Views> views_;
    /// Of this look at the queues: those who stand in single file, by the portal that they make
    /// for.
    std::multimap<std::uint32_t, std::uint32_t> inFile_;
};

} // namespace muster
