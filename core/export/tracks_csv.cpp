#include "core/export/tracks_csv.h"

#include "core/analysis/summary.h"
#include "core/crowd/casting.h"
#include "core/io/csv.h"
#include "core/io/output_kinds.h"
#include "core/model/kinds/loose_body.h"
#include "core/model/names.h"
#include "core/simulation/body_pages.h"
#include "core/simulation/deck_pages.h"
#include "core/simulation/frame_reader.h"
#include "core/simulation/vehicle_reader.h"

namespace muster {

void saveTracks(const std::shared_ptr<const Recording>& recording, OutputFile& file,
                const Task& task) {
    const Scenario& scenario = recording->scenario();
    const Cast& cast = *recording->cast();
    const QStringList names = elementNames(scenario);
    std::vector<std::string> ids;
    ids.reserve(cast.walkers.size());
    for (const Walker& walker : cast.walkers) {
        ids.push_back(csvCell(personName(scenario, names, walker)) + ',');
    }

    const Parties parties(*recording);
    for (std::uint32_t vehicle = 0; vehicle < recording->layout().vehicles; ++vehicle) {
        ids.push_back(csvCell(parties.nameOf({Party::Type::Vehicle, vehicle})) + ',');
    }
    for (const std::uint32_t body : scenario.indicesOf<LooseBody>()) {
        ids.push_back(csvCell(names[body]) + ',');
    }
    for (const std::uint32_t member : scenario.indicesOf<CrewMember>()) {
        ids.push_back(csvCell(names[member]) + ',');
    }
    constexpr std::size_t bytesPerWrite = 1 << 20;
    std::string rows(outputs::tracks.start);
    FrameReader reader(recording);
    VehicleReader vehicles(*recording);
    BodyReader bodies(*recording);
    std::optional<DeckReader> ship;
    if (recording->layout().hasDeck) {
        ship.emplace(*recording);
    }
    const std::size_t frames = recording->frameCount();
    for (std::size_t index = 0; index < frames; ++index) {
        task.report(index, frames);
        const auto addRow = [&](const std::string& id, int level, Vec2 position, double heading,
                                double speed, int finer) {
            appendNumber(rows, static_cast<double>(index) * frameTime, 1, ',');
            rows += id;
            appendNumber(rows, position.x, 3, ',');
            appendNumber(rows, position.y, 3, ',');
            appendNumber(rows, level, 0, ',');
            appendNumber(rows, heading, 1 + finer, ',');
            appendNumber(rows, speed, 2 + finer, '\n');
        };
        const Frame& frame = reader.frame(index);
        for (std::size_t person = 0; person < frame.size(); ++person) {
            if (const PersonSample& sample = frame[person]; sample.isPresent()) {
                addRow(ids[person], sample.level, sample.position() + cast.origin, sample.heading(),
                       sample.speed(), 0);
            }
        }
        for (const auto& [vehicle, motion, travels] :
             vehicles.vehiclesAt(static_cast<double>(index) * frameTime)) {
            addRow(ids[frame.size() + vehicle], 0, motion.position, motion.heading(),
                   length(motion.velocity), 1);
        }
        std::size_t id = frame.size() + recording->layout().vehicles;
        for (const BodySample& body : bodies.bodiesAt(static_cast<double>(index) * frameTime)) {
            addRow(ids[id++], 0, body.position, std::remainder(body.angle / radiansPerDegree, 360),
                   length(body.velocity), 1);
        }
        for (std::size_t member = 0; ship && member < ship->layout()->crew.size(); ++member) {
            const Vec2 before =
                ship->frame(std::max<std::size_t>(index, 1) - 1).crew[member].position.flat();
            const deck::CrewState& own = ship->frame(index).crew[member];
            addRow(ids[id++], 0, own.position.flat(), degreesOf(own.facing),
                   distance(before, own.position.flat()) / frameTime, 0);
        }
        if (rows.size() >= bytesPerWrite || index + 1 == frames) {
            file.write(rows);
            rows.clear();
        }
    }
    file.commit();
}

} // namespace muster
