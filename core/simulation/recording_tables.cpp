#include "core/simulation/recording_tables.h"

#include "core/error.h"
#include "core/text.h"

#include <QDataStream>
#include <QIODevice>

namespace muster {
namespace {

constexpr auto streamVersion = QDataStream::Qt_6_0;
constexpr quint32 noExit = 0xFFFFFFFF;

/// `Out` and `In` let one function, `transfer`, describe the tables for both directions.
struct Out {
    QDataStream stream;

    template <class... Values>
    void operator()(const Values&... values) {
        (stream << ... << values);
    }
    template <class Item>
    void size(const std::vector<Item>& items) {
        stream << static_cast<quint32>(items.size());
    }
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
            // No run has a NaN, or a figure whose square overflows.
            constexpr double absurd = 1e18;
            requireOfTables(std::abs(value) < absurd);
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
template <class Direction>
void transferOptional(Direction& io, std::optional<double>& figure) {
    double value = figure.value_or(-1);
    io(value);
    figure = value >= 0 ? std::optional(value) : std::nullopt;
}

template <class Direction>
void transferImpact(Direction& io, Impact& impact) {
    io(impact.time, impact.duration, impact.place.x, impact.place.y, impact.closingSpeed,
       impact.throwDistance, impact.runsOver);
    for (std::size_t side = 0; side < impact.parties.size(); ++side) {
        Blow& blow = impact.blows[side];
        io(impact.parties[side].type, impact.parties[side].index, blow.speed, blow.deltaV.x,
           blow.deltaV.y, blow.peakAcceleration, blow.spin, blow.energy, blow.crush.face,
           blow.crush.width, blow.crush.residual, blow.crush.dynamic);
        std::apply(io, blow.crush.profile);
    }
}

template <class Direction>
void transferTraffic(Direction& io, RecordingTables& tables) {
    io.size(tables.outcome.vehicles);
    for (VehicleSample& end : tables.outcome.vehicles) {
        io(end.millisecond, end.position.x, end.position.y, end.velocity.x, end.velocity.y,
           end.angle, end.spin, end.acceleration.x, end.acceleration.y, end.steer, end.travelled,
           end.brakes, end.intent);
    }
    io.size(tables.events.impacts);
    for (Impact& impact : tables.events.impacts) {
        transferImpact(io, impact);
    }
    io.size(tables.events.nearMisses);
    for (NearMiss& miss : tables.events.nearMisses) {
        io(miss.parties[0].type, miss.parties[0].index, miss.parties[1].type, miss.parties[1].index,
           miss.time, miss.place.x, miss.place.y, miss.distance);
        transferOptional(io, miss.timeToCollision);
        transferOptional(io, miss.postEncroachmentTime);
    }
    io.size(tables.events.skidMarks);
    for (SkidMark& mark : tables.events.skidMarks) {
        io(mark.time, mark.line.a.x, mark.line.a.y, mark.line.b.x, mark.line.b.y);
    }
}

template <class Direction>
void transferBuilding(Direction& io, RecordingTables& tables) {
    for (Walker& walker : tables.cast.walkers) {
        io(walker.type, walker.radius, walker.acceleration, walker.speedDown, walker.speedUp,
           walker.isStranger, walker.placeInFamily);
        transferOptional(io, walker.arrival);
    }
    for (LeftBehind& person : tables.outcome.leftBehind) {
        io(person.level);
    }
    io.size(tables.decisions);
    for (Decision& decision : tables.decisions) {
        io(decision.time, decision.person, decision.reason, decision.subject);
    }
}

template <class Direction>
void transferSources(Direction& io, RecordingTables& tables) {
    io.size(tables.cast.sourcedVehicles);
    for (auto& [number, due, vehicle] : tables.cast.sourcedVehicles) {
        io(number, due, vehicle.vehicleClass, vehicle.route, vehicle.driver, vehicle.reaction);
        transferOptional(io, vehicle.cruiseSpeed);
    }
    for (Impact& impact : tables.events.impacts) {
        transferOptional(io, impact.angle);
    }
    for (NearMiss& miss : tables.events.nearMisses) {
        transferOptional(io, miss.angle);
        io(miss.toConflictPoint.x, miss.toConflictPoint.y);
    }
}

/// The file holds these flags in two runs, of which this is the first.
constexpr std::size_t firstFlags = 100;

template <class Direction>
void transferInVain(Direction& io, RecordingTables& tables, std::size_t from, std::size_t to) {
    for (std::size_t index = from; index < to; ++index) {
        bool isInVain = tables.outcome.inVain[index];
        io(isInVain);
        tables.outcome.inVain[index] = isInVain;
    }
}

template <class Direction>
void transferLab(Direction& io, RecordingTables& tables) {
    io.size(tables.outcome.bodies);
    for (BodyResult& result : tables.outcome.bodies) {
        BodySample landing = result.landing.value_or(BodySample{});
        for (BodySample* sample : {&result.start, &result.end, &landing}) {
            std::apply(io, sample->figures());
            requireOfTables(sample->isSound());
        }
        io(result.rebounds);
        result.landing = result.rebounds > 0 ? std::optional(landing) : std::nullopt;
        transferOptional(io, result.period);
    }
    transferInVain(io, tables, 0, firstFlags);
}

template <class Direction>
void transferLog(Direction& io, RecordingTables& tables) {
    transferInVain(io, tables, firstFlags, tables.outcome.inVain.size());
    io.size(tables.log);
    for (LogEntry& entry : tables.log) {
        quint64 steps = entry.steps;
        io(entry.time, entry.what, entry.subject, entry.who, entry.job, steps);
        entry.steps = steps;
    }
}

template <class Direction>
void transfer(Direction& io, RecordingTables& tables) {
    io.stream.setVersion(streamVersion);
    io(tables.scenario, tables.frames, tables.cast.origin.x, tables.cast.origin.y);
    io.size(tables.cast.walkers);
    for (Walker& walker : tables.cast.walkers) {
        quint32 exit = walker.plannedExit.value_or(noExit);
        io(walker.element, walker.number, walker.start.x, walker.start.y, walker.speed,
           walker.premovement, walker.trapped, exit);
        walker.plannedExit = exit == noExit ? std::nullopt : std::optional(exit);
    }
    io.size(tables.crossings);
    for (Crossing& crossing : tables.crossings) {
        io(crossing.time, crossing.person, crossing.element);
    }
    io(tables.outcome.ending, tables.outcome.time, tables.outcome.failure);
    io.size(tables.outcome.leftBehind);
    for (LeftBehind& person : tables.outcome.leftBehind) {
        io(person.person, person.position.x, person.position.y, person.fate);
    }
    transferTraffic(io, tables);
    transferBuilding(io, tables);
    transferSources(io, tables);
    transferLab(io, tables);
    transferLog(io, tables);
}

} // namespace

void requireOfTables(bool holds) {
    if (!holds) {
        throw InputError(Text::tr("its tables are damaged"));
    }
}

QByteArray encodeTables(RecordingTables& tables) {
    QByteArray bytes;
    Out out{QDataStream(&bytes, QIODevice::WriteOnly)};
    transfer(out, tables);
    return bytes;
}

RecordingTables decodeTables(const QByteArray& bytes) {
    RecordingTables tables;
    In in{QDataStream(bytes)};
    transfer(in, tables);
    requireOfTables(in.stream.status() == QDataStream::Ok);
    return tables;
}

} // namespace muster
