#include "core/import/osm_map.h"

#include "core/import/xml_file.h"
#include "core/io/files.h"

namespace muster {
namespace {

/// Onto the plane that touches the WGS 84 ellipsoid at `middle`. Within 3 km of that, lengths are
/// true to a millimetre.
Vec2 projected(Vec2 degrees, Vec2 middle) {
    constexpr double equatorRadius = 6'378'137;
    constexpr double eccentricitySquared = 6.69437999014e-3;
    const auto fromTheAxis = [](double latitude) {
        const Vec2 up = unitAt(latitude);
        const double radius = equatorRadius / std::sqrt(1 - eccentricitySquared * up.y * up.y);
        return Vec2{radius * up.x, radius * (1 - eccentricitySquared) * up.y};
    };
    const Vec2 own = fromTheAxis(degrees.y);
    const Vec2 round = unitAt(degrees.x - middle.x) * own.x;
    return {round.y, cross(unitAt(middle.y), Vec2{round.x, own.y} - fromTheAxis(middle.y))};
}

QByteArray osmXmlIn(const QString& path) {
    QByteArray bytes = readWholeFile(path, limits::importBytes);
    if (bytes.left(64).contains("OSMHeader") || hasSuffix(path, ".pbf")) {
        throw InputError(
            Text::tr("%1: this is a PBF file, and Muster reads OSM XML. Convert it with \"osmium "
                     "cat FILE -o map.osm\", or export the area from openstreetmap.org.")
                .arg(path));
    }
    return bytes;
}

class Reader {
public:
    Reader(const QString& path, const Task& task) : xml_(path, osmXmlIn(path), task) {}

    OsmMap read() {
        if (!xml_.startsWith("osm")) {
            xml_.fail(Text::tr("this is not an OpenStreetMap file: it does not start with <osm>"));
        }
        while (xml_.nextChild()) {
            if (xml_.is("remark")) {
                readRemark();
            } else {
                readItem();
            }
        }
        for (const auto& [id, way] : ways_) {
            if (way.tags.contains("highway") || way.tags.contains("building")) {
                keep({way.nodes, way.tags, id});
            }
        }
        for (const auto& [id, relation] : relations_) {
            if (relation.tags.contains("building")) {
                keepOutline(id, relation);
            } else if (relation.tags.value("type").startsWith("restriction")) {
                keepRestriction(relation);
            }
        }
        project();
        return std::move(map_);
    }

private:
    using Id = OsmMap::Id;

    struct Member {
        bool isWay = false;
        Id id = 0;
        QString role;
        /// Overpass can put a way's points into the relation.
        std::vector<Id> nodes{};
    };

    /// A node, a way or a relation.
    struct Item {
        OsmMap::Tags tags;
        std::vector<Id> nodes;
        std::vector<Member> members;

        /// Overpass may give an item again, with only some of its parts.
        void update(const Item& again) {
            tags.insert(again.tags);
            nodes = again.nodes.empty() ? nodes : again.nodes;
            members = members.empty() ? again.members : members;
        }
    };

    [[nodiscard]] Vec2 degrees(const char* longitude, const char* latitude) const {
        return {xml_.number(longitude, -180, 180), xml_.number(latitude, -90, 90)};
    }

    /// Overpass ends an answer that it could not finish as if it were whole.
    void readRemark() {
        const QString remark = xml_.content();
        if (remark.contains("error", Qt::CaseInsensitive) || remark.contains("timed out")) {
            xml_.fail(Text::tr("the server did not finish this extract, and says \"%1\". Ask it "
                               "again, or for a smaller area.")
                          .arg(remark.left(limits::textLength)));
        }
    }

    /// Overpass can put a node's place into the way, with or without its id.
    Id readNodeOfWay() {
        Id id = xml_.text("ref").toLongLong();
        if (!xml_.text("lat").isEmpty()) {
            const Vec2 place = degrees("lon", "lat");
            if (xml_.text("ref").isEmpty()) {
                const Id unused = std::numeric_limits<Id>::min() + std::ssize(unnamed_);
                id = unnamed_.try_emplace(place, unused).first->second;
            }
            map_.places[id] = place;
        }
        xml_.skip();
        return id;
    }

    Item readParts() {
        Item item;
        while (xml_.nextChild()) {
            if (xml_.is("nd")) {
                item.nodes.push_back(readNodeOfWay());
            } else if (xml_.is("member")) {
                Member& member = item.members.emplace_back(Member{
                    xml_.text("type") == "way", xml_.text("ref").toLongLong(), xml_.text("role")});
                xml_.eachChild("nd", [&] { member.nodes.push_back(readNodeOfWay()); });
            } else {
                if (xml_.is("tag")) {
                    item.tags.insert(xml_.text("k"), xml_.text("v").trimmed().toLower());
                }
                xml_.skip();
            }
        }
        return item;
    }

    void readItem() {
        const Id id = xml_.text("id").toLongLong();
        // An editor's file keeps what was deleted in it.
        if (xml_.text("action") == "delete" || xml_.text("visible") == "false") {
            xml_.skip();
        } else if (xml_.is("node")) {
            if (!xml_.text("lat").isEmpty() || !map_.places.contains(id)) {
                map_.places[id] = degrees("lon", "lat");
            }
            if (Item node = readParts(); node.tags.contains("highway")) {
                map_.nodeTags[id] = std::move(node.tags);
            }
        } else if (xml_.is("way") || xml_.is("relation")) {
            Item& item = (xml_.is("way") ? ways_ : relations_)[id];
            item.update(readParts());
        } else {
            if (xml_.is("bounds")) {
                map_.bounds.include({degrees("minlon", "minlat"), degrees("maxlon", "maxlat")});
            }
            xml_.skip();
        }
    }

    /// Each stretch whose nodes the file has.
    void keep(const OsmMap::Way& way) {
        constexpr std::size_t mostNodes = limits::drawingPoints;
        if ((keptNodes_ += way.nodes.size()) > mostNodes) {
            xml_.fail(Text::tr("its roads and buildings have more than %1 points").arg(mostNodes));
        }
        const auto isKnown = [this](Id node) { return map_.places.contains(node); };
        for (auto end = way.nodes.begin(); end != way.nodes.end();) {
            const auto start = std::find_if(end, way.nodes.end(), isKnown);
            end = std::find_if_not(start, way.nodes.end(), isKnown);
            if (end - start > 1) {
                map_.ways.push_back({{start, end}, way.tags, way.id});
            }
        }
    }

    void keepOutline(Id id, const Item& relation) {
        OsmMap::Tags tags = relation.tags;
        tags.remove("highway");
        for (const Member& member : relation.members) {
            if (!member.isWay || !(member.role == "outer" || member.role.isEmpty())) {
                continue;
            }
            const Item& way = ways_[member.id];
            const bool isABuildingItself = way.tags.contains("building") && !way.nodes.empty() &&
                                           way.nodes.front() == way.nodes.back();
            if (!isABuildingItself) {
                keep({member.nodes.empty() ? way.nodes : member.nodes, tags, id});
            }
        }
    }

    void keepRestriction(const Item& relation) {
        const OsmMap::Tags& tags = relation.tags;
        const QString kind =
            tags.value("restriction:motorcar",
                       tags.value("restriction:motor_vehicle", tags.value("restriction")));
        const QStringList exempt = tags.value("except").remove(' ').split(';');
        if (!(kind.startsWith("no_") || kind.startsWith("only_")) || kind.endsWith("_on_red") ||
            exempt.contains("motorcar") || exempt.contains("motor_vehicle") ||
            !QStringList{"restriction", "restriction:motorcar"}.contains(tags.value("type"))) {
            ++map_.skipped[Text::tr("turn restrictions for some times or vehicles only")];
            return;
        }
        OsmMap::Restriction& restriction = map_.restrictions.emplace_back();
        restriction.isOnly = kind.startsWith("only_");
        for (const Member& member : relation.members) {
            if (member.role == "via" && !member.isWay) {
                restriction.viaNode = member.id;
            } else if (member.role == "via") {
                restriction.viaWays.push_back(member.id);
            } else if (member.role == "from" || member.role == "to") {
                (member.role == "to" ? restriction.to : restriction.from).push_back(member.id);
            }
        }
    }

    void project() {
        Box used;
        for (const OsmMap::Way& way : map_.ways) {
            used.include(Box::around(map_.lineOf(way.nodes)));
        }
        map_.middle = rounded((map_.bounds.isEmpty() ? used : map_.bounds).centre(), 5);
        for (auto& [id, place] : map_.places) {
            place = projected(place, map_.middle);
        }
        if (!map_.bounds.isEmpty()) {
            map_.bounds = Box::around(
                {projected(map_.bounds.min, map_.middle), projected(map_.bounds.max, map_.middle)});
        }
    }

    XmlFile xml_;
    OsmMap map_;
    std::map<Id, Item> ways_, relations_;
    /// The ids that are given to points that come without one.
    std::map<Vec2, Id> unnamed_;
    std::size_t keptNodes_ = 0;
};

} // namespace

OsmMap OsmMap::read(const QString& path, const Task& task) {
    return Reader(path, task).read();
}

Points OsmMap::lineOf(const std::vector<Id>& nodes) const {
    Points line;
    std::ranges::transform(nodes, std::back_inserter(line),
                           [this](Id node) { return places.at(node); });
    return line;
}

} // namespace muster
