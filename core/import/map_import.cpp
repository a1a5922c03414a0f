#include "core/import/map_import.h"

#include "core/import/file_kind.h"
#include "core/import/opendrive_import.h"
#include "core/import/osm_import.h"

namespace muster {

ImportedMap ImportedMap::of(const QString& path, std::optional<TrafficSide> side,
                            const Task& task) {
    ImportedMap map = kindOfFile(path) == FileKind::OpenDrive ? importOpenDrive(path, side, task)
                                                              : importOsm(path, side, task);
    map.scenario.settings.title = titleOfFile(path);
    map.notes.removeAll(QString());
    return map;
}

} // namespace muster
