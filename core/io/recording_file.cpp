#include "core/io/recording_file.h"

#include "core/deck/deck_checks.h"
#include "core/io/compression.h"
#include "core/io/scenario_file.h"
#include "core/model/checks.h"
#include "core/simulation/body_pages.h"
#include "core/simulation/deck_pages.h"
#include "core/simulation/vehicle_reader.h"
#include "core/text.h"

#include <QDataStream>
#include <QFileInfo>
#include <QtEndian>

namespace muster {
namespace {

constexpr QByteArrayView signature("muster-recording\n");
constexpr quint32 recordingVersion = 5;
constexpr auto streamVersion = QDataStream::Qt_6_0;
constexpr std::size_t mostTableBytes = std::size_t{512} << 20;
constexpr quint32 noExit = 0xFFFFFFFF;

struct Tables {
    QByteArray scenario;
    quint32 frames = 0;
    Cast cast;
    std::vector<Crossing> crossings;
    Outcome outcome;
    TrafficEvents events{};
    std::vector<Decision> decisions{};
    Log log{};
};

void require(bool holds) {
    if (!holds) {
        throw InputError(Text::tr("its tables are damaged"));
    }
}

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
            require(std::abs(value) < absurd);
        }
    }
    template <class Item>
    void size(std::vector<Item>& items) {
        constexpr qint64 smallestItem = 16;
        quint32 count = 0;
        stream >> count;
        require(count <= stream.device()->bytesAvailable() / smallestItem);
        // In memory, some items are more than 20 times as large as that.
        require(count <= mostTableBytes / sizeof(Item));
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
void transferTraffic(Direction& io, Tables& tables) {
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

/// What version 2 has after the tables of version 1.
template <class Direction>
void transferBuilding(Direction& io, Tables& tables) {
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

/// What version 3 has after those.
template <class Direction>
void transferSources(Direction& io, Tables& tables) {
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

constexpr std::size_t interventionsOfVersion4 = 100;

template <class Direction>
void transferInVain(Direction& io, Tables& tables, std::size_t from, std::size_t to) {
    for (std::size_t index = from; index < to; ++index) {
        bool isInVain = tables.outcome.inVain[index];
        io(isInVain);
        tables.outcome.inVain[index] = isInVain;
    }
}

/// What version 4 has after those.
template <class Direction>
void transferLab(Direction& io, Tables& tables) {
    io.size(tables.outcome.bodies);
    for (BodyResult& result : tables.outcome.bodies) {
        BodySample landing = result.landing.value_or(BodySample{});
        for (BodySample* sample : {&result.start, &result.end, &landing}) {
            std::apply(io, sample->figures());
            require(sample->isSound());
        }
        io(result.rebounds);
        result.landing = result.rebounds > 0 ? std::optional(landing) : std::nullopt;
        transferOptional(io, result.period);
    }
    transferInVain(io, tables, 0, interventionsOfVersion4);
}

/// What version 5 has after those.
template <class Direction>
void transferLog(Direction& io, Tables& tables) {
    transferInVain(io, tables, interventionsOfVersion4, tables.outcome.inVain.size());
    io.size(tables.log);
    for (LogEntry& entry : tables.log) {
        quint64 steps = entry.steps;
        io(entry.time, entry.what, entry.subject, entry.who, entry.job, steps);
        entry.steps = steps;
    }
}

/// Version 1 had a flag for those who were struck, and left the trapped to the list of walkers.
void upgradeFromVersion1(Tables& tables) {
    for (LeftBehind& person : tables.outcome.leftBehind) {
        require(person.person < tables.cast.walkers.size());
        person.fate = person.fate == Fate::OnTheWay && tables.cast.walkers[person.person].trapped
                          ? Fate::Trapped
                          : person.fate;
    }
}

template <class Direction>
void transfer(Direction& io, Tables& tables) {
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
}

bool isTime(double time) {
    return time >= 0 && time <= limits::duration + 1;
}

void checkTraffic(const Tables& tables, const Scenario& scenario) {
    const std::array counts{scenario.vehicleElements().size(), tables.cast.walkers.size(),
                            scenario.elements.size()};
    const auto arePresent = [&](const std::array<Party, 2>& parties) {
        return parties[0].type == Party::Type::Vehicle &&
               std::ranges::all_of(parties, [&](Party party) {
                   return party.type <= Party::Type::Scenery &&
                          party.index < counts.at(static_cast<std::size_t>(party.type));
               });
    };
    const auto isPlace = [](Vec2 point) { return length(point) <= limits::coordinate; };
    require(tables.cast.sourcedVehicles.size() == scenario.vehiclesFromSources());
    for (const auto& [number, due, vehicle] : tables.cast.sourcedVehicles) {
        require(isTime(due) && vehicle.vehicleClass <= VehicleClass::Bus &&
                vehicle.route <= Route::Right && vehicle.driver <= Conduct::RunsRed);
    }
    for (const VehicleSample& end : tables.outcome.vehicles) {
        require(end.intent <= Intent::Waiting);
    }
    require(tables.outcome.vehicles.size() == counts[0] || tables.outcome.vehicles.empty());
    for (const Impact& impact : tables.events.impacts) {
        require(arePresent(impact.parties) && isTime(impact.time) && isTime(impact.duration) &&
                isPlace(impact.place) && impact.blows[0].crush.face <= Face::Rear &&
                impact.blows[1].crush.face <= Face::Rear);
    }
    for (const NearMiss& miss : tables.events.nearMisses) {
        require(arePresent(miss.parties) && isTime(miss.time) && isPlace(miss.place) &&
                isPlace(miss.toConflictPoint));
    }
    for (const SkidMark& mark : tables.events.skidMarks) {
        require(isPlace(mark.line.a) && isPlace(mark.line.b));
    }
}

void checkLog(const Tables& tables, const Scenario& scenario) {
    const auto isAmong = [](std::uint32_t index, std::size_t count) {
        return index == LogEntry::none || index < count;
    };
    require(tables.log.size() <= limits::logEntries &&
            (!scenario.has<Ship>() || deck::hasSoundShip(scenario)));
    for (const LogEntry& entry : tables.log) {
        require(isTime(entry.time) && entry.what <= Happening::Unfinished &&
                static_cast<std::size_t>(entry.job) < jobChoices.size() &&
                isAmong(entry.subject, scenario.elements.size()) &&
                isAmong(entry.who, entry.what == Happening::PersonInZone
                                       ? tables.cast.walkers.size()
                                       : scenario.elements.size()));
    }
}

/// Whatever shows a recording counts on the limits that a run keeps to.
void checkThatItCouldRun(Scenario scenario) {
    // These may have been changed since the run.
    std::erase_if(scenario.elements, std::mem_fn(&Element::isAnnotation));
    require(!anyBlocking(checkModel(scenario)));
}

void checkTables(const Tables& tables, const Scenario& scenario) {
    const std::vector<Element>& elements = scenario.elements;
    const std::size_t people = tables.cast.walkers.size();
    checkThatItCouldRun(scenario);
    checkTraffic(tables, scenario);
    checkLog(tables, scenario);
    const std::size_t loose = scenario.indicesOf<LooseBody>().size();
    require(tables.outcome.bodies.size() == loose || tables.outcome.bodies.empty());
    require(std::cmp_equal(people, scenario.headcount()));
    require(tables.frames > 0 && isTime(tables.frames * frameTime) && isTime(tables.outcome.time));
    require(tables.outcome.ending <= Ending::InRefuge &&
            length(tables.cast.origin) <= 2 * limits::coordinate);
    for (const Walker& walker : tables.cast.walkers) {
        require(walker.element < elements.size() && elements[walker.element].is<Occupants>() &&
                walker.plannedExit.value_or(0) < elements.size());
        require(walker.radius > 0 && walker.radius <= body::largestRadius &&
                walker.type.size() <= limits::textLength &&
                walker.placeInFamily <= &walker - tables.cast.walkers.data());
    }
    require(std::ranges::is_sorted(tables.crossings, {}, &Crossing::time));
    std::vector<bool> isOut(people);
    for (const Crossing& crossing : tables.crossings) {
        require(isTime(crossing.time) && crossing.person < people &&
                crossing.element < elements.size());
        if (elements[crossing.element].is<Exit>()) {
            require(!isOut[crossing.person]);
            isOut[crossing.person] = true;
        }
    }
    for (const LeftBehind& person : tables.outcome.leftBehind) {
        require(person.person < people && length(person.position) <= 2 * limits::coordinate &&
                person.fate <= Fate::NotArrived);
    }
    require(std::ranges::is_sorted(tables.decisions, {}, &Decision::time));
    for (const Decision& decision : tables.decisions) {
        require(isTime(decision.time) && decision.person < people &&
                decision.reason <= Reason::HeededSign &&
                (decision.subject < elements.size() ||
                 (decision.subject == Decision::noSubject && !decision.isSighting())));
    }
}

void writeNumber(OutputFile& file, quint32 number) {
    const auto bytes = std::bit_cast<std::array<char, 4>>(qToBigEndian(number));
    file.write(QByteArrayView(bytes.data(), bytes.size()));
}

void writeBlock(OutputFile& file, const QByteArray& block) {
    writeNumber(file, static_cast<quint32>(block.size()));
    file.write(block);
}

QByteArray readExactly(QFile& file, qint64 size) {
    if (size > file.bytesAvailable()) {
        throw InputError(Text::tr("it is cut short"));
    }
    require(std::cmp_less_equal(size, mostTableBytes));
    return file.read(size);
}

quint32 readNumber(QFile& file) {
    return qFromBigEndian<quint32>(readExactly(file, 4).constData());
}

QByteArray readBlock(QFile& file) {
    return readExactly(file, readNumber(file));
}

std::shared_ptr<Recording> readRecording(QFile& file, const Task& task) {
    if (file.read(signature.size()) != signature) {
        throw InputError(Text::tr("it is not a Muster recording"));
    }
    const quint32 found = readNumber(file);
    if (found < 1 || found > recordingVersion) {
        throw InputError(Text::tr("it has version %1, and this Muster reads up to version %2. Open "
                                  "it with a newer Muster")
                             .arg(found)
                             .arg(recordingVersion));
    }
    Tables tables;
    In in{QDataStream(decompressed(readBlock(file), mostTableBytes))};
    transfer(in, tables);
    if (found == 1) {
        upgradeFromVersion1(tables);
    } else {
        transferBuilding(in, tables);
    }
    if (found >= 3) {
        transferSources(in, tables);
    }
    if (found >= 4) {
        transferLab(in, tables);
    }
    if (found >= 5) {
        transferLog(in, tables);
    }
    require(in.stream.status() == QDataStream::Ok);
    auto recording = std::make_shared<Recording>(
        std::make_shared<const Scenario>(parseScenario(tables.scenario, Text::tr("its scenario"))));
    checkTables(tables, recording->scenario());
    recording->begin(std::move(tables.cast));
    recording->note(tables.log);

    const ChunkLayout layout = recording->layout();
    const VehicleReader vehicles(*recording);
    const auto ship = layout.hasDeck ? DeckReader(*recording).layout() : nullptr;
    std::vector<Frame> trial;
    for (std::size_t done = 0; done < tables.frames; done += trial.size()) {
        task.report(done, tables.frames);
        trial.resize(std::min(layout.framesPerChunk(), tables.frames - done),
                     Frame(ChunkLayout::peoplePerPage));
        std::vector<QByteArray> pages;
        for (std::size_t page = 0; page < layout.peoplePages(); ++page) {
            decodePage(pages.emplace_back(readBlock(file)), trial,
                       {0, layout.peopleOf(page).count});
        }
        if (layout.vehicles > 0) {
            std::ignore = vehicles.decode(pages.emplace_back(readBlock(file)));
        }
        if (ship) {
            decodeDeckPage(pages.emplace_back(readBlock(file)), *ship, trial.size());
        }
        if (layout.bodies > 0) {
            decodeBodyPage(pages.emplace_back(readBlock(file)), layout.bodies);
        }
        recording->append(pages, trial.size(), {});
    }
    recording->append({}, 0, tables.crossings, tables.decisions, tables.events);
    recording->finish(std::move(tables.outcome));
    return recording;
}

} // namespace

bool isRecordingFile(const QString& path) {
    QFile file(path);
    // Peeking into a pipe would take bytes from its real reader.
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
           file.read(signature.size()) == signature;
}

void saveRecording(const Recording& recording, OutputFile& file, const Task& task,
                   const Scenario* latest) {
    Tables tables{formatScenario(latest != nullptr ? *latest : recording.scenario()),
                  static_cast<quint32>(recording.frameCount()),
                  *recording.cast(),
                  recording.crossings(),
                  *recording.outcome(),
                  recording.events(),
                  recording.decisions(),
                  recording.log()};
    QByteArray bytes;
    Out out{QDataStream(&bytes, QIODevice::WriteOnly)};
    transfer(out, tables);
    transferBuilding(out, tables);
    transferSources(out, tables);
    transferLab(out, tables);
    transferLog(out, tables);

    file.write(signature);
    writeNumber(file, recordingVersion);
    writeBlock(file, compressed(bytes));
    const ChunkLayout layout = recording.layout();
    for (std::size_t chunk = 0; chunk * layout.framesPerChunk() < tables.frames; ++chunk) {
        task.report(chunk * layout.framesPerChunk(), tables.frames);
        for (std::size_t page = 0; page < layout.pagesPerChunk(); ++page) {
            writeBlock(file, recording.page(chunk, page));
        }
    }
    file.commit();
}

std::shared_ptr<Recording> loadRecording(const QString& path, const Task& task) {
    QFile file(path);
    openToRead(file);
    try {
        return readRecording(file, task);
    } catch (const InputError& error) {
        throw InputError(Text::tr("%1, byte %2: the recording cannot be opened: %3.")
                             .arg(path, QString::number(file.pos()), error.message()));
    }
}

} // namespace muster
