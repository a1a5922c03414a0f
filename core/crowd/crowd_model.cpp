#include "core/crowd/crowd_model.h"

#include "core/crowd/lead.h"
#include "core/crowd/walking_model.h"
#include "core/crowd/wall_contact.h"
#include "core/model/basics/body.h"
#include "core/model/kinds/occupants.h"
#include "core/model/kinds/source.h"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace muster {
namespace {

using walking::stepTime;

int nearest(float value) {
    return static_cast<int>(value + std::copysign(0.5F, value));
}

} // namespace

CrowdModel::CrowdModel(const Scenario& scenario, const Population& population,
                       const routing::Terrain& terrain, FlowMeters& meters, Directives& directives,
                       std::span<const Whereabouts> starts)
    : terrain_(terrain), meters_(meters), directives_(directives),
      profile_(walking::profileOf(scenario.settings.crowdProfile)),
      seed_(static_cast<std::uint32_t>(scenario.settings.seed)), inside_(starts.size()),
      hasFlights_(std::ranges::any_of(site().lines, &Line::isTransition)),
      strips_(site().bounds.grown(1)),
      firstSpareSlot_(strips_.slotsFor(inside_ * (hasFlights_ ? 1 + mostGhosts : 1))),
      nextSpareSlot_(firstSpareSlot_),
      slots_(firstSpareSlot_ + inside_ * (hasFlights_              ? 1 + mostGhosts
                                          : scenario.has<Source>() ? 1
                                                                   : 0)),
      notes_(strips_.count() + 1), crossed_(notes_.size()), now_(slots_), next_(slots_),
      traits_(slots_), unsortedTraits_(slots_), surroundings_(firstSpareSlot_),
      vicinities_(inside_), departures_(inside_), counted_(inside_), arrivals_(population),
      hasWideBodies_(std::ranges::count_if(population.walkers, [](const Walker& walker) {
                         return walker.radius > body::largestNimbleRadius;
                     }) > 1) {
    std::size_t present = 0;
    for (std::uint32_t person = 0; person < starts.size(); ++person) {
        footings_.push_back({starts[person].surface});
        heedsTraffic_.push_back(
            scenario.elements[population.walkers[person].element].as<Occupants>()->heedsTraffic);
        if (starts[person].isPresent) {
            place(person, starts[person].position(), starts[person].heading(), present++);
        }
    }
    strips_.start(next_, present);
    admitArrivals({});
    regroup();
    // A trial step, for the first frame's densities.
    forEachStrip([this](std::size_t strip) { applyForcesTo(strip); });
    std::swap(now_.density, next_.density);
}

std::size_t CrowdModel::resizeColumns(std::size_t live, std::size_t all, std::size_t scratch) {
    std::size_t bytes = 0;
    const auto to = [&bytes](std::size_t slots) {
        return [&bytes, slots](auto& column) {
            column.resize(slots);
            bytes += column.bytes();
        };
    };
    surroundings_.forEachColumn(to(live));
    now_.forEachColumn(to(all));
    traits_.forEachColumn(to(all));
    next_.forEachColumn(to(scratch));
    unsortedTraits_.forEachColumn(to(scratch));
    return bytes;
}

void CrowdModel::link(const routing::Terrain& terrain, FlowMeters& meters, Directives& directives) {
    terrain_.reset(terrain);
    meters_.reset(meters);
    directives_.reset(directives);
    for (std::size_t strip = 1; strip <= strips_.count(); ++strip) {
        for (std::size_t slot = strips_[strip].begin; slot < strips_[strip].end; ++slot) {
            if (const Vicinity*& own = surroundings_.vicinity[slot];
                own != nullptr && own != &openVicinity) {
                own = &vicinities_[traits_.person[slot]];
            }
        }
    }
}

void CrowdModel::unpack() {
    resizeColumns(firstSpareSlot_, slots_, slots_);
}

std::size_t CrowdModel::pack() {
    std::size_t used = 0;
    for (std::size_t strip = 1; strip <= strips_.count(); ++strip) {
        used = std::max(used, strips_[strip].end);
    }
    used = std::min(used + widestVector, firstSpareSlot_);
    // A strip's own lists come to about this much for each of its people.
    constexpr std::size_t listed = 24;
    return resizeColumns(used, used, 0) + used * listed +
           bytesOf(footings_, vicinities_, departures_, notes_, crossed_, ghosts_) +
           counted_.bytes();
}

void CrowdModel::place(std::uint32_t person, Vec2 position, Vec2 heading, std::size_t slot) {
    for (Column<float> Motion::* column : Motion::columns) {
        (next_.*column)[slot] = 0;
    }
    put(position, next_.x, next_.y, slot);
    put(heading, next_.headingX, next_.headingY, slot);
    traits_.person[slot] = person;
    footings_[person].hasAppeared = true;
    traits_.role[slot] = Traits::inside;
}

void CrowdModel::admitArrivals(std::span<const OrientedBox> unsafe) {
    arrivals_.admitDue(time(), [&](std::uint32_t person, Vec2 spot) {
        Directive& directive = directives_->directives[person];
        const auto isInTheWay = [&](std::size_t slot) {
            return distance(positionIn(next_, slot), spot) <
                   directive.radius + directiveOf(slot).radius;
        };
        // Nobody turns up where a vehicle is about to pass.
        if (strips_.anyNear(spot, isInTheWay) ||
            (heedsTraffic_[person] && std::ranges::any_of(unsafe, [spot](const OrientedBox& box) {
                 return box.contains(spot);
             }))) {
            return false;
        }
        routing::Route& route = directives_->routes[person];
        const bool knowsTheWay = route.target != routing::none && !route.lastLeg;
        route.startAt(spot);
        if (knowsTheWay) {
            route.followTree();
        }
        directive.lead.expire();
        place(person, spot, route.exists() ? route.way().direction : Vec2{1, 0}, nextSpareSlot_);
        strips_.add(next_, nextSpareSlot_++);
        return true;
    });
}

/// Each thread keeps its band from stage to stage, so that its people stay in its cache. Two
/// neighbours work towards each other until they meet, so that neither waits for a slower core.
template <class Work>
void CrowdModel::forEachStrip(Work work) const {
    const std::vector<std::size_t>& starts = strips_.bandStarts();
    const std::size_t bands = starts.size() - 1;
    if (bands == 1) {
        for (std::size_t strip = starts[0]; strip < starts[1]; ++strip) {
            work(strip);
        }
        return;
    }
    struct alignas(64) Claimed {
        std::atomic<std::size_t> strips = 0;
    };
    std::vector<Claimed> claimedOfPair((bands + 1) / 2);
    const auto workOnBand = [work, bands, starts = starts.data(),
                             claimed = claimedOfPair.data()](std::size_t band) {
        constexpr std::size_t claimsPerPair = 32;
        const std::size_t first = starts[band / 2 * 2];
        const std::size_t count = starts[std::min(band / 2 * 2 + 2, bands)] - first;
        const std::size_t claim = std::max<std::size_t>(1, count / claimsPerPair);
        std::size_t done = 0;
        for (std::size_t taken = 0; (taken = claimed[band / 2].strips.fetch_add(claim)) < count;) {
            for (const std::size_t goal = done + std::min(claim, count - taken); done < goal;
                 ++done) {
                work(first + (band % 2 == 0 ? done : count - 1 - done));
            }
        }
    };
    tbb::parallel_for(std::size_t{0}, bands, workOnBand, tbb::static_partitioner());
}

template <class Work>
void CrowdModel::forEachPerson(Work work) const {
    forEachStrip([&](std::size_t strip) {
        for (std::size_t slot = strips_[strip].begin; slot < strips_[strip].end; ++slot) {
            if (isInside(slot)) {
                work(traits_.person[slot], slot);
            }
        }
    });
}

double CrowdModel::time() const {
    return steps_ * stepTime;
}

void CrowdModel::step(std::vector<Crossing>& crossings, const Obstructions& obstructions) {
    isHeldUp_ = false;
    solidsNear_.clear();
    if (!obstructions.solid.empty() || !obstructions.unsafe.empty()) {
        heed(obstructions);
        noteSolids(obstructions.solid);
    }
    if (hasWideBodies_) {
        meetWideBodies();
    }
    forEachStrip([this](std::size_t strip) { advance(strip); });

    const auto before = static_cast<std::ptrdiff_t>(crossings.size());
    nextSpareSlot_ = firstSpareSlot_;
    ghosts_.clear();
    for (StripCrossings& found : crossed_) {
        if (found.crossings.empty() && found.copies.empty()) {
            continue;
        }
        inside_ -= std::exchange(found.escapes, 0);
        for (const Crossing& crossing : std::exchange(found.crossings, {})) {
            if (counted_.add(crossing)) {
                crossings.push_back(crossing);
            }
        }
        for (const Copy& copy : found.copies) {
            addCopy(copy);
        }
        found.copies.clear();
    }
    std::sort(crossings.begin() + before, crossings.end());
    ++steps_;
    admitArrivals(obstructions.unsafe);
    regroup();
}

void CrowdModel::regroup() {
    strips_.layOut(static_cast<std::size_t>(tbb::this_task_arena::max_concurrency()));
    std::swap(traits_, unsortedTraits_);
    forEachStrip([this](std::size_t strip) {
        gather(strip);
        lookAround(strip);
    });
    countPassages();
}

void CrowdModel::lookAgain() {
    std::ranges::fill(vicinities_, Vicinity{});
    for (Directive& directive : directives_->directives) {
        directive.lead.expire();
    }
    forEachStrip([this](std::size_t strip) { lookAround(strip); });
    countPassages();
}

void CrowdModel::countPassages() {
    for (StripCrossings& found : crossed_) {
        for (const routing::Passage& passage : found.passages) {
            meters_->note(terrain_->mesh().portals[passage.portal], passage, time());
        }
        found.passages.clear();
    }
}

void CrowdModel::gather(std::size_t strip) {
    std::size_t slot = strips_[strip].begin;
    for (const auto& [x, from] : strips_.orderOf(strip)) {
        now_.x[slot] = x;
        now_.y[slot] = next_.y[from];
        now_.vx[slot] = next_.vx[from];
        now_.vy[slot] = next_.vy[from];
        now_.headingX[slot] = next_.headingX[from];
        now_.headingY[slot] = next_.headingY[from];
        now_.sway[slot] = next_.sway[from];
        now_.density[slot] = next_.density[from];
        now_.stall[slot] = next_.stall[from];
        traits_.person[slot] = unsortedTraits_.person[from];
        traits_.role[slot] = unsortedTraits_.role[from];
        ++slot;
    }
    for (; slot % widestVector != 0; ++slot) {
        now_.x[slot] = nowhere;
    }
}

void CrowdModel::applyForcesTo(std::size_t strip) {
    const std::uint32_t swayKey = (seed_ * 0x2545F491U + steps_) * 0x6C8E9CF5U;
    applyForces({now_, traits_, surroundings_, site(), departures_, profile_, swayKey},
                {strips_[strip - 1], strips_[strip], strips_[strip + 1]}, next_);
}

void CrowdModel::advance(std::size_t strip) {
    StripNotes& notes = notes_[strip];
    notes.gone.clear();
    applyForcesTo(strip);

    for (auto near = solidsNear_.lower_bound(static_cast<std::uint32_t>(strips_[strip].begin));
         near != solidsNear_.end() && near->first < strips_[strip].end; ++near) {
        keepOutOf(near->second, near->first);
    }
    for (auto wide = std::ranges::lower_bound(wideSlots_, strips_[strip].begin);
         wide != wideSlots_.end() && *wide < strips_[strip].end; ++wide) {
        keepApart(wideBodies_.bodies()[static_cast<std::size_t>(wide - wideSlots_.begin())], *wide);
    }
    for (const std::uint32_t slot : notes.nearSomething) {
        if (!isInside(slot)) {
            if (!hasLeft(slot) || isFarGone(slot)) {
                notes.gone.push_back(slot);
            }
            continue;
        }
        const Vicinity& vicinity = *surroundings_.vicinity[slot];
        if (directiveOf(slot).firstStep <= steps_) {
            keepOutOfWalls(slot);
            if (directiveOf(slot).isRestricted) {
                keepOffBarredPortals(slot);
            }
            if (vicinity.isAtLine) {
                crossLines(slot, moveOf(slot), crossed_[strip]);
                if (hasLeft(slot) || (hasFlights_ && changeSurface(slot, strip))) {
                    continue;
                }
            }
        }
        castGhosts(slot, vicinity, {}, strip);
    }
    strips_.noteMoves(strip, next_, notes.gone);
}

bool CrowdModel::isFarGone(std::size_t slot) const {
    constexpr double longestDeparture = 20;
    const Departure& departure = departures_[traits_.person[slot]];
    return distance(departure.spot, positionIn(next_, slot)) > 2 * body::awareness ||
           (steps_ - departure.step) * stepTime > longestDeparture;
}

void CrowdModel::keepOutOfWalls(std::uint32_t slot) {
    const Segment move = moveOf(slot);
    const double clearance = surroundings_.clearance[slot];
    if (clearance < body::wallRadius - 0.01 &&
        site().walls.clearanceAt(move.a) < body::wallRadius - 0.01) {
        // A door has shut on them. Its very middle counts as the side that they came from.
        const Vec2 spot =
            clearance > 0 ? move.a : move.a - Vec2{now_.headingX[slot], now_.headingY[slot]} * 0.01;
        put(pushedClear(site().walls, spot, body::wallRadius).value_or(spot), next_.x, next_.y,
            slot);
        put({}, next_.vx, next_.vy, slot);
    } else if (const double shoulder = wallDistanceOf(surroundings_.radius[slot], clearance + 1e-3);
               clearance <= shoulder + move.length()) {
        endStepAt(slideAlongWalls(site().walls, move, shoulder), slot);
    }
}

void CrowdModel::endStepAt(Vec2 end, std::uint32_t slot) {
    put(end, next_.x, next_.y, slot);
    put((end - positionIn(now_, slot)) / stepTime, next_.vx, next_.vy, slot);
}

void CrowdModel::crossLines(std::uint32_t slot, const Segment& move, StripCrossings& found) {
    const auto earlier = std::ssize(found.crossings);
    std::optional<Crossing> escape;
    for (const std::uint32_t index : site().lineGrid.around(move.a)) {
        const Line& line = site().lines[index];
        if (const std::optional<double> share =
                line.isTransition() || line.isShut ? std::nullopt : line.ends.metBy(move)) {
            const Crossing crossing{(steps_ + *share) * stepTime, traits_.person[slot],
                                    line.element};
            if (!line.isExit()) {
                found.crossings.push_back(crossing);
            } else if (!escape || crossing < *escape) {
                escape = crossing;
                const Vec2 normal = leftOf(line.ends.direction());
                departures_[crossing.person] = {
                    move.at(*share),
                    normal * std::copysign(1.0, dot(normal, move.b - move.a)),
                    line.ends.shareOf(move.a) < 0.5 ? line.ends.a : line.ends.b,
                    steps_,
                    surroundings_.passage[slot],
                    static_cast<float>(move.length() / stepTime)};
            }
        }
    }
    if (escape) {
        // A line on the exit counts them; one beyond it counts nobody, however close.
        const auto isBeyond = [&](const Crossing& crossing) {
            return crossing.time > escape->time + 1e-4;
        };
        found.crossings.erase(
            std::remove_if(found.crossings.begin() + earlier, found.crossings.end(), isBeyond),
            found.crossings.end());
        found.crossings.push_back(*escape);
        ++found.escapes;
        passExit(*directives_, escape->person,
                 departures_[escape->person].spot - departures_[escape->person].direction * 0.06,
                 footings_[escape->person].surface, found.passages);
        traits_.role[slot] = Traits::left;
    }
}

void CrowdModel::sample(std::span<PersonSample> frame) const {
    forEachPerson([&](std::uint32_t person, std::size_t slot) {
        const Surface& surface =
            site().surfaces[site().surfaces.size() > 1 ? footings_[person].surface : 0];
        const float x = now_.x[slot] - static_cast<float>(surface.offset.x);
        const float y = now_.y[slot] - static_cast<float>(surface.offset.y);
        const float speed =
            std::sqrt(now_.vx[slot] * now_.vx[slot] + now_.vy[slot] * now_.vy[slot]);
        // Someone who shuffles in a queue faces their way out, wherever their feet go.
        const auto facing = [slot](const Column<float>& velocity, const Column<float>& route,
                                   const Column<float>& heading) {
            return velocity[slot] + 0.2F * route[slot] + 0.01F * heading[slot];
        };
        const float turns = std::atan2(facing(now_.vy, surroundings_.routeY, now_.headingY),
                                       facing(now_.vx, surroundings_.routeX, now_.headingX)) /
                            (2 * std::numbers::pi_v<float>);
        frame[person] = {nearest(x * 1000),
                         nearest(y * 1000),
                         static_cast<std::uint16_t>(nearest(speed * 100)),
                         static_cast<std::uint8_t>(nearest(turns * 256)),
                         static_cast<std::uint8_t>(std::min(255, nearest(now_.density[slot] * 10))),
                         static_cast<std::int16_t>(surface.levelAt({x, y}))};
    });
}

void CrowdModel::locate(std::span<Whereabouts> people) const {
    for (std::size_t person = 0; person < people.size(); ++person) {
        people[person].isPresent = false;
        people[person].hasAppeared = footings_[person].hasAppeared;
    }
    forEachPerson([&](std::uint32_t person, std::size_t slot) {
        people[person] = {now_.x[slot],
                          now_.y[slot],
                          now_.headingX[slot],
                          now_.headingY[slot],
                          footings_[person].surface,
                          true,
                          true,
                          now_.density[slot]};
    });
}

} // namespace muster
