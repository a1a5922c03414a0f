#include "core/import/drawing_import.h"

#include "core/geometry/polygon.h"
#include "core/geometry/region.h"
#include "core/import/doorways.h"
#include "core/import/drawing_scale.h"
#include "core/import/level_alignment.h"
#include "core/import/outdoors.h"
#include "core/import/thick_walls.h"
#include "core/model/checks.h"
#include "core/model/names.h"

#include <set>

namespace muster {
namespace {

constexpr double finestDetail = 0.005;

/// Outlines, from closed lines and from open ones that join up. The rest become walls.
std::vector<Points> outlinesOf(const std::vector<Points>& lines, std::vector<Points>& walls) {
    const auto isClosed = [](const Points& line) {
        return line.size() > 3 && distance(line.front(), line.back()) < 0.05;
    };
    std::vector<Points> open;
    std::vector<Points> outlines;
    for (const Points& line : lines) {
        (isClosed(line) ? outlines : open).push_back(line);
    }
    for (Points& line : chained(edgesOf(open))) {
        (isClosed(line) ? outlines : walls).push_back(std::move(line));
    }
    for (Points& outline : outlines) {
        outline = thinned(outline, finestDetail);
        outline.pop_back();
    }
    std::ranges::sort(outlines);
    outlines.erase(std::ranges::unique(outlines).begin(), outlines.end());
    // One that encloses nothing is a line drawn there and back.
    std::erase_if(outlines, [&](const Points& outline) {
        const bool isFlat = outline.size() < 3 || polygonArea(outline) < 1e-4;
        if (isFlat && outline.size() > 1) {
            walls.push_back(outline);
        }
        return isFlat;
    });
    return outlines;
}

class Conversion {
public:
    Conversion(const Drawing& drawing, const ImportOptions& options, const Task& task)
        : drawing_(drawing), options_(options), task_(task) {}

    ImportedPlan run() {
        requireBuildableSize();
        sortStrokes();
        addFloors();
        for (Points& outline : outlinesOf(obstacles_, lines_.walls)) {
            plan_.elements.push_back({Obstacle{}, std::move(outline)});
        }
        addWallsAndDoors();
        findWaysOut();
        addBackdrop();
        for (Element& element : plan_.elements) {
            element.level = options_.level;
            for (Vec2& point : element.points) {
                point = rounded(point, 3);
            }
        }
        if (const std::optional<QString> excess = tooLargeToStore({.elements = plan_.elements})) {
            throw InputError(Text::tr("%1. Crop it, or ignore some layers.").arg(*excess));
        }
        describe();
        return std::move(plan_);
    }

private:
    void requireBuildableSize() const {
        const Box bounds = ScaleEvidence::of(drawing_, options_.roles).bounds;
        const double size = bounds.longerSide() * options_.unit;
        if (bounds.isEmpty()) {
            throw InputError(
                Text::tr("nothing is left to import. Give a layer a role, or crop another part."));
        }
        if (size > limits::extent || size < 0.5) {
            throw InputError(Text::tr("in %1 it is %2 m across, and a plan has from 0.5 to %3 m. "
                                      "Check the unit, or crop it.")
                                 .arg(describeUnit(options_.unit), plainNumber(rounded(size, 2)),
                                      plainNumber(limits::extent)));
        }
        if (std::max(length(bounds.min), length(bounds.max)) * options_.unit > limits::coordinate) {
            throw InputError(Text::tr("it lies more than %1 m from the origin. Check the unit.")
                                 .arg(plainNumber(limits::coordinate)));
        }
    }

    void sortStrokes() {
        constexpr double widestPole = 1.5;
        double built = 0;
        std::set<std::pair<Vec2, double>> poles;
        const std::array lists{&lines_.walls, &obstacles_, &lines_.doors,
                               &lines_.exits, &floors_,    &lines_.backdrop};
        for (const Stroke& stroke : drawing_.strokes) {
            const Role role = options_.roles[stroke.layer];
            if (role == Role::Ignore) {
                continue;
            }
            Points line = Affine::scaling({options_.unit, options_.unit})(stroke.points);
            built += isBuilt(role) ? polylineLength(line) : 0;
            const double radius = rounded(Box::around(line).longerSide() / 2, 3);
            if (stroke.isCircle && (role == Role::Wall || role == Role::Obstacle) &&
                radius <= widestPole) {
                poles.emplace(rounded(Box::around(line).centre(), 3), std::max(radius, 0.01));
            } else {
                lists.at(static_cast<std::size_t>(role))->push_back(std::move(line));
            }
        }
        // Both faces of a wall count here, and only its middle in the end.
        if (built > 4 * limits::outlineLength) {
            throw InputError(Text::tr("its lines add up to %1 km, and the limit is %2 km. Check "
                                      "the unit, or crop it.")
                                 .arg(std::ceil(built / 1000))
                                 .arg(4 * limits::outlineLength / 1000));
        }
        for (const auto& [centre, radius] : poles) {
            plan_.elements.push_back({Pole{radius}, {centre}});
        }
    }

    /// An outline inside another is a hole in it.
    void addFloors() {
        std::vector<Points> outlines = outlinesOf(floors_, lines_.walls);
        std::ranges::stable_sort(outlines, {},
                                 [](const Points& outline) { return -polygonArea(outline); });
        std::vector<std::pair<Box, Points>> floors;
        for (Points& outline : outlines) {
            task_.throwIfCancelled();
            const Box box = Box::around(outline);
            if (std::ranges::any_of(floors, [&](const auto& floor) {
                    return floor.first.contains(box.min) && floor.first.contains(box.max) &&
                           std::ranges::all_of(outline, [&](Vec2 point) {
                               return polygonContains(floor.second, point);
                           });
                })) {
                plan_.elements.push_back({Obstacle{}, std::move(outline)});
            } else {
                floors.emplace_back(box, std::move(outline));
            }
        }
        std::vector<Region> parts;
        parts.reserve(floors.size());
        for (const auto& [box, outline] : floors) {
            plan_.elements.push_back({Floor{}, outline});
            parts.push_back(Region::polygon(outline));
        }
        for (const Points& ring : Region::unionOf(std::move(parts)).rings()) {
            plan_.elements.push_back({Wall{0}, closedLine(ring)});
        }
    }

    void addWallsAndDoors() {
        const std::vector<DoorSymbol> symbols = takeDoorSymbols(lines_, task_);
        std::vector<Bar> bars;
        for (const Points& line : lines_.walls) {
            for (const Segment& edge : polylineEdges(thinned(line, finestDetail))) {
                if (edge.length() > 1e-3) {
                    bars.push_back({edge});
                }
            }
        }
        const std::size_t drawn = bars.size();
        std::vector<Segment> walls = middlesOf(mergedInLine(std::move(bars), 0.05, task_));
        merged_ = drawn - walls.size();
        const std::vector<Segment> bridges = hairlineBridges(walls, task_);
        hairlines_ = bridges.size();
        walls.insert(walls.end(), bridges.begin(), bridges.end());
        const std::vector<Doorway> doorways = fitDoorways(symbols, walls, task_);
        std::vector<Bar> acrossDoors;
        for (const Doorway& doorway : doorways) {
            if (doorway.wall) {
                acrossDoors.push_back(*doorway.wall);
            }
        }
        std::ranges::move(wallsFrom(walls, acrossDoors, task_), std::back_inserter(plan_.elements));
        for (const Doorway& doorway : doorways) {
            plan_.elements.push_back(
                {doorway.isExit ? Details(Exit{}) : Door{}, {doorway.ends.a, doorway.ends.b}});
        }
    }

    void findWaysOut() {
        const Outdoors outdoors(plan_.elements, task_);
        if (options_.outerDoorsAreExits && options_.level == 0 &&
            std::ranges::none_of(plan_.elements, &Element::is<Exit>)) {
            for (Element& element : plan_.elements) {
                if (element.is<Door>() && outdoors.liesBeyond(element.ends())) {
                    element.details = Exit{};
                    ++outerDoors_;
                }
            }
        }
        plan_.gaps = outdoors.gaps();
        for (const auto& [a, b] :
             options_.gaps != GapTreatment::Keep ? plan_.gaps : std::vector<Segment>{}) {
            plan_.elements.push_back(
                {options_.gaps == GapTreatment::Exit ? Details(Exit{}) : Wall{0}, {a, b}});
        }
    }

    void addBackdrop() {
        constexpr double widestBackdrop = 100'000;
        Box box;
        std::size_t points = 0;
        for (Points& line : lines_.backdrop) {
            line = thinned(line, finestDetail);
            box.include(Box::around(line));
            points += line.size();
        }
        if (points > limits::points / 2 || box.longerSide() > widestBackdrop) {
            plan_.notes.push_back(Text::tr("The backdrop is left out, because it is too large. "
                                           "Crop it, or ignore some of its layers."));
        } else if (!box.isEmpty()) {
            box = box.grown(0.001 * box.longerSide() + 0.01);
            const Vec2 centre = rounded(box.centre(), 3);
            Backdrop backdrop{.width = rounded(box.size().x, 3),
                              .aspect = rounded(box.size().y / box.size().x, 6)};
            for (Points& line : lines_.backdrop) {
                for (Vec2& point : line) {
                    point =
                        rounded((point - centre) / backdrop.width,
                                4 + static_cast<int>(std::log10(std::max(1.0, backdrop.width))));
                }
                backdrop.lines.push_back(std::move(line));
            }
            plan_.elements.insert(plan_.elements.begin(),
                                  {.details = backdrop, .points = {centre}, .locked = true});
        }
    }

    void note(const QString& sentence, std::size_t count) {
        if (count > 0) {
            plan_.notes.push_back(sentence);
        }
    }

    void describe() {
        const auto count = [this](auto isOfKind) {
            return QString::number(std::ranges::count_if(plan_.elements, isOfKind));
        };
        plan_.notes.push_front(Text::tr("Walls: %1. Obstacles and poles: %2. Doors: %3. Exits: %4.")
                                   .arg(count(&Element::is<Wall>), count([](const Element& each) {
                                            return each.is<Obstacle>() || each.is<Pole>();
                                        }),
                                        count(&Element::is<Door>), count(&Element::is<Exit>)));
        note(Text::tr(
                 "%n door(s) in the outer walls became exits. Check that people may leave there.",
                 nullptr, outerDoors_),
             static_cast<std::size_t>(outerDoors_));
        const int gaps = static_cast<int>(plan_.gaps.size());
        note(options_.gaps == GapTreatment::Keep
                 ? Text::tr("%n gap(s) in the outer walls would let people out.", nullptr, gaps)
             : options_.gaps == GapTreatment::Close
                 ? Text::tr("%n gap(s) in the outer walls became walls.", nullptr, gaps)
                 : Text::tr("%n gap(s) in the outer walls became exits.", nullptr, gaps),
             plan_.gaps.size());
        note(Text::tr("Repeated or split lines joined: %1. Hairline gaps closed: %2.")
                 .arg(merged_)
                 .arg(hairlines_),
             merged_ + hairlines_);
        QStringList skipped;
        for (const auto& [what, number] : drawing_.skipped.asKeyValueRange()) {
            skipped.push_back(QStringLiteral("%1 (%2)").arg(what, QString::number(number)));
        }
        note(Text::tr("Skipped: %1.").arg(skipped.join(", ")),
             static_cast<std::size_t>(skipped.size()));
    }

    const Drawing& drawing_;
    const ImportOptions& options_;
    const Task& task_;
    SortedLines lines_;
    std::vector<Points> obstacles_, floors_;
    ImportedPlan plan_;
    std::size_t merged_ = 0, hairlines_ = 0;
    int outerDoors_ = 0;
};

} // namespace

ImportedPlan ImportedPlan::of(const Drawing& drawing, const ImportOptions& options,
                              const Task& task) {
    try {
        return options.crop ? Conversion(cropped(drawing, *options.crop), options, task).run()
                            : Conversion(drawing, options, task).run();
    } catch (const InputError& error) {
        throw InputError(Text::tr("%1: %2").arg(drawing.path, error.message()));
    }
}

void ImportedPlan::fitInto(const Scenario& scenario) {
    const std::optional<Alignment> alignment = alignmentOf(elements, scenario);
    FreshNames names(scenario);
    for (Element& element : elements) {
        element.id = element.is<Exit>() ? names.next(element) : element.id;
        element = alignment ? element.moved(alignment->offset) : element;
    }
    if (alignment) {
        for (Segment& gap : gaps) {
            gap = {gap.a + alignment->offset, gap.b + alignment->offset};
        }
        notes.push_back(
            alignment->isByWalls
                ? Text::tr("It is moved over the other levels, so that their walls line up.")
                : Text::tr("It is moved over the other levels, but no walls match. Check where it "
                           "lies."));
    }
}

Drawing cropped(const Drawing& drawing, const Box& box) {
    Drawing part{drawing.path, drawing.layers, {}, drawing.unit, drawing.skipped};
    for (const Stroke& stroke : drawing.strokes) {
        if (const Box own = Box::around(stroke.points);
            box.contains(own.min) && box.contains(own.max)) {
            part.strokes.push_back(stroke);
            continue;
        }
        for (Points& line : partsInside(stroke.points, box)) {
            part.strokes.push_back({std::move(line), stroke.layer});
        }
    }
    return part;
}

} // namespace muster
