#include "core/import/osm_import.h"

#include "core/geometry/polygon.h"
#include "core/import/file_kind.h"
#include "core/import/line_index.h"
#include "core/import/osm_buildings.h"
#include "core/import/osm_controls.h"
#include "core/model/checks.h"
#include "core/model/kinds/label.h"
#include "core/model/kinds/obstacle.h"
#include "core/model/kinds/signal_plan.h"
#include "core/model/stored_size.h"
#include "core/roads/street.h"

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
        : task_(task), map_(OsmMap::read(path, task)), roads_(roadsOf(map_, map_.skipped)) {
        const SideOfTheRoad found = SideOfTheRoad::of(map_, roads_);
        scenario_.settings.title = titleOfFile(path);
        scenario_.settings.trafficSide = side.value_or(found.side);
        sideNote_ = side ? QString() : found.reason;
    }

    ImportedMap run() {
        dropFlyovers();
        const std::vector<const MappedRoad*> sources = addRoads();
        const RoadNetwork network = runnableStreet().network;
        addControls(scenario_, map_, sources, map_.skipped, task_);
        addBuildings(network);
        addCredit();
        return {scenario_, notes(runnableStreet())};
    }

private:
    [[nodiscard]] Street runnableStreet() const {
        Street street = Street::of(scenario_);
        std::vector<Problem> problems = checkModel(scenario_);
        problems.insert(problems.end(), street.problems.begin(), street.problems.end());
        for (const Problem& problem : problems) {
            if (problem.severity == Problem::Severity::Blocking) {
                throw InputError(Text::tr("%1 Export a smaller area.").arg(problem.message));
            }
        }
        if (const std::optional<QString> excess = tooLargeToStore(scenario_)) {
            throw InputError(*excess);
        }
        return street;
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
        const std::size_t flyovers = std::erase_if(roads_, [&](const MappedRoad& road) {
            return road.isOffTheGround &&
                   std::ranges::any_of(
                       polylineEdges(map_.lineOf(road.nodes)), [&](const Segment& edge) {
                           return std::ranges::any_of(index.beside(edge), [&](std::uint32_t other) {
                               const double share = index[other].metBy(edge).value_or(0);
                               return share > 1e-6 && share < 1 - 1e-6;
                           });
                       });
        });
        map_.skipped[Text::tr("bridges and tunnels across other roads")] =
            static_cast<int>(flyovers);
    }

    /// Returns what each was made from.
    std::vector<const MappedRoad*> addRoads() {
        std::vector<const MappedRoad*> sources;
        for (const MappedRoad& mapped : roads_) {
            for (const Points& part : within(map_.lineOf(mapped.nodes), map_.bounds)) {
                Element road{mapped.road, thinned(part, 0.1)};
                road.as<Road>()->curved = mapped.isRoundabout;
                scenario_.elements.push_back(toCentimetres(std::move(road)));
                sources.push_back(&mapped);
            }
        }
        if (scenario_.elements.empty()) {
            throw InputError(Text::tr("holds no road that cars may use"));
        }
        return sources;
    }

    static Element toCentimetres(Element element) {
        for (Vec2& point : element.points) {
            point = rounded(point, 2);
        }
        return element;
    }

    void addBuildings(const RoadNetwork& network) {
        constexpr double reach = 300;
        MappedBuildings buildings =
            MappedBuildings::of(map_, network, scenario_.bounds().grown(reach), task_);
        cutBack_ = buildings.cutBack;
        for (Points& outline : buildings.outlines) {
            scenario_.elements.push_back(toCentimetres({Obstacle{}, std::move(outline)}));
        }
    }

    /// The licence asks for it wherever the map is shown.
    void addCredit() {
        const Box bounds = scenario_.bounds();
        const double height = rounded(std::clamp(bounds.longerSide() / 70, 1.0, 50.0), 1);
        scenario_.elements.push_back(
            toCentimetres({Label{Text::tr("Map data © OpenStreetMap contributors, ODbL"), height},
                           {{bounds.centre().x, bounds.min.y - height}}}));
    }

    [[nodiscard]] QStringList notes(const Street& street) const {
        const auto roadsWith = [this](bool Road::* flag) {
            return std::ranges::count_if(scenario_.elements, [flag](const Element& each) {
                return each.is<Road>() && each.as<Road>()->*flag;
            });
        };
        QStringList all{
            Text::tr("Roads: %1. Junctions: %2. Signal plans: %3. Crossings: %4. Buildings: %5.")
                .arg(scenario_.indicesOf<Road>().size())
                .arg(std::ranges::count_if(
                    street.network.junctions,
                    [](const Junction& each) { return each.arms.size() > 2; }))
                .arg(scenario_.indicesOf<SignalPlan>().size())
                .arg(street.crosswalks.size())
                .arg(scenario_.indicesOf<Obstacle>().size()),
            Text::tr("The origin is at latitude %1, longitude %2, and y points north.")
                .arg(plainNumber(map_.middle.y), plainNumber(map_.middle.x)),
            sideNote_};
        const auto add = [&all](bool applies, const QString& sentence) {
            all.push_back(applies ? sentence : QString());
        };
        const auto lanes = static_cast<int>(roadsWith(&Road::lanesGuessed));
        const auto widths = static_cast<int>(roadsWith(&Road::widthGuessed));
        add(lanes > 0,
            Text::tr("The lanes of %n road(s) are a guess, and marked as one.", nullptr, lanes));
        add(widths > 0,
            Text::tr("The width of %n road(s) is a guess, and marked as one.", nullptr, widths));
        add(scenario_.has<SignalPlan>(),
            Text::tr("A map has no signal timings, so they are made up."));
        add(cutBack_ > 0, Text::tr("%n building(s) reached into a road, and had to be cut back.",
                                   nullptr, cutBack_));
        all.push_back(describeSkipped(map_.skipped));
        all.removeAll(QString());
        return all;
    }

    const Task& task_;
    OsmMap map_;
    std::vector<MappedRoad> roads_;
    Scenario scenario_;
    QString sideNote_;
    int cutBack_ = 0;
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
