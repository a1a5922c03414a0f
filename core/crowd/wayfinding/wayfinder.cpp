#include "core/crowd/wayfinding/wayfinder.h"

#include "core/crowd/walking_model.h"
#include "core/crowd/wayfinding/wayfinding_model.h"

#include <ranges>

namespace muster {

using namespace wayfinding;

Wayfinder::Wayfinder(const Scenario& scenario, const Population& population, const Terrain& terrain,
                     const WayGraph& graph, const Routes& routes, const SharedWays* shared)
    : population_(population), terrain_(terrain), graph_(graph), routes_(routes),
      search_(terrain, graph),
      views_(terrain, graph, search_, shared != nullptr ? &shared->sights : nullptr),
      guide_(terrain, graph, shared != nullptr ? &shared->localRoutes : nullptr),
      queues_(terrain.site, graph, scenario.settings.crowdProfile), ways_(routes.size()),
      minds_(population.walkers.size()), courses_(minds_.size()) {
    for (std::uint32_t gate = 0; gate < graph.gates().size(); ++gate) {
        if (graph.gates()[gate].toRoom == none) {
            gatesOfExits_.emplace(graph.gates()[gate].line, gate);
        }
    }
    hasTimedDoors_ = std::ranges::any_of(scenario.elements, [](const Element& element) {
        return element.is<Opening>() && !element.as<Opening>()->events.empty();
    });
    orders_.leads.resize(minds_.size());
    for (std::uint32_t person = 0; person < minds_.size(); ++person) {
        const Walker& walker = population.walkers[person];
        const Outset& outset = population.outsets[person];
        const std::span<const Walker> family = population.familyFrom(person - walker.placeInFamily);
        const auto slowest = [family](double Walker::* speed) {
            return std::ranges::min(family | std::views::transform(speed));
        };
        const double speed = slowest(&Walker::speed);
        orders_.orders.push_back(
            {static_cast<std::uint32_t>(std::ceil(walker.premovement / walking::stepTime - 1e-6)),
             static_cast<float>(speed), static_cast<float>(walker.radius),
             static_cast<float>(walker.acceleration), outset.goal,
             routes[outset.goal].gait.isRestricted()});
        orders_.stairPaces.push_back({static_cast<float>(slowest(&Walker::speedDown) / speed),
                                      static_cast<float>(slowest(&Walker::speedUp) / speed)});
        const Vec2 way = routes.at(outset.goal, outset.position).direction();
        const Dice dice(scenario.settings.seed, person);
        const Vec2 heading = walker.isStranger ? unitAt(360 * dice.share(Dice::Whim))
                             : way != Vec2{}   ? unit(way)
                                               : Vec2{1, 0};
        whereabouts_.push_back({static_cast<float>(outset.position.x),
                                static_cast<float>(outset.position.y),
                                static_cast<float>(heading.x), static_cast<float>(heading.y),
                                outset.sheet, !walker.arrival});

        Course& course = courses_[person];
        course.head = person;
        course.speed = static_cast<float>(speed);
        const Vec2 patience =
            dice.share(Dice::Patience) < shareOfImpatient ? shortPatience : longPatience;
        minds_[person].patience =
            static_cast<float>(std::lerp(patience.x, patience.y, dice.share(Dice::Patience, 1)));
        minds_[person].isBusy =
            walker.isStranger || family.size() > 1 || gaitOf(person).steps == Gait::Steps::Cannot;
        if (walker.isStranger) {
            course.stranger = std::make_unique<Stranger>(scenario.settings.seed, person);
            footprints_.resize(graph.places().size());
        }
        if (walker.placeInFamily == 0 && family.size() > 1) {
            families_.emplace_back(person, family.size());
        }
        if (walker.trapped) {
            setState(person, State::Trapped);
        }
    }
    think(0);
}

/// Or will be before the next thought.
bool Wayfinder::isWalking(std::uint32_t person) const {
    return whereabouts_[person].isPresent && minds_[person].state == State::OnTheWay &&
           orders_.orders[person].firstStep <= step_ + stepsPerThought;
}

Vec2 Wayfinder::positionOf(std::uint32_t person) const {
    return whereabouts_[person].position();
}

GateWays& Wayfinder::waysOf(std::uint32_t person) {
    const std::uint16_t number = orders_.orders[person].map;
    if (!ways_[number]) {
        ways_[number].emplace(terrain_, graph_, routes_[number].cells, routes_[number].exitLine,
                              routes_[number].gait);
    }
    return *ways_[number];
}

void Wayfinder::decide(std::uint32_t person, Reason reason, std::uint32_t subject) {
    Course& course = courses_[person];
    if (std::pair(std::exchange(course.reason, reason), std::exchange(course.subject, subject)) !=
        std::pair(reason, subject)) {
        decisions_.push_back({time_, person, reason, subject});
    }
}

void Wayfinder::setState(std::uint32_t person, State state) {
    --counts_[static_cast<std::size_t>(std::exchange(minds_[person].state, state))];
    ++counts_[static_cast<std::size_t>(state)];
    if (state == State::Trapped || state == State::InRefuge) {
        orders_.orders[person].firstStep = Order::never;
    }
}

void Wayfinder::drop(std::uint32_t person) {
    setState(person, State::Dropped);
}

void Wayfinder::noteSignTurned(std::uint32_t sign) {
    views_.forget();
    for (const Course& course : courses_) {
        if (course.stranger) {
            course.stranger->noteSignTurned(sign);
        }
    }
}

/// False in a nook of a sheet that they have only just come to.
bool Wayfinder::locate(std::uint32_t person) {
    std::uint32_t& place = minds_[person].place;
    if (const std::uint32_t found = graph_.placeAt(positionOf(person)); found != none) {
        place = found;
    }
    return place != none && graph_.places()[place].sheet == whereabouts_[person].sheet;
}

void Wayfinder::checkRoute(std::uint32_t person) {
    Mind& mind = minds_[person];
    const bool isOut = whereabouts_[person].hasAppeared && !whereabouts_[person].isPresent;
    const CellIndex cell = terrain_.grid.tiles().indexOf(CellCoord::containing(positionOf(person)));
    // Someone whom a door has shut on is put to one side of it at their next step.
    if (mind.state == State::Trapped || mind.state == State::Dropped ||
        (!isOut && terrain_.grid[cell].ground == WalkGrid::Ground::Blocked)) {
        return;
    }
    const RouteCell& route = routes_.at(population_.outsets[person].goal, cell);
    if (refugeSpots_.contains(person) && routes_.exitOf(route)) {
        leaveRefuge(person);
    } else if (mind.state == State::InRefuge) {
        return;
    }
    const bool wasWaiting = mind.state != State::OnTheWay;
    setState(person, isOut || route.leadsOut() ? State::OnTheWay : State::LockedIn);
    if (mind.state == State::LockedIn) {
        decide(person, Reason::NoWayOut);
    } else if (const auto exit = routes_.exitOf(route);
               wasWaiting && !isOut && exit && !courses_[person].stranger) {
        decide(person, Reason::DoorsChanged, terrain_.site.lines[*exit].element);
    }
}

void Wayfinder::think(std::uint32_t step) {
    step_ = step;
    time_ = step * walking::stepTime;
    for (std::uint32_t person = 0; person < minds_.size() && hasTimedDoors_; ++person) {
        checkRoute(person);
    }
    for (const auto& [first, size] : families_) {
        keepFamilyTogether(first, size);
    }
    if (step % (stepsPerThought * thoughtsPerLookAtQueues) == 0) {
        weighQueues();
    }
    for (std::uint32_t person = 0; person < minds_.size(); ++person) {
        if (minds_[person].isBusy && isWalking(person) && locate(person)) {
            steer(person);
        }
    }
    if (!footprints_.empty()) {
        leaveFootprints();
    }
}

void Wayfinder::reroute(std::uint32_t step, Reason reason, const std::function<void()>& revise) {
    step_ = step;
    time_ = step * walking::stepTime;

    const auto wayNow = [this](std::uint32_t person) {
        const bool knowsTheWay = whereabouts_[person].isPresent &&
                                 minds_[person].state == State::OnTheWay &&
                                 !courses_[person].stranger && locate(person);
        return knowsTheWay ? std::pair(exitBy(orders_.orders[person].map, person).value_or(none),
                                       gaitOf(person).isRestricted()
                                           ? none
                                           : waysOf(person).mappedGate(minds_[person].place))
                           : std::pair(none, none);
    };
    std::vector<std::pair<std::uint32_t, std::uint32_t>> before(minds_.size());
    std::ranges::transform(std::views::iota(0U, static_cast<std::uint32_t>(minds_.size())),
                           before.begin(), wayNow);
    ways_ = std::vector<std::optional<GateWays>>(routes_.size());
    revise();
    if (reason == Reason::DoorsChanged) {
        views_.forget();
        guide_.forget();
    }
    for (std::uint32_t person = 0; person < minds_.size(); ++person) {
        Course& course = courses_[person];
        course.path.clear();
        course.lead = {};

        if (course.stranger && reason == Reason::DoorsChanged) {
            course.stranger->noteDoorsChanged();
        }
        if (const auto now = wayNow(person); now != before[person] && now.first != none) {
            course.gate = course.passed = none;
            orders_.orders[person].isLed = false;
            decide(person, reason, terrain_.site.lines[now.first].element);
        }
    }
}

void Wayfinder::steer(std::uint32_t person) {
    Lead& current = orders_.leads[person];
    current.aim.reset();
    current.route.reset();
    if (gaitOf(person).steps == Gait::Steps::Cannot) {
        seekRefuge(person);
    } else if (courses_[person].stranger) {
        steerStranger(person);
    } else if (!gaitOf(person).isRestricted()) {
        steerByGates(person);
    }
    orders_.orders[person].isLed = current.aim || current.pull != Vec2{};
}

void Wayfinder::lead(std::uint32_t person, std::span<const std::uint32_t> places,
                     std::uint32_t goal, std::uint32_t exit) {
    Course& course = courses_[person];
    const bool goesOn =
        std::exchange(course.ledTo, goal) == goal && course.ledAt + stepsPerThought >= step_;
    course.ledAt = step_;
    course.lead = guide_.along(
        places.first(std::min(places.size(), Guide::foresight)), positionOf(person), gaitOf(person),
        exit != none ? &terrain_.site.lines[exit] : nullptr, goesOn ? course.lead : Lead{});
    orders_.leads[person] = {course.lead.route, course.lead.aim, orders_.leads[person].pull};
}

Stranger::Moment Wayfinder::momentOf(std::uint32_t person) {
    const std::optional<std::uint16_t> entrance = population_.outsets[person].entrance;
    const std::optional<std::uint32_t> exit = entrance ? exitBy(*entrance, person) : std::nullopt;
    return {terrain_,
            graph_,
            views_,
            search_,
            footprints_,
            decisions_,
            gaitOf(person),
            time_,
            positionOf(person),
            whereabouts_[person].heading(),
            minds_[person].place,
            exit && exit == routes_[*entrance].exitLine ? exit : std::nullopt};
}

void Wayfinder::steerStranger(std::uint32_t person) {
    Course& course = courses_[person];
    const Outset& outset = population_.outsets[person];
    const std::uint32_t place = minds_[person].place;
    const bool isHead = course.head == person;
    const Stranger::Intent& intent = isHead ? course.stranger->think(momentOf(person))
                                            : courses_[course.head].stranger->intent();
    if (isHead && (course.reason != Reason::ShorterQueue || course.subject != intent.subject)) {
        decide(person, intent.reason, intent.subject);
    }
    const bool goesBack = intent.reason == Reason::Entrance &&
                          routes_.at(*outset.entrance, positionOf(person)).leadsOut();
    orders_.orders[person].map = goesBack ? *outset.entrance : outset.goal;
    if (goesBack || intent.reason == Reason::QuickestWay ||
        (intent.exit != none && exitBy(outset.goal, person) == intent.exit)) {
        return;
    }
    auto here = std::ranges::find(course.path, place);
    if (intent.destination != none &&
        (here == course.path.end() || course.path.back() != intent.destination)) {
        course.path = search_.between(place, intent.destination, gaitOf(person));
        here = course.path.begin();
    }
    if (intent.destination != none && !course.path.empty()) {
        lead(person, {here, course.path.end()}, intent.destination, intent.exit);
        return;
    }
    lead(person, std::array{place}, place, none);
    if (isHead) {
        course.stranger->giveUp();
    }
}

void Wayfinder::steerByGates(std::uint32_t person) {
    Course& course = courses_[person];
    GateWays& ways = waysOf(person);
    const std::uint32_t place = minds_[person].place;
    const std::uint32_t room = graph_.places()[place].room;
    const auto leavesRoom = [&](std::uint32_t gate) {
        return gate != none && graph_.gates()[gate].fromRoom == room;
    };
    const bool hasFamily =
        population_.familyFrom(person - population_.walkers[person].placeInFamily).size() > 1;
    if (leavesRoom(courses_[course.head].gate)) {
        course.gate = courses_[course.head].gate;
    } else if (leavesRoom(course.passed)) {
        // They have been pushed back through it.
        course.gate = std::exchange(course.passed, none);
    } else {
        course.passed = std::exchange(course.gate, none);
    }
    const std::uint32_t back = course.passed != none ? graph_.gates()[course.passed].reverse : none;
    // Nobody fights their way past a gate that the crush has carried them right up to.
    if (const GateWays::Way* mapped = ways.by(ways.mappedGate(place), place);
        mapped != nullptr && course.head == person && mapped->gate != back &&
        mapped->gate != course.gate && mapped->toGate < tooNearToPass &&
        time_ >= course.resolve.nextChange) {
        if (const std::uint32_t left = std::exchange(course.gate, mapped->gate);
            left != none && course.reason == Reason::ShorterQueue) {
            course.resolve.givenUp.push_back(left);
            course.resolve.nextChange = static_cast<float>(time_ + commitment);
            const auto exit = exitBy(orders_.orders[person].map, person);
            decide(person, Reason::QuickestWay,
                   exit ? terrain_.site.lines[*exit].element : Decision::noSubject);
        }
    }
    if (ways.by(course.gate, place) == nullptr) {
        const auto onward = std::ranges::find_if(
            ways.from(place), [back](const GateWays::Way& way) { return way.gate != back; });
        course.gate = ways.mappedGate(place);
        course.gate = course.gate == back && back != none && onward != ways.from(place).end()
                          ? onward->gate
                          : course.gate;
    }
    // Well inside the ground that the map leads to their gate from, it can take over.
    const auto isMapped = [&](const WayGraph::Link& link) {
        return link.line != none || ways.mappedGate(link.to) == course.gate;
    };
    if (ways.by(course.gate, place) == nullptr ||
        (ways.mappedGate(place) == course.gate &&
         std::ranges::all_of(graph_.linksOf(place), isMapped))) {
        minds_[person].isBusy = hasFamily || course.reason == Reason::ShorterQueue;
        return;
    }
    const WayGraph::Gate& gate = graph_.gates()[course.gate];
    lead(person, ways.placesAlong(course.gate, place, Guide::foresight), course.gate,
         gate.toRoom == none ? gate.line : none);
}

/// Of all who go somewhere for a reason, for strangers to follow.
void Wayfinder::leaveFootprints() {
    constexpr std::size_t placesAhead = 8;
    for (std::uint32_t person = 0; person < minds_.size(); ++person) {
        const Course& course = courses_[person];
        if (!isWalking(person) || course.head != person || gaitOf(person).isRestricted() ||
            !locate(person)) {
            continue;
        }
        const std::uint32_t place = minds_[person].place;
        Footprint print{static_cast<float>(time_), static_cast<float>(time_)};
        if (!course.stranger || course.reason == Reason::Entrance) {
            GateWays& ways = waysOf(person);
            print.destination =
                ways.placesAlong(course.gate != none ? course.gate : ways.mappedGate(place), place,
                                 placesAhead)
                    .back();
        } else if (course.reason != Reason::Explores && course.reason != Reason::TurnsBack) {
            print.destination = course.stranger->intent().destination;
            print.since = course.reason == Reason::FollowsOthers
                              ? static_cast<float>(course.stranger->intent().since)
                              : print.since;
        }
        if (print.destination != none &&
            (print.time > footprints_[place].time || print.since > footprints_[place].since)) {
            footprints_[place] = print;
        }
    }
}

} // namespace muster
