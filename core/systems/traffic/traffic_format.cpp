#include "core/systems/traffic/traffic_format.h"

#include "core/systems/traffic/vehicle_reader.h"

namespace muster {
namespace {

constexpr std::array sideNames{"first", "second"};

void transferVehicle(std::uint32_t& element, Cells& cells) {
    cells("element", element);
}

void transferSourced(SourcedVehicle& vehicle, Cells& cells) {
    cells("number", vehicle.number);
    cells("due", vehicle.due);
    cells("vehicle_class", vehicle.settings.vehicleClass);
    cells("route", vehicle.settings.route);
    cells("driver", vehicle.settings.driver);
    cells("reaction", vehicle.settings.reaction);
    cells("cruise_speed", vehicle.settings.cruiseSpeed);
}

void transferParties(std::array<Party, 2>& parties, Cells& cells) {
    for (std::size_t side = 0; side < parties.size(); ++side) {
        cells.group(sideNames.at(side), [&] {
            cells("type", parties.at(side).type);
            cells("index", parties.at(side).index);
        });
    }
}

void transferBlow(Blow& blow, Cells& cells) {
    cells("speed", blow.speed);
    cells("delta_v", blow.deltaV);
    cells("peak_acceleration", blow.peakAcceleration);
    cells("spin", blow.spin);
    cells("energy", blow.energy);
    cells.group("crush", [&] {
        cells("face", blow.crush.face);
        cells("width", blow.crush.width);
        cells("residual", blow.crush.residual);
        cells("dynamic", blow.crush.dynamic);
        constexpr std::array steps{"c1", "c2", "c3", "c4", "c5", "c6"};
        for (std::size_t step = 0; step < steps.size(); ++step) {
            cells(steps.at(step), blow.crush.profile.at(step));
        }
    });
}

void transferImpact(Impact& impact, Cells& cells) {
    cells("time", impact.time);
    cells("duration", impact.duration);
    cells("place", impact.place);
    cells("closing_speed", impact.closingSpeed);
    cells("throw_distance", impact.throwDistance);
    cells("runs_over", impact.runsOver);
    cells("angle", impact.angle);
    transferParties(impact.parties, cells);
    for (std::size_t side = 0; side < sideNames.size(); ++side) {
        cells.group(sideNames.at(side), [&] { transferBlow(impact.blows.at(side), cells); });
    }
}

void transferNearMiss(NearMiss& miss, Cells& cells) {
    cells("time", miss.time);
    cells("place", miss.place);
    cells("distance", miss.distance);
    cells("time_to_collision", miss.timeToCollision);
    cells("post_encroachment_time", miss.postEncroachmentTime);
    cells("angle", miss.angle);
    cells("to_conflict_point", miss.toConflictPoint);
    transferParties(miss.parties, cells);
}

void transferSkidMark(SkidMark& mark, Cells& cells) {
    cells("time", mark.time);
    cells("from", mark.line.a);
    cells("to", mark.line.b);
}

void transferEnd(VehicleSample& end, Cells& cells) {
    cells("millisecond", end.millisecond);
    cells("position", end.position);
    cells("velocity", end.velocity);
    cells("angle", end.angle);
    cells("spin", end.spin);
    cells("acceleration", end.acceleration);
    cells("steer", end.steer);
    cells("travelled", end.travelled);
    cells("brakes", end.brakes);
    cells("intent", end.intent);
}

} // namespace

std::vector<TableFormat> trafficTableFormats() {
    return {{tables::vehicles, transferVehicle},   {tables::sourcedVehicles, transferSourced},
            {tables::impacts, transferImpact},     {tables::nearMisses, transferNearMiss},
            {tables::skidMarks, transferSkidMark}, {tables::vehicleEnds, transferEnd}};
}

void verifyTraffic(const Recording& recording, const Task& task) {
    const Scenario& scenario = recording.scenario();
    const std::array counts{scenario.vehicleElements().size(), walkersOf(recording).size(),
                            scenario.elements.size()};
    const auto arePresent = [&](const std::array<Party, 2>& parties) {
        return parties[0].type == Party::Type::Vehicle &&
               std::ranges::all_of(parties, [&](Party party) {
                   return party.type <= Party::Type::Scenery &&
                          party.index < counts.at(static_cast<std::size_t>(party.type));
               });
    };
    const auto isPlace = [](Vec2 point) { return length(point) <= limits::coordinate; };
    requireOfTables(sourcedVehiclesOf(recording).size() == scenario.vehiclesFromSources());
    for (const auto& [number, due, vehicle] : sourcedVehiclesOf(recording)) {
        requireOfTables(isRunTime(due) && vehicle.vehicleClass <= VehicleClass::Bus &&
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
                        impact.blows[0].crush.face <= Face::Rear &&
                        impact.blows[1].crush.face <= Face::Rear);
    }
    for (const NearMiss& miss : recording.whole(tables::nearMisses)) {
        requireOfTables(arePresent(miss.parties) && isRunTime(miss.time) && isPlace(miss.place) &&
                        isPlace(miss.toConflictPoint));
    }
    for (const SkidMark& mark : recording.whole(tables::skidMarks)) {
        requireOfTables(isPlace(mark.line.a) && isPlace(mark.line.b));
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
