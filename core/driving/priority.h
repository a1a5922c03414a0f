#pragma once

#include "core/driving/traveller.h"

namespace muster {

/// The gaps in the traffic that a driver takes, in seconds.
struct GapAcceptance {
    /// The shortest that one enters, and what each further vehicle of a queue needs on top.
    double critical = 0, followUp = 0;
    /// How long before the last vehicle has come a driver sets off behind it.
    double headStart = 0;
    /// How much of the gap the next vehicle needs from the edge of the conflict area to its middle.
    double allowance = 0;

    /// For the turn after one of the course's pieces.
    static GapAcceptance at(const Course& course, std::size_t piece, const Street& street);
};

/// Two claims at one of their conflict areas, as the first sees it.
class Meeting {
public:
    enum class Order : std::uint8_t { First, Second, Neither, NoGap, Obstructed };

    struct Party {
        std::uint32_t vehicle;
        const Traveller& traveller;
        const Claim& claim;
    };

    Meeting(const Party& own, const Party& other, const Atlas::Areas& areas,
            const ConflictArea& area);

    /// One of the two is past it.
    [[nodiscard]] bool isOver() const;
    /// If they come to it along one lane: how far the first is ahead of the other there.
    [[nodiscard]] std::optional<double> leadInLane() const;
    /// What binds the first if it goes second, and the other if the first goes first.
    [[nodiscard]] Precedence ownPrecedence() const { return precedenceOver(1); }
    [[nodiscard]] Precedence otherPrecedence() const { return precedenceOver(0); }
    /// The first has nowhere to hold back from it.
    [[nodiscard]] bool coversApproach() const { return area_.sides[0].from < standingGap; }
    [[nodiscard]] bool coversLineOfOther() const {
        return contactOf(1) < parties_[1].claim.passage->waitAt + SweptPath::stride;
    }
    [[nodiscard]] bool canGoFirst() const { return canFollow(1); }
    [[nodiscard]] bool canGoSecond() const { return canFollow(0); }
    /// The other has been granted a passage in which they wait for the first here.
    [[nodiscard]] bool isSettledForFirst() const;

    /// For a first party who asks for the passage now. `leads` is given if they are in one lane.
    [[nodiscard]] Order order(std::optional<bool> leads, const Street& street, double time) const;

private:
    [[nodiscard]] Precedence precedenceOver(std::size_t leader) const;
    [[nodiscard]] bool canFollow(std::size_t follower) const;
    [[nodiscard]] double contactOf(std::size_t side) const;
    [[nodiscard]] double timeOf(std::size_t side, double place) const;
    [[nodiscard]] std::optional<std::size_t> turnOf(std::size_t side) const;
    [[nodiscard]] bool givesWay(double kerbSide) const;
    /// By when the other comes: at 0 or less the first can go behind it, and at 1 or more before
    /// it.
    [[nodiscard]] double shareOfGap(const Street& street) const;
    [[nodiscard]] bool isClearInTime() const;
    [[nodiscard]] Order behindOneWhoWaits() const;
    [[nodiscard]] Order withOneWhoWaits(const Street& street, double time) const;
    [[nodiscard]] Order withOneWhoGoes(const Street& street, double time) const;

    std::array<Party, 2> parties_;
    const Atlas::Areas& areas_;
    const ConflictArea& area_;
};

} // namespace muster
