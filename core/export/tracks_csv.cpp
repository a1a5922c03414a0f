#include "core/export/tracks_csv.h"

#include "core/io/csv.h"
#include "core/simulation/system_type.h"

namespace muster {

void saveTracks(const std::shared_ptr<const Recording>& recording, OutputFile& file,
                const Task& task) {
    std::vector<std::pair<Tracks, std::vector<std::string>>> sources;
    for (const SystemType* type : systemTypes()) {
        if (Tracks tracks = type->tracks(recording); !tracks.names.isEmpty()) {
            std::vector<std::string> ids;
            for (const QString& name : std::as_const(tracks.names)) {
                ids.push_back(csvCell(name) + ',');
            }
            sources.emplace_back(std::move(tracks), std::move(ids));
        }
    }
    constexpr std::size_t bytesPerWrite = 1 << 20;
    std::string rows(outputs::tracks.start);
    std::vector<Tracks::Point> points;
    const std::size_t frames = recording->frameCount();
    for (std::size_t index = 0; index < frames; ++index) {
        task.report(index, frames);
        for (const auto& [tracks, ids] : sources) {
            points.clear();
            tracks.read(index, points);
            const int finer = tracks.isFine ? 1 : 0;
            for (const auto& [mover, level, position, heading, speed] : points) {
                appendNumber(rows, static_cast<double>(index) * frameTime, 1, ',');
                rows += ids[mover];
                appendNumber(rows, position.x, 3, ',');
                appendNumber(rows, position.y, 3, ',');
                appendNumber(rows, level, 0, ',');
                appendNumber(rows, heading, 1 + finer, ',');
                appendNumber(rows, speed, 2 + finer, '\n');
            }
        }
        if (rows.size() >= bytesPerWrite || index + 1 == frames) {
            file.write(rows);
            rows.clear();
        }
    }
    file.commit();
}

} // namespace muster
