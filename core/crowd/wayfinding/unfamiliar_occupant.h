#pragma once

#include "core/crowd/decision.h"
#include "core/crowd/wayfinding/views.h"
#include "core/model/random.h"

namespace muster {

/// One person who does not know the building: what they remember, and what they mean to do.
class UnfamiliarOccupant {
public:
    static constexpr std::uint32_t none = routing::none;

    struct Intent {
        Reason reason = Reason::Explores;
        std::uint32_t subject = Decision::noSubject;
        /// A place, or else one of `Site::lines`.
        std::uint32_t destination = none;
        std::uint32_t exit = none;
        /// When someone who had a reason of their own set out for there.
        double since = 0;
    };

    /// All that they go by in one moment.
    struct Situation {
        const routing::Terrain& terrain;
        Views& views;
        const routing::Route& route;
        /// Where someone who walks in a place with a purpose seems to be going.
        std::function<std::optional<Intent>(std::uint32_t place)> intentIn;
        /// How long it would take them to get onto a flight, by its queue or by the walk.
        std::function<double(std::uint32_t transition)> timeToTransition;
        /// Takes the signs that come into view.
        std::vector<Decision>& sightings;
        double time;
        Vec2 heading;
        std::uint32_t place;
        /// The exit that they came in by, or `none`.
        std::uint32_t entrance;
    };

    UnfamiliarOccupant(int seed, std::uint32_t person) : dice_(seed, person), person_(person) {}
    /// Someone who has been with the other all along.
    UnfamiliarOccupant(const UnfamiliarOccupant& other, std::uint32_t person)
        : UnfamiliarOccupant(other) {
        person_ = person;
    }

    const Intent& think(const Situation& now);
    [[nodiscard]] const Intent& intent() const { return intent_; }
    /// Of `Site::lines`: the open ones in sight, and the way they came in.
    [[nodiscard]] std::vector<std::uint32_t> knownExits(const Situation& now) const;
    void makeFor(std::uint32_t exit, const Situation& now);
    /// They know no way to where they meant to go.
    void giveUp();
    /// What could not be reached may be open now.
    void noteDoorOpened() { hopeless_.clear(); }
    void noteSignTurned(std::uint32_t sign);

private:
    /// As bits in words of 64, of which few are in use.
    struct PlaceSet {
        std::map<std::uint32_t, std::uint64_t> words;

        void add(std::uint32_t place) { words[place / 64] |= std::uint64_t{1} << place % 64; }
        [[nodiscard]] bool has(std::uint32_t place) const {
            const auto word = words.find(place / 64);
            return word != words.end() && (word->second >> place % 64 & 1) != 0;
        }
    };

    struct Encounter {
        std::uint32_t sign = 0;
        double lastSeen = 0;
        std::uint32_t count = 0;
        /// The face that they have taken in, and may yet follow.
        std::optional<std::uint32_t> heeded{};
        /// They have followed it, or a nearer sign that points the other way.
        bool isSpent = false;
    };

    [[nodiscard]] bool hasArrived(const Situation& now) const;
    [[nodiscard]] bool knowsTheWayIn(const Situation& now) const;
    [[nodiscard]] bool goesAlong(const Situation& now) const;
    template <class Visit>
    void forEachNeighbour(const Situation& now, Visit visit) const;
    /// From their very spot, and not from their place. It then counts as seen.
    bool catchesSightOf(std::uint32_t place, const Situation& now);
    void lookAround(const Situation& now);
    void chooseExit(const Situation& now);
    void readSigns(const Situation& now);
    [[nodiscard]] std::optional<std::uint32_t> nearestHeededSign(const Situation& now) const;
    bool followSign(const Situation& now, bool isFree);
    bool takeStair(const Situation& now, bool isFree);
    bool followOthers(const Situation& now);
    void explore(const Situation& now);

    Dice dice_;
    std::uint32_t person_;
    Intent intent_;
    std::uint32_t lastPlace_ = none;
    /// The places that they have seen, and those that they have been beside.
    PlaceSet seen_, visited_;
    std::vector<Encounter> encounters_;
    /// Exits and transitions that they have used up or found out of reach.
    std::vector<std::uint32_t> hopeless_;
    /// Exits that they found locked, and go back to once they believe them open.
    std::vector<std::uint32_t> foundLocked_;
    /// Exits that they have seen and weighed.
    std::vector<std::uint32_t> passedOver_;
    /// Of `Site::lines`: the stair that they last made for.
    std::uint32_t transition_ = none;
    /// The last arrow, until it has led them to a dead end.
    std::optional<Vec2> bearing_;
    double hopeEnds_ = 0;
    std::uint32_t searches_ = 0;
    std::uint32_t followings_ = 0;
};

} // namespace muster
