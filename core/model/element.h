#pragma once

#include "core/geometry/box.h"
#include "core/geometry/segment.h"
#include "core/model/kinds/backdrop.h"
#include "core/model/kinds/barrier.h"
#include "core/model/kinds/counter.h"
#include "core/model/kinds/crew_member.h"
#include "core/model/kinds/crowd.h"
#include "core/model/kinds/danger_zone.h"
#include "core/model/kinds/deck_fitting.h"
#include "core/model/kinds/deck_machine.h"
#include "core/model/kinds/door.h"
#include "core/model/kinds/exit.h"
#include "core/model/kinds/flight.h"
#include "core/model/kinds/floor.h"
#include "core/model/kinds/grip_patch.h"
#include "core/model/kinds/label.h"
#include "core/model/kinds/loose_body.h"
#include "core/model/kinds/obstacle.h"
#include "core/model/kinds/person.h"
#include "core/model/kinds/pole.h"
#include "core/model/kinds/refuge.h"
#include "core/model/kinds/rest_position.h"
#include "core/model/kinds/road.h"
#include "core/model/kinds/sign.h"
#include "core/model/kinds/signal_plan.h"
#include "core/model/kinds/smoke.h"
#include "core/model/kinds/source.h"
#include "core/model/kinds/stop_line.h"
#include "core/model/kinds/tie.h"
#include "core/model/kinds/traffic_source.h"
#include "core/model/kinds/tree.h"
#include "core/model/kinds/wall.h"
#include "core/model/kinds/zebra.h"
#include "core/model/vehicle_spec.h"

#include <utility>

namespace muster {

using Details =
    std::variant<Wall, Obstacle, Floor, Pole, Door, Exit, Counter, Crowd, Person, Source, Sign,
                 Stair, Ramp, Refuge, Smoke, Road, StopLine, SignalPlan, Zebra, Barrier, Tree,
                 GripPatch, Vehicle, TrafficSource, RestPosition, LooseDisc, LooseBlock, Rod,
                 CoilSpring, Ship, Platform, Ladder, Quay, Windlass, Winch, Bollard, Fairlead,
                 CrewMember, DangerZone, Label, Backdrop>;

/// Follows an element through edits while its document is open. It is not saved.
using ElementKey = std::uint32_t;

struct Element {
    Details details;
    Points points{};
    QString id{};
    int level = 0;
    ElementKey key = 0;
    /// These two matter only in the editor.
    bool hidden = false;
    bool locked = false;

    /// The details, if they are a `Part` or derive from it.
    template <class Part>
    [[nodiscard]] const Part* as() const {
        return std::visit(
            []<class Actual>(const Actual& actual) -> const Part* {
                if constexpr (std::is_base_of_v<Part, Actual>) {
                    return &actual;
                } else {
                    return nullptr;
                }
            },
            details);
    }
    template <class Part>
    [[nodiscard]] Part* as() {
        return const_cast<Part*>(std::as_const(*this).as<Part>());
    }

    template <class Part>
    [[nodiscard]] bool is() const {
        return as<Part>() != nullptr;
    }

    /// A door or an exit that is open at some time.
    [[nodiscard]] bool isOpen() const { return is<Opening>() && as<Opening>()->isEverOpen(); }
    [[nodiscard]] bool isOpenExit() const { return is<Exit>() && isOpen(); }
    [[nodiscard]] bool countsPeople() const {
        return is<Opening>() || is<Counter>() || is<Flight>();
    }
    [[nodiscard]] bool belongsToTheStreet() const {
        return is<Road>() || is<Vehicle>() || is<StopLine>() || is<SignalPlan>() || is<Zebra>() ||
               is<GripPatch>() || is<TrafficSource>() || is<RestPosition>();
    }
    [[nodiscard]] bool belongsToTheLab() const { return is<LooseBody>() || is<Tie>(); }
    [[nodiscard]] bool keepsToLevel0() const {
        return belongsToTheStreet() || belongsToTheLab() || is<DeckPart>();
    }
    /// It has no effect on a run, not even on the size of the ground.
    [[nodiscard]] bool isAnnotation() const {
        return is<Label>() || is<Backdrop>() || is<RestPosition>();
    }
    /// An outline with nothing solid in it.
    [[nodiscard]] bool isOpenArea() const {
        return is<Crowd>() || is<Source>() || is<Refuge>() || is<Smoke>() || is<GripPatch>() ||
               is<DangerZone>() || is<Ship>() || is<Platform>() || is<Quay>();
    }
    /// It is solid, but hides nothing.
    [[nodiscard]] bool isLow() const {
        return is<Barrier>() || (is<Obstacle>() && as<Obstacle>()->low);
    }
    /// Where a stair or a ramp arrives; for other kinds, their own level.
    [[nodiscard]] int topLevel() const {
        return level + (is<Flight>() ? as<Flight>()->storeys : 0);
    }
    [[nodiscard]] bool touchesLevel(int number) const {
        return number == level || number == topLevel();
    }
    [[nodiscard]] int headcount() const;
    [[nodiscard]] Segment ends() const { return {points.front(), points.back()}; }
    [[nodiscard]] std::vector<Segment> edges() const;
    /// How far its body reaches beyond its points.
    [[nodiscard]] double halfWidth() const;
    [[nodiscard]] Box bounds() const;
    /// Of a vehicle, a crossing, a machine or an annotation.
    [[nodiscard]] OrientedBox footprint() const;
    /// False for a field that the others leave without effect.
    [[nodiscard]] bool heeds(std::string_view fieldKey) const;
    /// With a vehicle's destination and path, and its coordinates free of rounding dust.
    [[nodiscard]] Element moved(Vec2 offset) const;
    /// Moved, turned or mirrored, with its headings. Text and pictures are never mirrored.
    [[nodiscard]] Element transformed(const Affine& motion) const;

    [[nodiscard]] bool actsLike(const Element& other) const {
        return std::tie(details, points, id, level) ==
               std::tie(other.details, other.points, other.id, other.level);
    }

    bool operator==(const Element& other) const {
        return hidden == other.hidden && locked == other.locked && actsLike(other);
    }
};

} // namespace muster
