#include "core/navigation/site.h"

#include "core/model/levels.h"
#include "core/navigation/level_ground.h"

namespace muster {
namespace {

void measure(Line& line, const LevelGround& ground, const SegmentGrid& walls) {
    constexpr double spacing = 0.02;
    constexpr double mostSamples = 500;
    const int samples = static_cast<int>(std::min(mostSamples, line.ends.length() / spacing)) | 1;
    const Vec2 stride = leftOf(line.ends.direction()) * (2 * body::radius);
    const auto fitsAt = [&](Vec2 point) {
        return walls.clearanceAt(point) > body::radius - 1e-3 && ground.walkable.contains(point);
    };
    for (int i = 0; i < samples; ++i) {
        const Vec2 point = line.ends.at((i + 0.5) / samples);
        const double width = line.ends.length() / samples;
        line.coveredWidth += ground.objects.contains(point) ? width : 0;
        line.crampedWidth +=
            ground.objects.contains(point + stride) || ground.objects.contains(point - stride)
                ? width
                : 0;
        if (walls.clearanceAt(point) > spacing / 4 && ground.walkable.contains(point)) {
            line.clearWidth += width;
            line.passable =
                line.passable ||
                (fitsAt(point) &&
                 (!line.isMouth() || (fitsAt(point - stride / 2) && fitsAt(point - stride))));
        }
    }
}

std::vector<CellSpan> cellsUnder(const Element& area, const LevelGround& ground) {
    return commonCells(enclosedCells(Region::polygon(area.points).rings(), cellSize),
                       ground.standableCells);
}

std::vector<CellSpan> startCells(const Element& element, const LevelGround& ground) {
    if (!element.is<Person>()) {
        return cellsUnder(element, ground);
    }
    const Vec2 position = element.points.front();
    if (!ground.standable.contains(position)) {
        return {};
    }
    const int column = static_cast<int>(std::floor(position.x / cellSize));
    const int row = static_cast<int>(std::floor(position.y / cellSize));
    return {{row - 1, column - 1, column + 1},
            {row, column - 1, column + 1},
            {row + 1, column - 1, column + 1}};
}

Segment moved(const Segment& segment, Vec2 offset) {
    return {segment.a + offset, segment.b + offset};
}

std::optional<Segment> clipped(const Segment& segment, const OrientedBox& box) {
    const Vec2 from = box.toLocal(segment.a);
    const Vec2 run = box.toLocal(segment.b) - from;
    double first = 0;
    double last = 1;
    for (const auto& [start, change, half] :
         {std::tuple(from.x, run.x, box.half.x), std::tuple(from.y, run.y, box.half.y)}) {
        if (change != 0) {
            first = std::max(first, std::min((-half - start) / change, (half - start) / change));
            last = std::min(last, std::max((-half - start) / change, (half - start) / change));
        } else if (std::abs(start) > half) {
            return std::nullopt;
        }
    }
    return first < last ? std::optional(Segment{segment.at(first), segment.at(last)})
                        : std::nullopt;
}

void append(std::vector<Segment>& to, const std::vector<Segment>& more) {
    to.insert(to.end(), more.begin(), more.end());
}

} // namespace

class SiteBuilder {
public:
    SiteBuilder(const Scenario& scenario, const Task& task) : task_(task) {
        site_.origin = scenario.localOrigin();
        local_ = scenario.relativeTo(site_.origin);
    }

    Site build() {
        site_.sheets = layOutSheets(local_);
        site_.bounds.include(Vec2{});
        std::vector<Box> bounds;
        for (const Sheet& sheet : site_.sheets) {
            site_.bounds.include(bounds.emplace_back(sheet.bounds));
        }
        constexpr double sheetCellWidth = 50;
        site_.sheetGrid_ = BoxGrid(std::move(bounds), sheetCellWidth);
        for (std::uint32_t sheet = 0; sheet < site_.sheets.size(); ++sheet) {
            if (!site_.sheets[sheet].slope) {
                addLevel(sheet);
            }
        }
        std::ranges::sort(site_.starts, {}, &StartArea::element);
        addFlights();
        site_.index({});
        std::vector<Segment> ends(site_.lines.size());
        std::ranges::transform(site_.lines, ends.begin(), &Line::ends);
        if (std::ranges::any_of(site_.lines, &Line::isMouth)) {
            site_.mouthGrid = SegmentGrid(ends, body::awareness);
        }
        site_.lineGrid = SegmentGrid(std::move(ends), Site::wallReach);
        return std::move(site_);
    }

private:
    void addLevel(std::uint32_t number) {
        const Sheet& sheet = site_.sheets[number];
        LevelPart part = LevelPart::of(local_, sheet.level);
        part.scenario = part.scenario.relativeTo(Vec2{} - sheet.offset);
        const std::size_t firstLine = site_.lines.size();
        const std::vector<Segment> mouths = addMouths(number);
        LevelGround ground = LevelGround::of(part.scenario, mouths, local_.headcount() > 0, task_);
        for (std::size_t i = 0; i < part.indices.size(); ++i) {
            task_.throwIfCancelled();
            const Element& element = part.scenario.elements[i];
            const std::uint32_t index = part.indices[i];
            if (element.headcount() > 0) {
                site_.starts.push_back({index, number, startCells(element, ground)});
            } else if (element.is<Refuge>()) {
                site_.refuges.push_back({index, element.points, cellsUnder(element, ground)});
            } else if (element.is<Counter>() || element.isOpen()) {
                using enum Line::Role;
                site_.lines.push_back({element.ends(), index,
                                       element.is<muster::Exit>()   ? Exit
                                       : element.is<muster::Door>() ? Door
                                                                    : Counter,
                                       number});
            }
        }

        const SegmentGrid walls(ground.faces, Site::wallReach);
        for (Line& line : std::span(site_.lines).subspan(firstLine)) {
            measure(line, ground, walls);
        }
        append(site_.faces_, ground.faces);
        append(site_.highFaces_, ground.highFaces);
        append(site_.partitions_, ground.partitions);
        if (sheet.level == 0) {
            site_.trafficCells = std::move(ground.trafficCells);
        }
    }

    /// The level's side of each. `twin` holds the flight's sheet for now.
    std::vector<Segment> addMouths(std::uint32_t number) {
        const Sheet& level = site_.sheets[number];
        std::vector<Segment> mouths;
        for (std::uint32_t other = 0; other < site_.sheets.size(); ++other) {
            const Sheet& flight = site_.sheets[other];
            if (flight.slope &&
                (flight.level == level.level || flight.slope->topLevel == level.level)) {
                const FlightShape& shape = flight.slope->shape;
                mouths.push_back(
                    moved(flight.level == level.level ? shape.foot : shape.head, level.offset));
                site_.lines.push_back({.ends = mouths.back(),
                                       .element = flight.slope->element,
                                       .role = Line::Role::Mouth,
                                       .sheet = number,
                                       .twin = other,
                                       .shift = flight.offset - level.offset});
            }
        }
        return mouths;
    }

    void addFlights() {
        const auto onLevels = static_cast<std::uint32_t>(site_.lines.size());
        for (std::uint32_t index = 0; index < onLevels; ++index) {
            if (Line twin = site_.lines[index]; twin.isMouth()) {
                twin.ends = moved({twin.ends.b, twin.ends.a}, twin.shift);
                twin.shift = twin.shift * -1;
                twin.sheet = std::exchange(twin.twin, index);
                site_.lines[index].twin = static_cast<std::uint32_t>(site_.lines.size());
                site_.lines.push_back(twin);
            }
        }
        std::vector<Segment> faces = site_.seenFromFlights(site_.faces_);
        for (const Sheet& sheet : site_.sheets) {
            for (const Points& side :
                 sheet.slope ? sheet.slope->shape.sides : std::vector<Points>{}) {
                append(faces, polylineEdges(translated(side, sheet.offset)));
            }
            // Nobody stands beyond the outer sides.
            if (sheet.slope && sheet.slope->shape.divider) {
                site_.partitions_.push_back(moved(*sheet.slope->shape.divider, sheet.offset));
            }
        }
        append(site_.faces_, faces);
        append(site_.highFaces_, faces);
    }

    const Task& task_;
    Site site_;
    Scenario local_;
};

Site Site::of(const Scenario& scenario, const Task& task) {
    Site site = SiteBuilder(scenario, task).build();
    site.placeSigns(scenario);
    return site;
}

void Site::placeSigns(const Scenario& scenario) {
    signs.clear();
    const Scenario local = scenario.has<Sign>() ? scenario.relativeTo(origin) : Scenario{};
    for (const Sheet& sheet : sheets) {
        const LevelPart part = sheet.slope ? LevelPart{} : LevelPart::of(local, sheet.level);
        for (SignFace& face : signFacesOf(part.scenario.relativeTo(Vec2{} - sheet.offset))) {
            face.element = part.indices[face.element];
            signs.push_back(face);
        }
    }
}

std::uint32_t Site::sheetAt(Vec2 point) const {
    const std::vector<std::uint32_t> found =
        sheets.size() > 1 ? sheetGrid_.overlapping({point, point}) : std::vector<std::uint32_t>{};
    return found.empty() ? 0 : found.front();
}

std::map<int, Vec2> Site::levelOffsets() const {
    std::map<int, Vec2> offsets;
    for (const Sheet& sheet : sheets) {
        if (!sheet.slope) {
            offsets[sheet.level] = sheet.offset;
        }
    }
    return offsets;
}

std::vector<std::uint32_t> Site::remoteness() const {
    std::vector<std::uint32_t> bySheet(sheets.size(), cutOff);
    for (bool changes = true; std::exchange(changes, false);) {
        for (const Line& line : lines) {
            const std::uint32_t offer = line.isExit() ? 0
                                        : line.isMouth() && line.passable
                                            ? bySheet[lines[line.twin].sheet] + 1
                                            : cutOff;
            if (offer < bySheet[line.sheet]) {
                bySheet[line.sheet] = offer;
                changes = true;
            }
        }
    }
    return bySheet;
}

std::vector<Segment> Site::seenFromFlights(const std::vector<Segment>& faces) const {
    if (std::ranges::none_of(lines, &Line::isMouth)) {
        return {};
    }
    std::vector<Box> boxes(faces.size());
    std::ranges::transform(faces, boxes.begin(),
                           [](const Segment& face) { return Box::around({face.a, face.b}); });
    constexpr double faceCellWidth = 20;
    const BoxGrid grid(std::move(boxes), faceCellWidth);
    std::vector<Segment> copies;
    for (const Line& mouth : lines) {
        if (!mouth.isMouth() || sheets[mouth.sheet].slope) {
            continue;
        }
        // A hair short of its ends, or the flight beside it in a U would get a share.
        const OrientedBox apron{mouth.ends.at(0.5) -
                                    leftOf(mouth.ends.direction()) * body::wallRadius,
                                mouth.ends.direction(),
                                {mouth.ends.length() / 2 - 1e-3, wallReach - body::wallRadius}};
        for (const std::uint32_t face : grid.overlapping(apron.bounds())) {
            if (const std::optional<Segment> part = clipped(faces[face], apron)) {
                copies.push_back(moved(*part, mouth.shift));
            }
        }
    }
    return copies;
}

void Site::index(const std::vector<Segment>& shutDoors) {
    const auto gridOf = [&shutDoors](std::vector<Segment> segments, double reach) {
        append(segments, shutDoors);
        return SegmentGrid(std::move(segments), reach);
    };
    walls = gridOf(faces_, wallReach);
    sightBlockers = gridOf(faces_, body::awareness);
    screens = highFaces_ == faces_ ? sightBlockers : gridOf(highFaces_, body::awareness);
    partitions = gridOf(partitions_, body::awareness);
}

std::vector<Box> Site::setDoors(const Scenario& scenario, double time) {
    std::vector<bool> isShut(lines.size());
    std::vector<Segment> shut;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (const auto* opening = scenario.elements[lines[i].element].as<Opening>();
            opening != nullptr && opening->isClosedAt(time)) {
            isShut[i] = true;
            shut.push_back(lines[i].ends);
            // A door at the very end of a flight shuts that too.
            for (const std::uint32_t near : lineGrid.around(lines[i].ends.at(0.5))) {
                if (lines[near].isMouth() &&
                    lines[i].ends.distanceTo(lines[near].ends.at(0.5)) < body::radius) {
                    isShut[near] = true;
                    isShut[lines[near].twin] = true;
                }
            }
        }
    }
    std::vector<Box> changed;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (std::exchange(lines[i].isShut, isShut[i]) == isShut[i]) {
            continue;
        }
        changed.push_back(Box::around({lines[i].ends.a, lines[i].ends.b}));
        for (const Segment& copy : seenFromFlights({lines[i].ends})) {
            changed.push_back(Box::around({copy.a, copy.b}));
        }
    }
    if (!changed.empty()) {
        append(shut, seenFromFlights(shut));
        index(shut);
    }
    return changed;
}

} // namespace muster
