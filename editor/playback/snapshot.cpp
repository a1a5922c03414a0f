#include "editor/playback/snapshot.h"

#include "core/geometry/polygon.h"
#include "core/text.h"
#include "editor/style/numbers.h"

namespace muster {

void Snapshot::shift(Vec2 offset) {
    traffic.shift(offset);
    bodies.shift(offset);
    overlays.offset = overlays.offset + offset;
    for (PersonMark& person : people) {
        person.position = person.position + offset;
    }
    for (auto& [line, colour] : trails) {
        line = translated(std::move(line), offset);
    }
    for (VehicleMark& ghost : ghosts) {
        ghost.shift(offset);
    }
}

SnapshotReader::SnapshotReader(const std::shared_ptr<const Recording>& recording)
    : recording_(recording), reader_(recording) {}

Snapshot SnapshotReader::at(double time, ColourBy by) {
    const double shown = std::min(time, recording_->duration());
    const Settings& settings = recording_->scenario().settings;
    const bool hasPeople = walkersOf(*recording_).size() > 0;
    QStringList caption{inSeconds(shown, rounded(shown, 1) == rounded(shown, 3) ? 1 : 3)};
    if (hasPeople) {
        caption.push_back(Text::tr("%1 of %2 people inside · seed %3")
                              .arg(tally().insideAt(shown))
                              .arg(walkersOf(*recording_).size())
                              .arg(settings.seed));
    }
    if (vehicleElementsOf(*recording_).size() > 0) {
        caption.push_back(
            Text::tr("%1, tyre grip %2")
                .arg(Text::tr(
                         Settings::weathers.at(static_cast<std::size_t>(settings.weather)).label),
                     localNumber(settings.grip())));
    }
    Snapshot snapshot{shown, markPeople(reader_.peopleAt(shown), by, shown, *recording_, tally()),
                      reader_.trafficAt(shown),
                      hasPeople && by != ColourBy::Plain ? std::optional(legendFor(by, *recording_))
                                                         : std::nullopt,
                      caption.join(" · ")};
    snapshot.bodies = BodySnapshot::atStartOf(recording_->scenario());
    reader_.move(snapshot.bodies, shown);
    snapshot.overlays = reader_.overlaysAt(shown);
    return snapshot;
}

} // namespace muster
