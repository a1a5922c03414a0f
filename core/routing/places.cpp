#include "core/routing/places.h"

#include "core/geometry/frontier.h"
#include "core/model/basics/body.h"
#include "core/navigation/sight.h"

namespace muster::routing {
namespace {

constexpr double closestPlaces = 2, farthestPlaces = 7;
constexpr double bucketWidth = 4;

std::uint64_t bucketAt(int column, int row) {
    return std::uint64_t{static_cast<std::uint32_t>(row)} << 32 |
           static_cast<std::uint32_t>(column);
}

int bucketIndex(double coordinate) {
    return static_cast<int>(std::floor(coordinate / bucketWidth));
}

/// Towards the middle of a corridor, or a stride from the wall of a room.
Vec2 awayFromWalls(Vec2 spot, const SegmentGrid& walls) {
    constexpr double enough = 0.9;
    for (double stride = 0.3; stride > 0.01;) {
        const std::optional<Vec2> wall = walls.closestTo(spot);
        if (!wall || distance(*wall, spot) >= enough) {
            break;
        }
        const double room = distance(*wall, spot);
        const Vec2 next = spot + unit(spot - *wall) * std::min(stride, room);
        if (walls.clearanceAt(next) > room * 1.01) {
            spot = next;
        } else {
            stride /= 2;
        }
    }
    return spot;
}

} // namespace

template <class Visit>
void Places::forEachWithin(Vec2 spot, double reach, Visit visit) const {
    for (int row = bucketIndex(spot.y - reach); row <= bucketIndex(spot.y + reach); ++row) {
        for (int column = bucketIndex(spot.x - reach); column <= bucketIndex(spot.x + reach);
             ++column) {
            const auto bucket = buckets_.find(bucketAt(column, row));
            if (bucket == buckets_.end()) {
                continue;
            }
            for (const std::uint32_t place : bucket->second) {
                if (squaredLength(places_[place].position - spot) <= reach * reach) {
                    visit(place);
                }
            }
        }
    }
}

void Places::consider(Vec2 spot, const Site& site, const NavMesh& mesh, const SegmentGrid& farWalls,
                      double closest) {
    spot = awayFromWalls(spot, walls_);
    const double room = farWalls.clearanceAt(spot);
    const double spacing = std::max(closestPlaces, room);
    bool isTaken = room < body::radius - 0.02;
    forEachWithin(spot,
                  isTaken                   ? 0
                  : closest < closestPlaces ? closest
                                            : spacing,
                  [&](std::uint32_t place) {
                      isTaken = isTaken || isInSight(walls_, spot, places_[place].position);
                  });
    if (isTaken || !mesh.regions[mesh.regionAt(spot)].isReachable) {
        return;
    }
    const bool isByAnExit =
        std::ranges::any_of(site.linesAhead.around(spot), [&](std::uint32_t line) {
            return site.lines[line].isExit() &&
                   site.lines[line].ends.distanceTo(spot) < closestPlaces;
        });
    buckets_[bucketAt(bucketIndex(spot.x), bucketIndex(spot.y))].push_back(
        static_cast<std::uint32_t>(places_.size()));
    places_.push_back({spot, site.surfaceAt(spot), spacing, isByAnExit});
}

Places::Places(const Site& site, const NavMesh& mesh, const Task& task) : screens_(site.screens) {
    // The ground ends at an exit and at a transition.
    std::vector<Segment> walls = site.walls.segments();
    for (const Line& line : site.lines) {
        if (line.isExit() || line.isTransition()) {
            walls.push_back(line.ends);
        }
    }
    walls_ = {walls, body::awareness};
    const SegmentGrid farWalls(std::move(walls), farthestPlaces);
    // First those by the exits, or a searcher could take a passage that ends in one for a dead end.
    for (const Line& line : site.lines) {
        for (const Segment& passage : line.isExit() ? line.passages : std::vector<Segment>{}) {
            for (const double side : {-0.3, 0.3}) {
                consider(passage.at(0.5) + leftOf(passage.direction()) * side, site, mesh, farWalls,
                         closestPlaces);
            }
        }
    }
    // Then those before doors and gaps, so that all who pass one get the same look through it,
    // however the plan is turned.
    for (const Bottleneck& gap : mesh.bottlenecks) {
        constexpr double before = 0.9, besideAnother = 1.25;
        if (gap.lines.empty() || site.lines[gap.line()].role == Line::Role::Door) {
            for (const double side : {-before, before}) {
                consider(gap.ends.at(0.5) + leftOf(gap.ends.direction()) * side, site, mesh,
                         farWalls, besideAnother);
            }
        }
    }
    for (std::uint32_t cell = 0; cell < mesh.cells.size(); ++cell) {
        if (!mesh.regions[mesh.cells[cell].region].isReachable) {
            continue;
        }
        task.throwIfCancelled();
        // In rows along its longest side, which are about a metre apart near walls.
        const std::uint32_t side =
            std::ranges::max({3 * cell, 3 * cell + 1, 3 * cell + 2}, {}, [&](std::uint32_t each) {
                return mesh.triangles.segmentOf(each).length();
            });
        const Segment base = mesh.triangles.segmentOf(side);
        const Vec2 apex = mesh.triangles.segmentOf(Triangulation::previous(side)).a;
        const int rows = static_cast<int>(base.distanceTo(apex) / 1.5) + 1;
        for (int row = 0; row < rows; ++row) {
            const double share = (row + 1.0 / 3) / rows;
            const Segment line{lerp(base.a, apex, share), lerp(base.b, apex, share)};
            const double length = line.length();
            for (double done = std::min(0.5, length / 2); done < length;
                 done += std::max(1.0, farWalls.clearanceAt(line.at(done / length)) / 2)) {
                consider(line.at(done / length), site, mesh, farWalls, closestPlaces);
            }
        }
    }
    for (const Place& place : places_) {
        std::vector<std::uint32_t>& beside = neighbours_.emplace_back();
        const std::uint32_t region = mesh.regionAt(place.position);
        forEachWithin(place.position, 1.5 * place.spacing, [&](std::uint32_t other) {
            if (isInSight(walls_, place.position, places_[other].position) &&
                mesh.regionAt(places_[other].position) == region) {
                beside.push_back(other);
            }
        });
    }
    looked_ = std::vector<std::once_flag>(size());
    sights_.resize(size());
}

std::uint32_t Places::at(Vec2 spot) const {
    std::pair<double, std::uint32_t> nearest{Box::far, none};
    for (const double reach : {closestPlaces, 2 * closestPlaces, 1.5 * farthestPlaces}) {
        forEachWithin(spot, reach, [&](std::uint32_t place) {
            const double squared = squaredLength(places_[place].position - spot);
            if (squared < nearest.first && isInSight(walls_, spot, places_[place].position)) {
                nearest = {squared, place};
            }
        });
        if (nearest.second != none) {
            break;
        }
    }
    return nearest.second;
}

std::vector<std::uint32_t> Places::around(Vec2 spot, std::uint32_t surface, double reach) const {
    std::vector<std::uint32_t> found;
    forEachWithin(spot, reach, [&](std::uint32_t place) {
        if (places_[place].surface == surface) {
            found.push_back(place);
        }
    });
    std::ranges::sort(found);
    return found;
}

const Places::Sight& Places::sightFrom(std::uint32_t place) const {
    std::call_once(looked_[place], [&] {
        const Vec2 eye = places_[place].position;
        Sight& sight = sights_[place];
        std::map<std::uint32_t, std::uint64_t> words;
        for (const std::uint32_t other : around(eye, places_[place].surface, farthestSight)) {
            if (!isInSight(screens_, eye, places_[other].position)) {
                continue;
            }
            // Its neighbours count too, so that the shadow of each pillar calls for no look.
            for (const std::uint32_t seen : neighbours_[other]) {
                words[seen / 64] |= std::uint64_t{places_[seen].isByAnExit ? 0U : 1U} << seen % 64;
            }
            if (distance(eye, places_[other].position) <= nearby) {
                sight.near.push_back(other);
            }
        }
        sight.seen.assign(words.begin(), words.end());
        std::ranges::stable_sort(sight.near, {}, [&](std::uint32_t other) {
            return squaredLength(places_[other].position - eye);
        });
    });
    return sights_[place];
}

PlaceSearch::PlaceSearch(const Places& places, const NavMesh& mesh)
    : places_(places), placesIn_(mesh.cells.size()), visitedIn_(mesh.cells.size()) {
    for (std::uint32_t place = 0; place < places.size(); ++place) {
        placesIn_[mesh.triangles.locate(places[place].position)].push_back(place);
    }
}

PlaceSearch::Find PlaceSearch::find(Vec2 spot, std::uint32_t cell, const RouteTree& tree,
                                    const Quest& quest) {
    constexpr double fewStrides = 2;
    const NavMesh& mesh = tree.mesh();
    ++searches_;
    Frontier<Entry> front;
    front.push({0, cell, false, spot, spot});
    const std::optional<Entry> goal = front.search([&](const Entry& here) {
        if (here.isPlace) {
            return quest.isGoal(here.index, here.cost);
        }
        if (std::exchange(visitedIn_[here.index], searches_) == searches_) {
            return false;
        }
        const auto stepTo = [&](Vec2 next) {
            const double cost =
                quest.costOf({here.spot, next}) * tree.weightOf(mesh.cells[here.index].areaType);
            const bool isEarly =
                distance(here.firstAim, spot) < fewStrides && here.firstAim == here.spot;
            return Entry{here.cost + cost, 0, false, next, isEarly ? next : here.firstAim};
        };
        for (const std::uint32_t place : placesIn_[here.index]) {
            Entry entry = stepTo(places_[place].position);
            entry.index = place;
            entry.isPlace = true;
            front.push(entry);
        }
        for (std::uint32_t side = 3 * here.index; side < 3 * here.index + 3; ++side) {
            const std::uint32_t index = mesh.portalOfSide[side];
            const Portal* portal = index < NavMesh::wall ? &mesh.portals[index] : nullptr;
            if (index == NavMesh::wall ||
                (portal != nullptr && (portal->isExit() || !tree.isPassable(index)))) {
                continue;
            }
            Entry entry = stepTo(mesh.triangles.segmentOf(side).closestTo(here.spot));
            entry.index = mesh.triangles.twinOf(side) / 3;
            entry.cost += portal != nullptr ? quest.costOfPortal(*portal) : 0;
            if (portal != nullptr && mesh.changesSurface(*portal)) {
                const Node& beyond =
                    mesh.nodes[mesh.nodes[(portal->firstNode + portal->endNode) / 2].twin];
                entry.index = beyond.cell;
                entry.spot = beyond.position;
            }
            if (visitedIn_[entry.index] != searches_) {
                front.push(entry);
            }
        }
        return false;
    });
    return goal ? Find{goal->index, goal->firstAim} : Find{};
}

} // namespace muster::routing
