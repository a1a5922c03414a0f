#pragma once

#include "core/geometry/box.h"
#include "core/import/skipped.h"
#include "core/task.h"

#include <QHash>

#include <map>
#include <unordered_map>

namespace muster {

/// An OpenStreetMap extract, in metres east and north of its middle.
struct OsmMap {
    using Id = qint64;
    using Tags = QHash<QString, QString>;

    struct Way {
        /// Only those that the file has. A way that leaves the extract and comes back is two.
        std::vector<Id> nodes;
        Tags tags;
        /// For a part of a building's outline, that of the relation.
        Id id = 0;
    };

    /// A turn that is banned for cars, or is the only one that they may make.
    struct Restriction {
        std::vector<Id> from, viaWays, to;
        Id viaNode = 0;
        bool isOnly = false;
    };

    /// Longitude and latitude, in degrees.
    Vec2 middle;
    /// What the extract says that it covers; empty if it does not.
    Box bounds;
    std::unordered_map<Id, Vec2> places;
    /// Of the nodes that are part of a road's furniture.
    std::map<Id, Tags> nodeTags;
    /// Roads and buildings.
    std::vector<Way> ways;
    std::vector<Restriction> restrictions;
    Skipped skipped;

    /// Throws InputError with the file, the line and the cause.
    static OsmMap read(const QString& path, const Task& task);

    [[nodiscard]] Points lineOf(const std::vector<Id>& nodes) const;
};

} // namespace muster
