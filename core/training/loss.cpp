#include "core/training/loss.h"

#include "core/systems/crowd/frame_reader.h"

namespace muster {

std::vector<Loss> gathered(std::vector<Loss> losses) {
    constexpr double reach = 4.5;
    constexpr std::size_t mostPlaces = 200;
    std::ranges::stable_sort(losses, std::greater{}, &Loss::amount);
    std::vector<Loss> places;
    for (const Loss& loss : losses) {
        const auto near = std::ranges::find_if(places, [&loss](const Loss& each) {
            return each.cause == loss.cause && each.level == loss.level &&
                   distance(each.place, loss.place) <
                       (loss.cause >= Loss::Cause::Blocked ? 3 : 1) * reach;
        });
        if (near != places.end()) {
            near->amount += loss.amount;
        } else if (places.size() < mostPlaces) {
            places.push_back(loss);
        }
    }
    std::ranges::stable_sort(places, std::greater{}, &Loss::amount);
    return places;
}

/// Whoever is farther from an exit than they have been is astray. That time counts against the
/// place where they were nearest, for there they turned the wrong way.
std::vector<Loss> delaysIn(const std::shared_ptr<const Recording>& recording,
                           const routing::ExitMap& map) {
    const std::vector<double>& distances = map.distances();
    constexpr std::size_t stride = 5;
    constexpr double leeway = 2.5;
    constexpr double shuffling = 0.4;
    const std::vector<Walker>& walkers = walkersOf(*recording);
    const double share = stride * frameTime / static_cast<double>(walkers.size());
    std::vector<std::uint32_t> nearest(walkers.size(), routing::none);
    std::vector<bool> seeksExit(walkers.size(), true);
    for (const LeftBehind& person : leftBehindOf(*recording)) {
        seeksExit[person.person] = person.fate == Fate::OnTheWay;
    }
    std::map<std::tuple<Loss::Cause, int, std::uint32_t>, double> seconds;
    std::vector<int> nearestLevels(walkers.size());
    FrameReader reader(recording);
    for (std::size_t index = 0; index < recording->frameCount(); index += stride) {
        const Frame& frame = reader.frame(index);
        for (std::size_t person = 0; person < frame.size(); ++person) {
            const PersonSample& now = frame[person];
            const Walker& walker = walkers[person];
            const bool isUnderWay = now.isPresent() && seeksExit[person] &&
                                    static_cast<double>(index) * frameTime > walker.premovement + 1;
            const std::uint32_t place =
                isUnderWay ? map.placeAt(now.position(), now.level) : routing::none;
            // Those on a stair have no place on a level.
            if (place == routing::none || distances[place] == Box::far) {
                continue;
            }
            if (nearest[person] == routing::none || distances[place] < distances[nearest[person]]) {
                nearest[person] = place;
                nearestLevels[person] = now.level;
            }
            if (distances[place] > distances[nearest[person]] + leeway) {
                seconds[{Loss::Cause::WrongWay, nearestLevels[person], nearest[person]}] += share;
            } else if (now.speed() < shuffling * walker.speed) {
                seconds[{Loss::Cause::Queue, now.level, place}] +=
                    share * (1 - now.speed() / walker.speed);
            }
        }
    }
    std::vector<Loss> losses;
    losses.reserve(seconds.size());
    for (const auto& [where, amount] : seconds) {
        const auto [cause, level, place] = where;
        losses.push_back({cause, map.spotOf(place, level) + recording->origin(), level, amount});
    }
    return losses;
}

} // namespace muster
