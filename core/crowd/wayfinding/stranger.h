#pragma once

#include "core/crowd/decision.h"
#include "core/crowd/wayfinding/views.h"
#include "core/model/random.h"

namespace muster {

/// Where someone in a place was seen to be going.
struct Footprint {
    float time = -1e9F;
    /// When someone who had a reason of their own last set out for there.
    float since = 0;
    std::uint32_t destination = WayGraph::none;
};

/// One person who does not know the building: what they remember, and what they mean to do.
class Stranger {
public:
    static constexpr std::uint32_t none = WayGraph::none;

    struct Intent {
        Reason reason = Reason::Explores;
        std::uint32_t subject = Decision::noSubject;
        /// A place. With none, they follow a route map.
        std::uint32_t destination = none;
        /// Of `Site::lines`, once they have seen one.
        std::uint32_t exit = none;
        double since = 0;
    };

    /// All that they go by in one moment.
    struct Moment {
        const Terrain& terrain;
        const WayGraph& graph;
        Views& views;
        GraphSearch& search;
        std::span<const Footprint> footprints;
        /// Takes the signs that come into view.
        std::vector<Decision>& sightings;
        const Gait& gait;
        double time;
        Vec2 position, heading;
        std::uint32_t place;
        /// The exit that the way they came in leads to from here, if they know it and it does.
        std::optional<std::uint32_t> entrance;
    };

    Stranger(int seed, std::uint32_t person) : dice_(seed, person), person_(person) {}
    /// Someone who has been with the other all along.
    Stranger(const Stranger& other, std::uint32_t person) : Stranger(other) { person_ = person; }

    const Intent& think(const Moment& now);
    [[nodiscard]] const Intent& intent() const { return intent_; }

    /// Of `Site::lines`, the nearest first.
    [[nodiscard]] std::vector<std::uint32_t> exitsInSight(const Moment& now) const;
    /// False if no way leads there.
    bool makeFor(std::uint32_t exit, const Moment& now);
    /// The way to their destination has been shut.
    void giveUp() { intent_ = {}; }
    /// What could not be reached may be open now.
    void noteDoorsChanged() { hopeless_.clear(); }
    void noteSignTurned(std::uint32_t sign);

private:
    struct Encounter {
        std::uint32_t sign = 0;
        double lastSeen = 0;
        std::uint32_t count = 0;
        bool wasFollowed = false;
    };

    [[nodiscard]] bool hasSeen(std::uint32_t place) const;
    [[nodiscard]] bool hasArrived(const Moment& now) const;
    void lookAround(const Moment& now);
    void readSigns(const Moment& now);
    bool followSign(const Moment& now, bool isFree);
    bool takeStair(const Moment& now, bool isFree);
    bool followOthers(const Moment& now);
    void explore(const Moment& now);

    Dice dice_;
    std::uint32_t person_;
    Intent intent_;
    std::uint32_t lastPlace_ = none;
    std::unordered_map<std::uint32_t, std::uint64_t> seen_;
    std::vector<Encounter> encounters_;
    /// A face that they have taken in, and will follow once they are done with the last.
    std::optional<std::uint32_t> nextSign_;
    /// Exits and mouths that they have used up or found out of reach.
    std::vector<std::uint32_t> hopeless_;
    /// The last arrow, until it has led them to a dead end.
    std::optional<Vec2> bearing_;
    double hopeEnds_ = 0;
    std::uint32_t searches_ = 0;
    std::uint32_t followings_ = 0;
};

} // namespace muster
