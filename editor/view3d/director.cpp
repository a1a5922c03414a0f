#include "editor/view3d/director.h"

#include "core/model/levels.h"
#include "core/navigation/sign_faces.h"
#include "core/sample_text.h"
#include "editor/style/units.h"

namespace muster::view3d {
namespace {

/// The one with the least cost, unless all costs are infinite.
template <class Item, class Cost>
const Item* cheapestOf(const std::vector<Item>& items, const Cost& cost) {
    const auto best = std::ranges::min_element(items, {}, cost);
    return best != items.end() && cost(*best) < Box::far ? &*best : nullptr;
}

/// How far along a ray it passes a point, if it comes that near.
double rangeTo(const Ray& ray, Vec3 point, double within) {
    const double along = dot(point - ray.from, ray.along);
    return along > within && distance(point, ray.from + ray.along * along) < within ? along
                                                                                    : Box::far;
}

} // namespace

Director::Director(Document& document, Player& player, const Checker& checker)
    : document_(document), player_(player), stage_(document, player, checker) {
    connect(&stage_, &Stage::setChanged, this, &Director::takeSet);
    connect(&stage_, &Stage::changed, this, &Director::keepUp);
    connect(&document, &Document::levelChanged, this, &Director::openBuilding);
    connect(&document, &Document::changed, this, &Director::openBuilding);
    connect(&player.view(), &ViewState::followedChanged, this, [this] {
        if (player_.view().followed() && rig_.mode() == CameraMode::Follow) {
            setMode(CameraMode::Follow);
        }
    });
    connect(&document, &Document::replaced, this, [this] { heldShot_ = {}; });
    connect(&player.view(), &ViewState::zoomChanged, this,
            [this, shown = std::optional<Impact>()]() mutable {
                const std::optional<Impact>& impact = player_.view().shownImpact();
                if (std::exchange(shown, impact) != impact && impact) {
                    document_.setLevel(0);
                    pointOut(impact->place);
                }
            });
    openBuilding();
}

int Director::level() const {
    return stage_.set()->storeys.levelAt(rig_.spot().z);
}

bool Director::allows(CameraMode mode) {
    return stage_.set() && (mode != CameraMode::Follow || !stage_.instant().people.empty()) &&
           (mode != CameraMode::Seat || !stage_.instant().traffic.vehicles.empty());
}

QString Director::nameOfSubject(const Instant& instant) const {
    if (rig_.mode() == CameraMode::Follow) {
        return rig_.subject() >= Figure::firstOfSetting
                   ? shownText(instant.person(rig_.subject())->name)
                   : tr("Person %1").arg(rig_.subject() + 1);
    }
    const std::vector<Element>& elements = instant.set->scenario->elements;
    const std::uint32_t element = instant.vehicle(rig_.subject())->element;
    return element < elements.size() && !elements[element].id.isEmpty()
               ? elements[element].id
               : tr("Vehicle %1").arg(rig_.subject() + 1);
}

QString Director::caption() {
    if (!stage_.set() || rig_.mode() < CameraMode::Follow) {
        return {};
    }
    const Instant& instant = stage_.instant();
    if (rig_.mode() == CameraMode::Follow) {
        return instant.person(rig_.subject()) != nullptr
                   ? nameOfSubject(instant)
                   : tr("This person is not here at this time in the run.");
    }
    const TrafficSnapshot::Entry* vehicle = instant.vehicle(rig_.subject());
    return vehicle != nullptr
               ? nameOfSubject(instant) + " · " + shownVehicleSpeed(length(vehicle->velocity))
               : tr("This vehicle is not here at this time in the run.");
}

std::optional<Setting::Pick> Director::pickAt(QPointF pixel) {
    return stage_.set() && stage_.set()->setting
               ? stage_.set()->setting->pick(camera().rayThrough(pixel), stage_.instant())
               : std::nullopt;
}

QString Director::controlAt(QPointF pixel) {
    const std::optional<Setting::Pick> pick = pickAt(pixel);
    return pick ? pick->control : QString();
}

void Director::openBuilding() {
    Cutaway cutaway;
    if (rig_.mode() == CameraMode::Orbit && document_.levels().size() > 1) {
        cutaway.isApart = levelView_ == LevelView::Apart;
        if (levelView_ == LevelView::UpToCurrent) {
            cutaway.topLevel = document_.level();
        }
    } else if (rig_.mode() == CameraMode::Follow && !rig_.isAtEyeLevel() && stage_.set() &&
               document_.levels().size() > 1) {
        const Figure* person = stage_.instant().person(rig_.subject());
        cutaway.topLevel = person != nullptr ? person->level : level();
    }
    stage_.setCutaway(cutaway);
}

Vec3 Director::spotOnLevel(Vec2 place, int level) const {
    return raised(place, stage_.set()->groundAt(place, level));
}

void Director::takeSet(bool isFresh) {
    const std::shared_ptr<const Set> before = std::exchange(lastSet_, stage_.set());
    if (!lastSet_) {
        return;
    }
    const bool isRecut = before && before->cutaway != lastSet_->cutaway;
    if (const auto shot = heldShot_) {
        // The whole view settles which way the camera looks.
        if (isFresh) {
            showWhole();
        }
        holdShot(shot);
    } else if (isFresh || (isRecut && showsWhole_)) {
        showWhole();
    } else if (rig_.mode() == CameraMode::Walk && before) {
        const int storey = before->storeys.levelAt(rig_.spot().z);
        const double shift = lastSet_->storeys.floorOf(storey) - before->storeys.floorOf(storey);
        rig_.walkFrom(rig_.spot() + upward * shift, stage_.instant());
    } else if (rig_.mode() == CameraMode::Orbit && isRecut) {
        rig_.orbit(spotOnLevel(rig_.spot().flat(), document_.level()));
    }
}

void Director::followChosenFigure() {
    const std::optional<std::size_t> chosen = player_.view().chosenFigure();
    if (std::exchange(lastChosenFigure_, chosen) != chosen && rig_.mode() == CameraMode::Follow) {
        const Figure* member = stage_.instant().chosenFigure();
        if (member != nullptr) {
            rig_.follow(*member);
        }
    }
}

void Director::keepUp() {
    if (stage_.set() && rig_.mode() >= CameraMode::Follow) {
        followChosenFigure();
        rig_.keepUp(stage_.instant());
    }
    openBuilding();
    Q_EMIT changed();
}

void Director::holdShot(const std::function<void(const Instant&)>& move) {
    moveRig(move);
    showsWhole_ = false;
    heldShot_ = move;
}

void Director::pointOut(Vec2 place) {
    constexpr double closeEnough = 16;
    if (rig_.mode() < CameraMode::Follow) {
        holdShot([this, place, level = document_.level()](const Instant&) {
            rig_.closeIn(spotOnLevel(place, level), closeEnough);
        });
    }
}

void Director::standAt(Vec2 place, int level) {
    holdShot([this, place, level](const Instant& instant) {
        rig_.walkFrom(spotOnLevel(place, level), instant);
    });
}

void Director::standBefore(const Element& sign) {
    holdShot([this, sign](const Instant& instant) {
        constexpr double readingDistance = 4, eyes = 1.6, mounted = 2.1;
        const Scenario level = LevelPart::of(document_.scenario(), sign.level).scenario;
        const Vec3 spot = spotOnLevel(sign.points.front(), sign.level);
        // Of its faces, the one with most room before it, and of equals the one that it points away
        // from.
        Vec2 back;
        double bestScore = -Box::far;
        for (const SignFace& face : signFacesOf(level)) {
            const Vec3 from = raised(face.position, spot.z + eyes);
            const Vec2 way = face.normal * readingDistance;
            const double share = instant.set->footing.clearShare(from, from + raised(way, 0));
            const double score = share - 0.05 * dot(face.normal, unitAt(face.sign.heading));
            if (level.elements[face.element].key == sign.key && score > bestScore) {
                std::tie(back, bestScore) = std::pair(way * (0.9 * share), score);
            }
        }
        if (rig_.walkFrom(spot + raised(back, 0), instant)) {
            rig_.face(spot + upward * std::midpoint(eyes, mounted));
        }
    });
}

void Director::moveRig(const std::function<void(const Instant&)>& move) {
    heldShot_ = {};
    if (stage_.set()) {
        showsWhole_ = false;
        move(stage_.instant());
        keepUp();
    }
}

void Director::setSize(QSizeF size) {
    size_ = size;
    if (showsWhole_) {
        showWhole();
    }
}

void Director::setLevelView(LevelView view) {
    levelView_ = view;
    showWhole();
}

void Director::showWhole() {
    moveRig([this](const Instant& instant) { rig_.showWhole(*instant.set, size_); });
    showsWhole_ = true;
}

void Director::setMode(CameraMode mode) {
    moveRig([&](const Instant& instant) {
        const Vec3 spot = rig_.mode() == CameraMode::Orbit
                              ? spotOnLevel(rig_.spot().flat(), document_.level())
                              : rig_.spot();
        const auto personCost = [&](const Figure& figure) {
            const bool isChosen = &figure == instant.chosenFigure() ||
                                  (instant.isOfRun && figure.id == player_.view().followed());
            return isChosen ? -1
                            : distance(figure.feet, spot) + 20 * std::abs(figure.feet.z - spot.z);
        };
        const auto vehicleCost = [&](const TrafficSnapshot::Entry& entry) {
            return std::ranges::binary_search(document_.selectedIndices(), entry.element)
                       ? -1
                       : distance(entry.mark.pose.position, spot.flat());
        };
        if (mode == CameraMode::Orbit) {
            rig_.orbit(spot);
            document_.setLevel(level());
        } else if (mode == CameraMode::Walk) {
            rig_.walkFrom(rig_.mode() == CameraMode::Follow ? raised(camera().eye().flat(), spot.z)
                                                            : spot,
                          instant);
        } else if (mode == CameraMode::Follow) {
            const Figure* person = cheapestOf(instant.people, personCost);
            if (person != nullptr) {
                rig_.follow(*person);
            }
        } else if (const auto* vehicle = cheapestOf(instant.traffic.vehicles, vehicleCost)) {
            rig_.sitIn(vehicle->vehicle);
        }
    });
}

void Director::chooseNextSubject() {
    moveRig([this](const Instant& instant) {
        // Unsigned, so that the first comes after the last.
        const auto stepsTo = [this](std::uint32_t id) { return 1.0 * (id - rig_.subject() - 1); };
        const Figure* person =
            cheapestOf(instant.people, [&](const Figure& each) { return stepsTo(each.id); });
        const auto* vehicle = cheapestOf(instant.traffic.vehicles,
                                         [&](const auto& each) { return stepsTo(each.vehicle); });
        if (rig_.mode() == CameraMode::Follow && person != nullptr) {
            rig_.follow(*person);
        } else if (rig_.mode() == CameraMode::Seat && vehicle != nullptr) {
            rig_.sitIn(vehicle->vehicle);
        }
    });
}

bool Director::chooseAt(QPointF pixel) {
    if (!stage_.set() || stage_.set()->setting != nullptr) {
        return false;
    }
    const Instant& instant = stage_.instant();
    const Ray ray = camera().rayThrough(pixel);
    const auto toPerson = [&](const Figure& figure) {
        return figure.isShown ? rangeTo(ray, lerp(figure.feet, figure.eyes(), 0.6), 0.7) : Box::far;
    };
    const auto toVehicle = [&](const TrafficSnapshot::Entry& entry) {
        return rangeTo(ray, raised(entry.mark.outline().centre, instant.streetHeight() + 0.8),
                       entry.mark.spec.length / 2.5);
    };
    const Figure* person = cheapestOf(instant.people, toPerson);
    const auto* vehicle = cheapestOf(instant.traffic.vehicles, toVehicle);
    if (person != nullptr || vehicle != nullptr) {
        moveRig([&](const Instant&) {
            if (person != nullptr) {
                rig_.follow(*person);
            } else {
                rig_.sitIn(vehicle->vehicle);
            }
        });
    }
    return person != nullptr || vehicle != nullptr;
}

void Director::goTo(Vec2 place) {
    moveRig([&](const Instant& instant) {
        const Vec3 spot = spotOnLevel(place, level());
        if (rig_.isAtEyeLevel()) {
            rig_.walkFrom(spot, instant);
        } else {
            rig_.orbit(spot);
            document_.setLevel(level());
        }
    });
}

void Director::turn(Gaze by) {
    moveRig([&](const Instant&) { rig_.turn(by); });
}

void Director::zoom(double factor, std::optional<QPointF> about) {
    moveRig([&](const Instant& instant) {
        std::optional<Vec3> fixed =
            about ? rig_.pointedAt(camera().rayThrough(*about)) : std::nullopt;
        // Closing in on a control ends at the control, and not at the floor behind it.
        if (const auto pick = about && factor > 1 ? pickAt(*about) : std::nullopt) {
            fixed = pick->place;
        }
        rig_.zoom(factor, instant, fixed);
    });
}

void Director::travel(Vec2 seconds) {
    moveRig([&](const Instant& instant) { rig_.travel(seconds, instant); });
}

void Director::drag(QPointF from, QPointF to) {
    moveRig([&](const Instant& instant) {
        const Camera now = camera();
        const Vec2 pixels{from.x() - to.x(), (to.y() - from.y()) / std::max(0.3, -now.forward().z)};
        rig_.pan(turned(pixels / now.pixelsPerMetreAt(rig_.spot()), now.right().flat()),
                 *instant.set);
    });
}

} // namespace muster::view3d
