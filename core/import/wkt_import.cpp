#include "core/import/wkt_import.h"

#include "core/error.h"
#include "core/geometry/polygon.h"
#include "core/geometry/region.h"
#include "core/import/file_kind.h"
#include "core/import/wkt_table.h"
#include "core/io/files.h"
#include "core/model/kinds/floor.h"
#include "core/model/kinds/obstacle.h"
#include "core/model/kinds/wall.h"
#include "core/model/schema.h"
#include "core/model/stored_size.h"
#include "core/text.h"

#include <QRegularExpression>

namespace muster {
namespace {

struct Statement {
    QString text;
    qsizetype line = 1;
};

[[noreturn]] void fail(const QString& path, qsizetype line, const QString& cause) {
    throw InputError(Text::tr("%1, line %2: %3").arg(path, QString::number(line), cause));
}

/// GEOS reads one geometry, ignores what follows it and recurses without bound.
/// So the text is cut into geometries and vetted first.
std::vector<Statement> statementsOf(const QString& text, const QString& path) {
    std::vector<Statement> statements(1);
    qsizetype line = 1;
    int depth = 0;
    std::size_t commas = 0;
    for (const QChar c : text) {
        line += c == '\n' ? 1 : 0;
        Statement& current = statements.back();
        if (current.text.isEmpty() && (c.isSpace() || c == ';' || c == ',' || c == '"')) {
            current.line = line;
            continue;
        }
        current.text += c.isSpace() ? QChar(' ') : c;
        depth += (c == '(' ? 1 : 0) - (c == ')' ? 1 : 0);
        if (depth > limits::nesting) {
            fail(path, line,
                 Text::tr("brackets are nested more than %1 deep").arg(limits::nesting));
        }
        if ((c == ',' || c == ')') && ++commas > limits::points) {
            fail(path, line, Text::tr("a scenario holds at most %1 points").arg(limits::points));
        }
        if (depth == 0 &&
            (c == ')' || current.text.endsWith(QLatin1String("EMPTY"), Qt::CaseInsensitive))) {
            statements.push_back({{}, line});
        }
    }
    if (depth > 0) {
        fail(path, line,
             Text::tr("the file ends too early: it is cut short, or a bracket is not closed"));
    }
    if (statements.back().text.isEmpty()) {
        statements.pop_back();
    }
    return statements;
}

Region parse(Statement statement, const QString& path) {
    static const QRegularExpression reference(R"(^SRID=\d+;)",
                                              QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression decimalComma(R"(\(\s*-?\d+,\d+\s)");
    if (statement.text.contains(decimalComma)) {
        fail(path, statement.line,
             Text::tr("a number has a decimal comma; write a full stop, as in 0.2"));
    }
    try {
        Region region = Region::fromWkt(statement.text.remove(reference).toStdString());
        if (region.hasLonePoints()) {
            throw InputError(
                Text::tr("a plan has polygons and lines, and this holds a lone point"));
        }
        return region;
    } catch (const InputError& error) {
        fail(path, statement.line,
             Text::tr("this is not a WKT floor plan: %1")
                 .arg(error.message().left(limits::textLength)));
    }
}

QString wktIn(const QString& path) {
    const QString text = decodeText(readWholeFile(path), path);
    const std::optional<QString> column = wktColumnOf(text);
    if (!column && hasSuffix(path, ".csv") &&
        !text.left(limits::textLength).section('\n', 0, 0).contains('(')) {
        fail(path, 1,
             Text::tr(
                 "no column is named WKT. In QGIS, export the layer with GEOMETRY set to AS_WKT."));
    }
    return column.value_or(text);
}

double firstX(const PolygonWithHoles& floor) {
    return floor.outline.front().x;
}

/// An obstacle has no holes of its own, so a hole with islands in it is filled with triangles.
/// The floors are sorted by `firstX`.
std::vector<Points> fillHole(const Points& hole, const std::vector<PolygonWithHoles>& floors) {
    const Box bounds = Box::around(hole);
    std::vector<Region> islands;
    for (const PolygonWithHoles& floor :
         std::span(std::ranges::lower_bound(floors, bounds.min.x, {}, firstX),
                   std::ranges::upper_bound(floors, bounds.max.x, {}, firstX))) {
        const Vec2 corner = floor.outline.front();
        if (bounds.contains(corner) && polygonContains(hole, corner) &&
            polygonArea(floor.outline) < polygonArea(hole)) {
            islands.push_back(Region::polygon(floor.outline));
        }
    }
    if (islands.empty()) {
        return {hole};
    }
    return Region::polygon(hole).minus(Region::unionOf(std::move(islands))).triangulated().rings();
}

void requireFinite(const Region& region, const QString& path, qsizetype line) {
    std::vector<Points> all = region.rings();
    std::ranges::move(region.lines(), std::back_inserter(all));
    for (const Points& points : all) {
        if (!std::ranges::all_of(
                points, [](Vec2 point) { return std::abs(point.x) + std::abs(point.y) < 1e15; })) {
            fail(path, line, Text::tr("a coordinate is not a usable number"));
        }
    }
}

} // namespace

Scenario readWkt(const QString& path) {
    std::vector<Region> areas;
    std::vector<Points> lines;
    for (const Statement& statement : statementsOf(wktIn(path), path)) {
        const Region region = parse(statement, path);
        requireFinite(region, path, statement.line);
        std::ranges::move(region.lines(), std::back_inserter(lines));
        std::ranges::move(region.slits(), std::back_inserter(lines));
        areas.push_back(region.repaired());
    }
    // Rooms that touch form one floor, with no wall between them.
    std::vector<PolygonWithHoles> floors = Region::unionOf(std::move(areas)).polygons();
    std::ranges::stable_sort(floors, {}, firstX);

    Scenario drawing;
    drawing.settings.title = titleOfFile(path);
    for (const PolygonWithHoles& floor : floors) {
        drawing.elements.push_back({Floor{}, floor.outline});
        drawing.elements.push_back({Wall{0}, closedLine(floor.outline)});
        for (const Points& hole : floor.holes) {
            for (Points& part : fillHole(hole, floors)) {
                drawing.elements.push_back({Obstacle{}, std::move(part)});
            }
        }
    }
    for (Points& line : lines) {
        drawing.elements.push_back({Wall{0}, std::move(line)});
    }
    if (drawing.elements.empty()) {
        throw InputError(Text::tr("%1: holds no polygon and no line").arg(path));
    }
    if (const std::optional<QString> excess = tooLargeToStore(drawing)) {
        throw InputError(Text::tr("%1: %2").arg(path, *excess));
    }
    return drawing;
}

bool isPlausible(const Scenario& drawing, const LengthUnit& unit) {
    // A house in centimetres passes for a site of a kilometre or more, and degrees for a cupboard.
    constexpr double smallest = 2;
    constexpr double largest = 800;
    const double size = drawing.bounds().longerSide() * unit.metres;
    return size >= smallest && size <= largest;
}

Scenario inMetres(Scenario drawing, const LengthUnit& unit, const QString& source) {
    for (Element& element : drawing.elements) {
        for (Vec2& point : element.points) {
            point = rounded(point * unit.metres, 6);
        }
        if (const auto objection = objectionTo(kindOf(element).geometry(), element.points)) {
            throw InputError(Text::tr("%1: %2").arg(source, *objection));
        }
    }
    if (const double size = drawing.bounds().longerSide(); size > limits::extent) {
        throw InputError(Text::tr("%1: in %2 the plan is %3 m across, and the limit is %4 m")
                             .arg(source, Text::tr(unit.label), plainNumber(std::ceil(size)),
                                  plainNumber(limits::extent)));
    }
    return drawing;
}

} // namespace muster
