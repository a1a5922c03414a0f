#include "core/recording/file/version5.h"

#include "core/compression.h"
#include "core/io/scenario_file.h"
#include "core/model/kinds/loose_body.h"
#include "core/recording/file/blocks.h"
#include "core/recording/table_format.h"
#include "core/systems/bodies/body_record.h"
#include "core/systems/crowd/crowd_record.h"
#include "core/systems/deck/deck_pages.h"
#include "core/systems/traffic/traffic_record.h"
#include "core/systems/zones/log_record.h"
#include "core/text.h"

#include <QDataStream>

namespace muster {
namespace {

constexpr auto streamVersion = QDataStream::Qt_6_0;
constexpr quint32 noExit = 0xFFFFFFFF;

/// What its first block holds.
struct Version5 {
    QByteArray scenario;
    quint32 frames = 0;
    Vec2 origin;
    Outcome outcome;
    std::vector<Walker> walkers;
    std::vector<Crossing> crossings;
    std::vector<LeftBehind> leftBehind;
    std::vector<Decision> decisions;
    std::vector<SourcedVehicle> sourcedVehicles;
    std::vector<VehicleSample> vehicleEnds;
    TrafficEvents events;
    std::vector<BodyResult> bodies;
    Log log;
};

struct In {
    QDataStream stream;

    template <class... Values>
    void operator()(Values&... values) {
        (read(values), ...);
    }
    template <class Value>
    void read(Value& value) {
        stream >> value;
        if constexpr (std::is_floating_point_v<Value>) {
            requireSound(value);
        }
    }
    template <class Item>
    void size(std::vector<Item>& items) {
        constexpr qint64 smallestItem = 16;
        quint32 count = 0;
        stream >> count;
        requireOfTables(count <= stream.device()->bytesAvailable() / smallestItem);
        // In memory, some items are more than 20 times as large as that.
        requireOfTables(count <= mostTableBytes / sizeof(Item));
        items.resize(count);
    }
};

/// For a figure that is never negative.
void readOptional(In& io, std::optional<double>& figure) {
    double value = 0;
    io(value);
    figure = value >= 0 ? std::optional(value) : std::nullopt;
}

void readImpact(In& io, Impact& impact) {
    io(impact.time, impact.duration, impact.place.x, impact.place.y, impact.closingSpeed,
       impact.throwDistance, impact.runsOver);
    for (std::size_t side = 0; side < impact.parties.size(); ++side) {
        ImpactEffect& effect = impact.effects[side];
        io(impact.parties[side].type, impact.parties[side].index, effect.speed, effect.deltaV.x,
           effect.deltaV.y, effect.peakAcceleration, effect.spin, effect.energy, effect.crush.face,
           effect.crush.width, effect.crush.residual, effect.crush.dynamic);
        std::apply(io, effect.crush.profile);
    }
}

void readTraffic(In& io, Version5& tables) {
    io.size(tables.vehicleEnds);
    for (VehicleSample& end : tables.vehicleEnds) {
        io(end.millisecond, end.position.x, end.position.y, end.velocity.x, end.velocity.y,
           end.angle, end.spin, end.acceleration.x, end.acceleration.y, end.steer, end.travelled,
           end.brakes, end.intent);
    }
    io.size(tables.events.impacts);
    for (Impact& impact : tables.events.impacts) {
        readImpact(io, impact);
    }
    io.size(tables.events.nearMisses);
    for (NearMiss& miss : tables.events.nearMisses) {
        io(miss.parties[0].type, miss.parties[0].index, miss.parties[1].type, miss.parties[1].index,
           miss.time, miss.place.x, miss.place.y, miss.distance);
        readOptional(io, miss.timeToCollision);
        readOptional(io, miss.postEncroachmentTime);
    }
    io.size(tables.events.skidMarks);
    for (SkidMark& mark : tables.events.skidMarks) {
        io(mark.time, mark.line.a.x, mark.line.a.y, mark.line.b.x, mark.line.b.y);
    }
}

void readBuilding(In& io, Version5& tables) {
    for (Walker& walker : tables.walkers) {
        io(walker.type, walker.radius, walker.acceleration, walker.speedDown, walker.speedUp,
           walker.isUnfamiliar, walker.placeInFamily);
        readOptional(io, walker.arrival);
    }
    for (LeftBehind& person : tables.leftBehind) {
        io(person.level);
    }
    io.size(tables.decisions);
    for (Decision& decision : tables.decisions) {
        io(decision.time, decision.person, decision.reason, decision.subject);
    }
}

void readSources(In& io, Version5& tables) {
    io.size(tables.sourcedVehicles);
    for (auto& [number, due, vehicle] : tables.sourcedVehicles) {
        io(number, due, vehicle.vehicleClass, vehicle.route, vehicle.driver, vehicle.reaction);
        readOptional(io, vehicle.cruiseSpeed);
    }
    for (Impact& impact : tables.events.impacts) {
        readOptional(io, impact.angle);
    }
    for (NearMiss& miss : tables.events.nearMisses) {
        readOptional(io, miss.angle);
        io(miss.toConflictPoint.x, miss.toConflictPoint.y);
    }
}

/// The file holds these flags in two runs, of which this is the first.
constexpr std::size_t firstFlags = 100, allFlags = 1000;

void readInVain(In& io, Version5& tables, std::size_t from, std::size_t to) {
    for (std::size_t index = from; index < to; ++index) {
        bool isInVain = false;
        io(isInVain);
        if (isInVain) {
            tables.outcome.inVain.push_back(index);
        }
    }
}

void readLab(In& io, Version5& tables) {
    io.size(tables.bodies);
    for (BodyResult& result : tables.bodies) {
        BodySample landing;
        for (BodySample* sample : {&result.start, &result.end, &landing}) {
            std::apply(io, sample->figures());
            requireOfTables(sample->isSound());
        }
        io(result.rebounds);
        result.landing = result.rebounds > 0 ? std::optional(landing) : std::nullopt;
        readOptional(io, result.period);
    }
    readInVain(io, tables, 0, firstFlags);
}

void readLog(In& io, Version5& tables) {
    readInVain(io, tables, firstFlags, allFlags);
    io.size(tables.log);
    for (LogEntry& entry : tables.log) {
        quint64 steps = 0;
        io(entry.time, entry.what, entry.subject, entry.who, entry.job, steps);
        entry.steps = steps;
    }
}

void readAll(In& io, Version5& tables) {
    io.stream.setVersion(streamVersion);
    io(tables.scenario, tables.frames, tables.origin.x, tables.origin.y);
    io.size(tables.walkers);
    for (Walker& walker : tables.walkers) {
        quint32 exit = noExit;
        io(walker.element, walker.number, walker.start.x, walker.start.y, walker.speed,
           walker.premovement, walker.trapped, exit);
        walker.plannedExit = exit == noExit ? std::nullopt : std::optional(exit);
    }
    io.size(tables.crossings);
    for (Crossing& crossing : tables.crossings) {
        io(crossing.time, crossing.person, crossing.element);
    }
    io(tables.outcome.ending, tables.outcome.time, tables.outcome.failure);
    io.size(tables.leftBehind);
    for (LeftBehind& person : tables.leftBehind) {
        io(person.person, person.position.x, person.position.y, person.fate);
    }
    readTraffic(io, tables);
    readBuilding(io, tables);
    readSources(io, tables);
    readLab(io, tables);
    readLog(io, tables);
}

/// It is not stored, but follows from the scenario.
Recording::Layout layoutOf(const Scenario& scenario, Vec2 origin) {
    constexpr std::size_t peoplePerPage = 2048;
    const auto people = static_cast<std::size_t>(scenario.headcount());
    const std::size_t vehicles = scenario.vehicleElements().size();
    const std::size_t drawn = scenario.indicesOf<Vehicle>().size();
    const std::size_t bodies = scenario.indicesOf<LooseBody>().size();
    const std::size_t atOnce = bodies + drawn + std::min<std::size_t>(vehicles - drawn, 100);
    Recording::Layout layout{
        origin,
        std::clamp<std::size_t>(600'000 / std::max<std::size_t>(people + 50 * atOnce, 1), 8, 512),
        {{peopleChannel, (people + peoplePerPage - 1) / peoplePerPage, peoplePerPage}}};
    if (vehicles > 0) {
        layout.channels.push_back({vehicleChannel});
    }
    if (scenario.has<Ship>()) {
        layout.channels.push_back({deckChannel});
    }
    if (bodies > 0) {
        layout.channels.push_back({bodyChannel, 1, bodies});
    }
    return layout;
}

} // namespace

RecordingContents readContentsOfVersion5(QFile& file) {
    Version5 old;
    In in{QDataStream(decompressed(readBlock(file), mostTableBytes))};
    readAll(in, old);
    requireOfTables(in.stream.status() == QDataStream::Ok);
    auto scenario =
        std::make_shared<const Scenario>(parseScenario(old.scenario, Text::tr("its scenario")));
    Tables rows;
    rows[tables::people] = std::move(old.walkers);
    rows[tables::crossings] = std::move(old.crossings);
    rows[tables::leftBehind] = std::move(old.leftBehind);
    rows[tables::decisions] = std::move(old.decisions);
    rows[tables::vehicles] = scenario->vehicleElements();
    rows[tables::sourcedVehicles] = std::move(old.sourcedVehicles);
    rows[tables::vehicleEnds] = std::move(old.vehicleEnds);
    rows[tables::impacts] = std::move(old.events.impacts);
    rows[tables::nearMisses] = std::move(old.events.nearMisses);
    rows[tables::skidMarks] = std::move(old.events.skidMarks);
    rows[tables::bodies] = std::move(old.bodies);
    rows[tables::log] = std::move(old.log);
    return {scenario, old.frames, layoutOf(*scenario, old.origin), std::move(old.outcome),
            std::move(rows)};
}

} // namespace muster
