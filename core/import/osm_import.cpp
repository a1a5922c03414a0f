#include "core/import/osm_import.h"

#include "core/geometry/polygon.h"
#include "core/geometry/region.h"
#include "core/import/file_kind.h"
#include "core/import/line_cleanup.h"
#include "core/import/osm_roads.h"
#include "core/model/checks.h"
#include "core/model/patch.h"
#include "core/roads/fittings.h"
#include "core/roads/road_surface.h"

#include <set>

namespace muster {
namespace {

/// The extract's ways go on past its bounds, some for kilometres.
std::vector<Points> within(const Points& line, const Box& bounds) {
    if (bounds.isEmpty()) {
        return {line};
    }
    constexpr double approach = 60;
    std::vector<Points> parts = partsInside(line, bounds.grown(approach));
    std::erase_if(parts, [&](const Points& part) {
        return parts.size() > 1 && polylineLength(part) < approach / 4;
    });
    return parts;
}

class MapConversion {
public:
    MapConversion(const QString& path, std::optional<TrafficSide> side, const Task& task)
        : task_(task), map_(OsmMap::read(path, task)), roads_(roadsOf(map_)) {
        const SideOfTheRoad found = SideOfTheRoad::of(map_, roads_);
        scenario_.settings.title = titleOfFile(path);
        scenario_.settings.trafficSide = side.value_or(found.side);
        sideNote_ = side ? QString() : found.reason;
    }

    ImportedMap run() {
        dropFlyovers();
        addRoads();
        requireRunnable();
        street_ = Street::of(scenario_);
        addBuildings();
        addCrossings();
        addControls();
        addCredit();
        requireRunnable();
        return {scenario_, notes()};
    }

private:
    void requireRunnable() const {
        for (const Problem& problem : checkModel(scenario_)) {
            if (problem.severity == Problem::Severity::Blocking) {
                throw InputError(Text::tr("%1 Export a smaller area.").arg(problem.message));
            }
        }
        if (const std::optional<QString> excess = tooLargeToStore(scenario_)) {
            throw InputError(*excess);
        }
    }

    /// Roads that cross form a junction, so one of two that are at different heights has to go.
    void dropFlyovers() {
        std::vector<Segment> ground;
        for (const MappedRoad& road : roads_) {
            std::ranges::copy(
                polylineEdges(road.isOffTheGround ? Points{} : map_.lineOf(road.nodes)),
                std::back_inserter(ground));
        }
        const LineIndex index(std::move(ground), 1, task_);
        flyovers_ = std::erase_if(roads_, [&](const MappedRoad& road) {
            return road.isOffTheGround &&
                   std::ranges::any_of(
                       polylineEdges(map_.lineOf(road.nodes)), [&](const Segment& edge) {
                           return std::ranges::any_of(index.beside(edge), [&](std::uint32_t other) {
                               const double share = index[other].metBy(edge).value_or(0);
                               return share > 1e-6 && share < 1 - 1e-6;
                           });
                       });
        });
    }

    void addRoads() {
        for (const MappedRoad& mapped : roads_) {
            for (const Points& part : within(map_.lineOf(mapped.nodes), map_.bounds)) {
                Element road{mapped.road, thinned(part, 0.1)};
                road.as<Road>()->curved = mapped.isRoundabout;
                scenario_.elements.push_back(toCentimetres(std::move(road)));
            }
        }
        if (scenario_.elements.empty()) {
            throw InputError(Text::tr("holds no road that cars may use"));
        }
    }

    static Element toCentimetres(Element element) {
        for (Vec2& point : element.points) {
            point = rounded(point, 2);
        }
        return element;
    }

    /// Where a guessed width takes a road into a building, the building gives way.
    void addBuildings() {
        std::vector<Segment> edges;
        std::vector<Points> outlines;
        for (const OsmMap::Way& way : map_.ways) {
            if (!QStringList{"no", "roof"}.contains(way.tags.value("building", "no")) &&
                !way.tags.value("layer").startsWith('-')) {
                if (way.nodes.front() == way.nodes.back()) {
                    outlines.push_back(map_.lineOf(way.nodes));
                } else {
                    std::ranges::copy(polylineEdges(map_.lineOf(way.nodes)),
                                      std::back_inserter(edges));
                }
            }
        }
        std::ranges::move(chained(edges), std::back_inserter(outlines));
        const std::vector<Points> carriageways = RoadSurface::of(street_.network).carriageways;
        std::vector<Box> boxes;
        std::ranges::transform(carriageways, std::back_inserter(boxes), Box::around);
        const BoxGrid grid(std::move(boxes), 50);
        const Box reach = scenario_.bounds().grown(300);
        for (const Points& outline : outlines) {
            task_.throwIfCancelled();
            if (outline.size() < 4 || outline.front() != outline.back() ||
                !reach.contains(Box::around(outline).centre())) {
                continue;
            }
            std::vector<Region> roads;
            for (const std::uint32_t index : grid.overlapping(Box::around(outline))) {
                roads.push_back(Region::polygon(carriageways[index]).grown(0.3));
            }
            const Region whole = Region::polygon(outline);
            const Region clear = whole.minus(Region::unionOf(std::move(roads)));
            trimmed_ += clear.area() < whole.area() - 0.1 ? 1 : 0;
            for (const PolygonWithHoles& part : clear.polygons()) {
                if (polygonArea(part.outline) > 1) {
                    scenario_.elements.push_back(toCentimetres({Obstacle{}, part.outline}));
                }
            }
        }
    }

    /// The nearest spot on a lane that leads about this way.
    [[nodiscard]] std::optional<Vec2> laneSpotAt(Vec2 node, Vec2 heading) const {
        constexpr double reach = 14;
        std::optional<Vec2> nearest;
        for (const std::uint32_t index :
             street_.network.laneGrid.overlapping(Box{node, node}.grown(reach))) {
            const Polyline& line = street_.network.lanes[index].line;
            const double inset = std::min(0.5, line.length() / 2);
            const double along = std::clamp(line.footOf(node).along, inset, line.length() - inset);
            if (distance(line.at(along), node) < (nearest ? distance(*nearest, node) : reach) &&
                dot(line.directionAt(along), heading) > 0.7) {
                nearest = line.at(along);
            }
        }
        return nearest;
    }

    void
    forNodes(const QString& kind,
             const std::function<void(const OsmMap::Tags&, Vec2 place, Vec2 way)>& visit) const {
        std::set<OsmMap::Id> done;
        for (const MappedRoad& road : roads_) {
            const Points line = map_.lineOf(road.nodes);
            for (std::size_t i = 0; i < line.size(); ++i) {
                const auto tags = map_.nodeTags.find(road.nodes[i]);
                if (tags != map_.nodeTags.end() && tags->second.value("highway") == kind &&
                    done.insert(road.nodes[i]).second) {
                    task_.throwIfCancelled();
                    visit(tags->second, line[i],
                          unit(line[std::min(i + 1, line.size() - 1)] - line[i > 0 ? i - 1 : 0]));
                }
            }
        }
    }

    void fit(Fitting fitting) {
        std::ranges::move(fitting.added, std::back_inserter(added_));
        replaced_.insert(fitting.replaced.begin(), fitting.replaced.end());
    }

    void applyFittings() {
        Patch::removing(scenario_, [this](const Element& element) {
            return replaced_.contains(
                static_cast<std::uint32_t>(&element - scenario_.elements.data()));
        }).applyTo(scenario_);
        replaced_.clear();
        std::set<Points> places;
        for (Element& element : std::exchange(added_, {})) {
            if (places.insert(element.points).second) {
                scenario_.elements.push_back(std::move(element));
            }
        }
        street_ = Street::of(scenario_);
    }

    void addCrossings() {
        forNodes("crossing", [this](const OsmMap::Tags& tags, Vec2 place, Vec2 way) {
            const QString kind = tags.value("crossing");
            const bool hasSignals =
                kind == "traffic_signals" || tags.value("crossing:signals") == "yes";
            const bool isMarked =
                hasSignals || tags.value("crossing:markings",
                                         QStringList{"unmarked", "no", "informal"}.contains(kind)
                                             ? "no"
                                             : "yes") != "no";
            std::optional<Vec2> spot = laneSpotAt(place, way);
            spot = spot ? spot : laneSpotAt(place, way * -1);
            if (isMarked && spot) {
                fit(crossingAt(street_, *spot));
            }
            if (hasSignals) {
                signals_.push_back(place);
            }
            unmarked_ += isMarked ? 0 : 1;
        });
        applyFittings();
    }

    [[nodiscard]] const Junction* junctionNear(Vec2 place, double reach) const {
        const Junction* nearest = nullptr;
        for (const Junction& junction : street_.network.junctions) {
            if (const double away = distance(junction.centre, place);
                junction.arms.size() > 2 && away < reach) {
                reach = away;
                nearest = &junction;
            }
        }
        return nearest;
    }

    /// For a crossing between junctions: traffic has the first phase, and people the second.
    void addLoneSignals(Vec2 place) {
        const auto isHere = [place](const Element& element) {
            return element.is<SignalPlan>() && distance(element.points.front(), place) < 20;
        };
        const auto crossing =
            std::ranges::find_if(street_.crosswalks, [place](const Crosswalk& each) {
                return distance(each.area.centre, place) < 10;
            });
        if (crossing == street_.crosswalks.end() || std::ranges::any_of(added_, isHere)) {
            return;
        }
        const OrientedBox& area = crossing->area;
        scenario_.elements[crossing->element].as<Zebra>()->phase = 2;
        added_.push_back({SignalPlan{.phases = {{40, 3, 2}, {10, 0, 6}}},
                          {rounded(area.toWorld({area.half.x + 3, 0}), 2)}});
        for (const double sign : {-1, 1}) {
            if (const auto spot = laneSpotAt(area.toWorld({0, sign * (area.half.y + 1)}),
                                             leftOf(area.forward) * -sign)) {
                fit(stopLineAt(street_, *spot, Control::Signal));
            }
        }
    }

    void addControls() {
        forNodes("traffic_signals", [this](const OsmMap::Tags& /*tags*/, Vec2 place, Vec2 /*way*/) {
            signals_.push_back(place);
        });
        std::set<const Junction*> signalled;
        for (const Vec2 place : signals_) {
            const Junction* junction = junctionNear(place, 35);
            if (junction == nullptr) {
                addLoneSignals(place);
            } else if (signalled.insert(junction).second) {
                fit(signalsFor(*junction, scenario_, street_));
            }
        }
        for (const auto& [kind, control] :
             {std::pair("stop", Control::Stop), {"give_way", Control::GiveWay}}) {
            forNodes(kind, [&, control](const OsmMap::Tags& /*tags*/, Vec2 place, Vec2 way) {
                const Junction* junction = junctionNear(place, farthestLine);
                if (junction == nullptr || signalled.contains(junction)) {
                    return;
                }
                // On the junction's own node, it holds for every approach.
                const bool isForAll = distance(place, junction->centre) < 2;
                const Vec2 inwards = way * (dot(junction->centre - place, way) > 0 ? 1 : -1);
                for (const Junction::Arm& arm : junction->arms) {
                    const Leg leg{arm.outwards.link, !arm.outwards.forward};
                    if (street_.network.laneCount(leg) > 0 &&
                        (isForAll || dot(arm.mouth.forward, inwards) < -0.85)) {
                        const Polyline& lane =
                            street_.network.lanes[street_.network.laneOf(leg, 0)].line;
                        fit(stopLineAt(street_,
                                       lane.at(std::max(lane.length() - 1, lane.length() / 2)),
                                       control));
                    }
                }
            });
        }
        applyFittings();
    }

    /// The licence asks for it wherever the map is shown.
    void addCredit() {
        const Box bounds = scenario_.bounds();
        const double height = rounded(std::clamp(bounds.longerSide() / 70, 1.0, 50.0), 1);
        scenario_.elements.push_back(
            toCentimetres({Label{Text::tr("Map data © OpenStreetMap contributors, ODbL"), height},
                           {{bounds.centre().x, bounds.min.y - height}}}));
    }

    [[nodiscard]] QStringList notes() const {
        const auto roadsWith = [this](bool Road::* flag) {
            return std::ranges::count_if(scenario_.elements, [flag](const Element& each) {
                return each.is<Road>() && each.as<Road>()->*flag;
            });
        };
        QStringList all{
            Text::tr("Roads: %1. Junctions: %2. Signal plans: %3. Crossings: %4. Buildings: %5.")
                .arg(scenario_.indicesOf<Road>().size())
                .arg(std::ranges::count_if(
                    street_.network.junctions,
                    [](const Junction& each) { return each.arms.size() > 2; }))
                .arg(scenario_.indicesOf<SignalPlan>().size())
                .arg(street_.crosswalks.size())
                .arg(scenario_.indicesOf<Obstacle>().size()),
            Text::tr("The origin is at latitude %1, longitude %2, and y points north.")
                .arg(plainNumber(map_.middle.y), plainNumber(map_.middle.x)),
            sideNote_};
        const auto add = [&all](bool applies, const QString& sentence) {
            all.push_back(applies ? sentence : QString());
        };
        add(roadsWith(&Road::lanesGuessed) + roadsWith(&Road::widthGuessed) > 0,
            Text::tr("Roads whose lanes are a guess: %1. Whose width is: %2. They are marked.")
                .arg(roadsWith(&Road::lanesGuessed))
                .arg(roadsWith(&Road::widthGuessed)));
        add(scenario_.has<SignalPlan>(),
            Text::tr("A map has no signal timings, so they are made up."));
        add(trimmed_ > 0, Text::tr("%n building(s) reached into a road, and had to be cut back.",
                                   nullptr, trimmed_));
        add(flyovers_ > 0, Text::tr("Left out: %n bridge(s) or tunnel(s) across other roads.",
                                    nullptr, static_cast<int>(flyovers_)));
        add(true,
            Text::tr("Skipped: paths, driveways, turn restrictions and %n unmarked crossing(s).",
                     nullptr, unmarked_));
        all.removeAll(QString());
        return all;
    }

    const Task& task_;
    OsmMap map_;
    std::vector<MappedRoad> roads_;
    Scenario scenario_;
    Street street_;
    std::vector<Element> added_;
    std::set<std::uint32_t> replaced_;
    Points signals_;
    QString sideNote_;
    std::size_t flyovers_ = 0;
    int trimmed_ = 0, unmarked_ = 0;
};

} // namespace

ImportedMap ImportedMap::of(const QString& path, std::optional<TrafficSide> side,
                            const Task& task) {
    MapConversion conversion(path, side, task);
    try {
        return conversion.run();
    } catch (const InputError& error) {
        throw InputError(Text::tr("%1: %2").arg(path, error.message()));
    }
}

} // namespace muster
