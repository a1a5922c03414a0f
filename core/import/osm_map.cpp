#include "core/import/osm_map.h"

#include "core/io/files.h"

#include <QXmlStreamReader>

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

class Reader {
public:
    Reader(const QString& path, const Task& task) : path_(path), task_(task) {
        const QByteArray bytes = readWholeFile(path, limits::importBytes);
        if (bytes.left(64).contains("OSMHeader") || hasSuffix(path, ".pbf")) {
            throw InputError(
                Text::tr(
                    "%1: this is a PBF file, and Muster reads OSM XML. Convert it with \"osmium "
                    "cat FILE -o map.osm\", or export the area from openstreetmap.org.")
                    .arg(path));
        }
        if (bytes.startsWith("BZh") || bytes.startsWith("\x1F\x8B")) {
            throw InputError(Text::tr("%1: this file is compressed. Unpack it first.").arg(path));
        }
        xml_.addData(bytes);
    }

    OsmMap read() {
        if (!xml_.readNextStartElement() || xml_.name() != u"osm") {
            fail(Text::tr("this is not an OpenStreetMap file: it does not start with <osm>"));
        }
        while (xml_.readNextStartElement()) {
            task_.throwIfCancelled();
            readItem();
        }
        if (xml_.hasError()) {
            fail(
                xml_.error() == QXmlStreamReader::PrematureEndOfDocumentError
                    ? Text::tr("the file ends too early: it is cut short. Export or copy it again.")
                    : Text::tr("its XML is damaged: %1").arg(xml_.errorString()));
        }
        keepWays();
        project();
        return std::move(map_);
    }

private:
    [[noreturn]] void fail(const QString& cause) const {
        throw InputError(
            Text::tr("%1, line %2: %3").arg(path_, QString::number(xml_.lineNumber()), cause));
    }

    [[nodiscard]] QString text(const char* name) const {
        return xml_.attributes().value(QLatin1String(name)).toString();
    }

    [[nodiscard]] Vec2 degrees(const char* longitude, const char* latitude) const {
        const auto angle = [this](const char* name, double most) {
            bool isNumber = false;
            const double value = text(name).toDouble(&isNumber);
            if (!isNumber || !(std::abs(value) <= most)) {
                fail(Text::tr("\"%1\" must be a number from -%2 to %2, but is \"%3\"")
                         .arg(name, QString::number(most), text(name).left(40)));
            }
            return value;
        };
        return {angle(longitude, 180), angle(latitude, 90)};
    }

    void readItem() {
        const QString kind = xml_.name().toString();
        const OsmMap::Id id = text("id").toLongLong();
        // An editor's file keeps what was deleted in it.
        const bool exists = text("action") != "delete" && text("visible") != "false";
        if (kind == "bounds") {
            map_.bounds.include({degrees("minlon", "minlat"), degrees("maxlon", "maxlat")});
        } else if (kind == "node" && exists) {
            map_.places[id] = degrees("lon", "lat");
        }
        OsmMap::Way item;
        while (xml_.readNextStartElement()) {
            if (xml_.name() == u"tag") {
                item.tags.insert(text("k"), text("v").trimmed().toLower());
            } else if (xml_.name() == u"nd" || (text("type") == "way" && text("role") == "outer")) {
                item.nodes.push_back(text("ref").toLongLong());
            }
            // Overpass can put each node's place into the way.
            if (xml_.name() == u"nd" && !text("lat").isEmpty() && !text("ref").isEmpty()) {
                map_.places[item.nodes.back()] = degrees("lon", "lat");
            }
            xml_.skipCurrentElement();
        }
        if (exists && kind == "node" && item.tags.contains("highway")) {
            map_.nodeTags[id] = std::move(item.tags);
        } else if (exists && kind == "way") {
            ways_[id] = std::move(item);
        } else if (exists && kind == "relation" && item.tags.contains("building")) {
            outlines_.insert(outlines_.end(), item.nodes.begin(), item.nodes.end());
        } else if (exists && item.tags.value("type") == "restriction") {
            ++map_.skipped[Text::tr("turn restrictions")];
        }
    }

    void keepWays() {
        for (const OsmMap::Id outline : outlines_) {
            ways_[outline].tags.insert("building", "yes");
        }
        for (const auto& [id, way] : ways_) {
            bool goesOn = false;
            for (const OsmMap::Id node :
                 way.tags.contains("highway") || way.tags.contains("building")
                     ? way.nodes
                     : std::vector<OsmMap::Id>{}) {
                const bool isKnown = map_.places.contains(node);
                if (isKnown) {
                    (goesOn ? map_.ways.back() : map_.ways.emplace_back(OsmMap::Way{{}, way.tags}))
                        .nodes.push_back(node);
                }
                goesOn = isKnown;
            }
        }
        std::erase_if(map_.ways, [](const OsmMap::Way& way) { return way.nodes.size() < 2; });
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

    const QString& path_;
    const Task& task_;
    QXmlStreamReader xml_;
    OsmMap map_;
    std::map<OsmMap::Id, OsmMap::Way> ways_;
    /// The ways that go round buildings with courtyards.
    std::vector<OsmMap::Id> outlines_;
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
