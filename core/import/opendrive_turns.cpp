#include "core/import/opendrive_turns.h"

namespace muster::opendrive {
namespace {

/// Follows the file's lanes from the end of each piece through the connecting ones to the next.
class Tracer {
public:
    Tracer(const Map& map, const LaneLinks& links,
           const std::vector<std::vector<RoadPiece>>& pieces, const RoadNetwork& network,
           Skipped& skipped)
        : map_(map), links_(links), network_(network), skipped_(skipped),
          stretches_(pieces.size()) {
        std::map<std::uint32_t, std::array<std::uint32_t, 2>> outerLinks;
        for (std::uint32_t link = 0; link < network.links.size(); ++link) {
            outerLinks.try_emplace(network.links[link].element, std::array{link, link})
                .first->second[1] = link;
        }
        std::uint32_t element = 0;
        for (std::size_t road = 0; road < pieces.size(); ++road) {
            for (const RoadPiece& piece : pieces[road]) {
                if (const auto found = outerLinks.find(element++); found != outerLinks.end()) {
                    stretches_[road].push_back({&piece, found->second});
                }
            }
        }
    }

    LaneChoices all(const Task& task) {
        for (std::size_t road = 0; road < stretches_.size(); ++road) {
            task.throwIfCancelled();
            for (const Driven& stretch : stretches_[road]) {
                leave(road, stretch, true);
                leave(road, stretch, false);
            }
        }
        return std::move(choices_);
    }

private:
    using Run = LaneLinks::Run;

    /// A piece that has lanes, with the first and the last link of its element.
    struct Driven {
        const RoadPiece* piece = nullptr;
        std::array<std::uint32_t, 2> links{};

        /// Where traffic in this direction of `s` enters it, or leaves it.
        [[nodiscard]] Leg legAt(bool forward, bool leaving) const {
            const bool along = forward != piece->isReversed;
            return {links.at(along == leaving ? 1 : 0), along};
        }
    };

    /// The first that traffic comes to from `s` on.
    [[nodiscard]] const Driven* ahead(const Run& run, double s) const {
        const std::vector<Driven>& all = stretches_[run.road];
        const auto next = std::ranges::upper_bound(
            all, s, {}, [](const Driven& each) { return (each.piece->from + each.piece->to) / 2; });
        return run.forward ? (next == all.end() ? nullptr : &*next)
                           : (next == all.begin() ? nullptr : &*std::prev(next));
    }

    /// A lane that is still too narrow there, or is so by now, is taken for its neighbour.
    void arrive(const Run& run, const Driven& stretch, std::set<std::uint32_t>& reached) const {
        const std::size_t side = run.forward ? 0 : 1;
        const std::vector<int>& ids = stretch.piece->ends.at(side).lanes.at(side);
        const auto nearest =
            std::ranges::min_element(ids, {}, [&](int id) { return std::abs(id - run.lane); });
        if (const Leg leg = stretch.legAt(run.forward, false);
            nearest != ids.end() && network_.laneCount(leg) > 0) {
            reached.insert(network_.laneOf(leg, static_cast<int>(nearest - ids.begin())));
        }
    }

    std::set<std::uint32_t> follow(const Run& first, double start) {
        constexpr std::size_t mostSteps = 2'000'000;
        std::set<std::uint32_t> reached;
        std::set<Run> seen;
        std::vector<std::pair<Run, double>> open{{first, start}};
        while (!open.empty()) {
            const auto [run, s] = open.back();
            open.pop_back();
            if (const Driven* next = ahead(run, s);
                next != nullptr &&
                next->piece->ends.at(run.forward ? 0 : 1).section == run.section) {
                arrive(run, *next, reached);
                continue;
            }
            for (const Run& onward : links_.after(run)) {
                if (++steps_ > mostSteps) {
                    map_.fail(map_.roads[run.road].line,
                              Text::tr("its lanes are linked in too many ways"));
                }
                const bool staysOnRoad =
                    onward.road == run.road && (run.forward ? onward.section == run.section + 1
                                                            : onward.section + 1 == run.section);
                if (seen.insert(onward).second) {
                    open.emplace_back(onward, staysOnRoad      ? s
                                              : onward.forward ? -Box::far
                                                               : Box::far);
                }
            }
        }
        return reached;
    }

    void leave(std::size_t road, const Driven& stretch, bool forward) {
        const CrossSection& end = stretch.piece->ends.at(forward ? 1 : 0);
        const std::vector<int>& ids = end.lanes.at(forward ? 0 : 1);
        const Leg leg = stretch.legAt(forward, true);
        const std::optional<std::uint32_t> junction = network_.junctionAfter(leg);
        std::set<Leg> exits;
        const int lanes = std::min(network_.laneCount(leg), static_cast<int>(ids.size()));
        for (int number = 0; number < lanes; ++number) {
            std::set<std::uint32_t>& choice = choices_[network_.laneOf(leg, number)];
            for (const std::uint32_t next :
                 follow({road, end.section, ids[static_cast<std::size_t>(number)], forward},
                        forward ? stretch.piece->to : stretch.piece->from)) {
                if (junction && junction == network_.junctionBefore(network_.lanes[next].leg)) {
                    choice.insert(next);
                    exits.insert(network_.lanes[next].leg);
                } else {
                    ++skipped_[Text::tr("links between lanes that do not meet")];
                }
            }
        }
        // A lane that just ends merges as usual, into a road that its neighbours lead to.
        for (int number = 0; number < lanes; ++number) {
            const std::uint32_t lane = network_.laneOf(leg, number);
            if (std::set<std::uint32_t>& choice = choices_[lane]; choice.empty()) {
                std::ranges::copy_if(network_.lanes[lane].next, std::inserter(choice, choice.end()),
                                     [&](std::uint32_t next) {
                                         return exits.empty() ||
                                                exits.contains(network_.lanes[next].leg);
                                     });
            }
        }
    }

    const Map& map_;
    const LaneLinks& links_;
    const RoadNetwork& network_;
    Skipped& skipped_;
    /// By road.
    std::vector<std::vector<Driven>> stretches_;
    LaneChoices choices_;
    std::size_t steps_ = 0;
};

} // namespace

LaneChoices turnsOf(const Map& map, const LaneLinks& links,
                    const std::vector<std::vector<RoadPiece>>& pieces, const RoadNetwork& network,
                    Skipped& skipped, const Task& task) {
    return Tracer(map, links, pieces, network, skipped).all(task);
}

} // namespace muster::opendrive
