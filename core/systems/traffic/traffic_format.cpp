#include "core/systems/traffic/traffic_format.h"

#include "core/model/kinds/counter.h"
#include "core/roads/compass.h"
#include "core/systems/traffic/vehicle_reader.h"

namespace muster {
namespace {

constexpr std::array sideNames{"first", "second"};

void transferVehicle(std::uint32_t& element, RowCodec& codec) {
    codec("element", element);
}

void transferSourced(SourcedVehicle& vehicle, RowCodec& codec) {
    codec("number", vehicle.number);
    codec("due", vehicle.due);
    codec("vehicle_class", vehicle.settings.vehicleClass);
    codec("route", vehicle.settings.route);
    codec("driver", vehicle.settings.driver);
    codec("reaction", vehicle.settings.reaction);
    codec("cruise_speed", vehicle.settings.cruiseSpeed);
}

void transferParties(std::array<Party, 2>& parties, RowCodec& codec) {
    for (std::size_t side = 0; side < parties.size(); ++side) {
        codec.group(sideNames.at(side), [&] {
            codec("type", parties.at(side).type);
            codec("index", parties.at(side).index);
        });
    }
}

void transferEffect(ImpactEffect& effect, RowCodec& codec) {
    codec("speed", effect.speed);
    codec("delta_v", effect.deltaV);
    codec("peak_acceleration", effect.peakAcceleration);
    codec("spin", effect.spin);
    codec("energy", effect.energy);
    codec("ees", effect.ees);
    codec("is_on_trailer", effect.isOnTrailer);
    codec.group("crush", [&] {
        codec("face", effect.crush.face);
        codec("width", effect.crush.width);
        codec("residual", effect.crush.residual);
        codec("dynamic", effect.crush.dynamic);
        codec("intrusion", effect.crush.intrusion);
        constexpr std::array steps{"c1", "c2", "c3", "c4", "c5", "c6"};
        for (std::size_t step = 0; step < steps.size(); ++step) {
            codec(steps.at(step), effect.crush.profile.at(step));
        }
    });
}

void transferImpact(Impact& impact, RowCodec& codec) {
    codec("time", impact.time);
    codec("duration", impact.duration);
    codec("place", impact.place);
    codec("closing_speed", impact.closingSpeed);
    codec("throw_distance", impact.throwDistance);
    codec("runs_over", impact.runsOver);
    codec("angle", impact.angle);
    codec("trajectory", impact.trajectory);
    transferParties(impact.parties, codec);
    for (std::size_t side = 0; side < sideNames.size(); ++side) {
        codec.group(sideNames.at(side), [&] { transferEffect(impact.effects.at(side), codec); });
    }
}

void transferNearMiss(NearMiss& miss, RowCodec& codec) {
    codec("time", miss.time);
    codec("place", miss.place);
    codec("distance", miss.distance);
    codec("time_to_collision", miss.timeToCollision);
    codec("post_encroachment_time", miss.postEncroachmentTime);
    codec("angle", miss.angle);
    codec("to_conflict_point", miss.toConflictPoint);
    codec("merges", miss.merges);
    transferParties(miss.parties, codec);
}

void transferSkidMark(SkidMark& mark, RowCodec& codec) {
    codec("time", mark.time);
    codec("from", mark.line.a);
    codec("to", mark.line.b);
}

void transferBend(RailBend& bend, RowCodec& codec) {
    codec("time", bend.time);
    codec("element", bend.element);
    codec("post", bend.post);
    codec("offset", bend.offset);
    codec("is_broken", bend.isBroken);
}

void transferShift(SignalShift& shift, RowCodec& codec) {
    codec("time", shift.time);
    codec("plan", shift.plan);
    codec("shift", shift.shift);
}

void transferMovement(Movement& movement, RowCodec& codec) {
    codec("junction", movement.junction);
    codec("from_road", movement.from.road);
    codec("from_side", movement.from.side);
    codec("to_road", movement.to.road);
    codec("to_side", movement.to.side);
    codec("has_signal", movement.hasSignal);
    codec("place", movement.place);
}

void transferUse(MovementUse& use, RowCodec& codec) {
    codec("movement", use.movement);
    codec("vehicle", use.vehicle);
    codec("queued_at", use.queuedAt);
    codec("left_at", use.leftAt);
    codec("has_passed", use.hasPassed);
    codec("delay", use.delay);
}

void transferCount(VehicleCount& count, RowCodec& codec) {
    codec("time", count.time);
    codec("vehicle", count.vehicle);
    codec("element", count.element);
}

void transferGridlock(Gridlock& gridlock, RowCodec& codec) {
    codec("time", gridlock.time);
    codec("place", gridlock.place);
    codec("is_blockage", gridlock.isBlockage);
}

bool isPlace(Vec2 point) {
    return length(point) <= limits::coordinate;
}

void verifySurvey(const Recording& recording) {
    const std::vector<Element>& elements = recording.scenario().elements;
    const std::vector<Movement>& movements = recording.whole(tables::movements);
    for (const Movement& movement : movements) {
        requireOfTables(std::max(movement.from.side, movement.to.side) < compassPoints.size() &&
                        isPlace(movement.place));
    }
    for (const MovementUse& use : recording.whole(tables::movementUses)) {
        requireOfTables(use.movement < movements.size() && isRunTime(use.queuedAt) &&
                        isRunTime(use.leftAt) && use.queuedAt <= use.leftAt &&
                        isRunTime(use.delay));
    }
    for (const VehicleCount& count : recording.whole(tables::vehicleCounts)) {
        requireOfTables(isRunTime(count.time) && count.element < elements.size() &&
                        elements[count.element].is<Counter>());
    }
    for (const SignalShift& shift : recording.whole(tables::signalShifts)) {
        requireOfTables(isRunTime(shift.time) && shift.plan < limits::signalPlans &&
                        std::isfinite(shift.shift));
    }
    for (const Gridlock& gridlock : recording.whole(tables::gridlock)) {
        requireOfTables(isRunTime(gridlock.time) && isPlace(gridlock.place));
    }
}

void transferEnd(VehicleSample& end, RowCodec& codec) {
    codec("millisecond", end.millisecond);
    codec("position", end.position);
    codec("velocity", end.velocity);
    codec("angle", end.angle);
    codec("spin", end.spin);
    codec("acceleration", end.acceleration);
    codec("steer", end.steer);
    codec("travelled", end.travelled);
    codec("brakes", end.brakes);
    codec("intent", end.intent);
    codec("roll", end.roll);
    codec("trailer_angle", end.trailerAngle);
    bool isRiderOff = end.rider.has_value();
    Vec2 rider = end.rider.value_or(Vec3{}).flat();
    double altitude = end.rider.value_or(Vec3{}).z;
    codec("is_rider_off", isRiderOff);
    codec("rider", rider);
    codec("rider_altitude", altitude);
    end.rider = isRiderOff ? std::optional(raised(rider, altitude)) : std::nullopt;
}

} // namespace

std::vector<TableFormat> trafficTableFormats() {
    return {{tables::vehicles, transferVehicle},   {tables::sourcedVehicles, transferSourced},
            {tables::impacts, transferImpact},     {tables::nearMisses, transferNearMiss},
            {tables::skidMarks, transferSkidMark}, {tables::vehicleEnds, transferEnd},
            {tables::signalShifts, transferShift}, {tables::movements, transferMovement},
            {tables::movementUses, transferUse},   {tables::vehicleCounts, transferCount},
            {tables::gridlock, transferGridlock},  {tables::railBends, transferBend}};
}

void verifyTraffic(const Recording& recording, const Task& task) {
    const Scenario& scenario = recording.scenario();
    const std::array counts{scenario.vehicleElements().size(), walkersOf(recording).size(),
                            scenario.elements.size(), scenario.vehicleElements().size()};
    const auto arePresent = [&](const std::array<Party, 2>& parties) {
        return parties[0].type == Party::Type::Vehicle &&
               std::ranges::all_of(parties, [&](Party party) {
                   return party.type <= Party::Type::Rider &&
                          party.index < counts.at(static_cast<std::size_t>(party.type));
               });
    };
    verifySurvey(recording);
    requireOfTables(sourcedVehiclesOf(recording).size() == scenario.vehiclesFromSources());
    for (const auto& [number, due, vehicle] : sourcedVehiclesOf(recording)) {
        requireOfTables(isRunTime(due) && vehicle.vehicleClass <= VehicleClass::Semitrailer &&
                        vehicle.route <= Route::Right && vehicle.driver <= Conduct::RunsRed);
    }
    for (const VehicleSample& end : vehicleEndsOf(recording)) {
        requireOfTables(end.intent <= Intent::Waiting);
    }
    requireOfTables(vehicleEndsOf(recording).size() == counts[0] ||
                    vehicleEndsOf(recording).empty());
    for (const Impact& impact : recording.whole(tables::impacts)) {
        requireOfTables(arePresent(impact.parties) && isRunTime(impact.time) &&
                        isRunTime(impact.duration) && isPlace(impact.place) &&
                        impact.trajectory <= Trajectory::Vault &&
                        impact.effects[0].crush.face <= Face::Rear &&
                        impact.effects[1].crush.face <= Face::Rear);
    }
    for (const NearMiss& miss : recording.whole(tables::nearMisses)) {
        requireOfTables(arePresent(miss.parties) && isRunTime(miss.time) && isPlace(miss.place) &&
                        isPlace(miss.toConflictPoint));
    }
    for (const SkidMark& mark : recording.whole(tables::skidMarks)) {
        requireOfTables(isPlace(mark.line.a) && isPlace(mark.line.b));
    }
    for (const RailBend& bend : recording.whole(tables::railBends)) {
        requireOfTables(isRunTime(bend.time) && isPlace(bend.offset) &&
                        bend.element < scenario.elements.size());
    }
    const Channel* channel = recording.channel(vehicleChannel);
    requireOfTables(vehicleElementsOf(recording) == scenario.vehicleElements() &&
                    (counts[0] == 0 || (channel != nullptr && channel->pages == 1)));
    VehicleReader reader(recording);
    for (std::size_t chunk = 0; chunk < recording.chunkCount() && counts[0] > 0; ++chunk) {
        task.throwIfCancelled();
        reader.chunk(chunk);
    }
}

} // namespace muster
