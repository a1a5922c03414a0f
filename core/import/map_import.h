#pragma once

#include "core/model/scenario.h"
#include "core/task.h"

#include <QStringList>

namespace muster {

struct ImportedMap {
    Scenario scenario;
    /// What was made, guessed and left out, a sentence each.
    QStringList notes;

    /// From an OpenStreetMap or an OpenDRIVE file. Without a side, that is taken from the map.
    /// Throws InputError, naming the file.
    static ImportedMap of(const QString& path, std::optional<TrafficSide> side,
                          const Task& task = {});
};

} // namespace muster
