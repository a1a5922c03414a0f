#include "app/cli/verb.h"
#include "core/import/drawing_import.h"
#include "core/import/drawing_scale.h"
#include "core/import/dxf_reader.h"
#include "core/import/file_kind.h"
#include "core/import/osm_import.h"
#include "core/import/wkt_import.h"
#include "core/io/files.h"
#include "core/io/scenario_file.h"
#include "core/model/checks.h"
#include "core/model/names.h"
#include "core/model/schema.h"
#include "editor/backdrop/picture_import.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <set>

namespace muster::cli {
namespace {

QString sizeOf(const Box& box) {
    const Vec2 size = rounded(box.size(), 3);
    return QStringLiteral("%1 x %2").arg(plainNumber(size.x), plainNumber(size.y));
}

QStringList unitKeys() {
    QStringList keys;
    for (const LengthUnit& unit : lengthUnits) {
        keys.push_back(unit.key);
    }
    return keys;
}

/// Whether the file holds a kind of element or a level that this import would not bring back.
bool holdsOtherWork(const QString& path, const Scenario& imported) {
    std::set<std::pair<std::size_t, int>> brought;
    for (const Element& element : imported.elements) {
        brought.emplace(element.details.index(), element.level);
    }
    try {
        return std::ranges::any_of(loadScenario(path).elements, [&](const Element& element) {
            const bool isPlain =
                element.is<Floor>() || element.is<Wall>() || element.is<Obstacle>();
            return !(isPlain && element.level == 0) &&
                   !brought.contains({element.details.index(), element.level});
        });
    } catch (const InputError&) {
        return QFileInfo(path).size() > 0;
    }
}

int levelOf(const Arguments& arguments) {
    return arguments.has("level")
               ? static_cast<int>(arguments.number("level", allKinds().front().level()))
               : 0;
}

/// Layers that are named take that role. Where a role is given, no other layer has it by a guess.
std::vector<Role> rolesOf(const Drawing& drawing, const Arguments& arguments) {
    QStringList names;
    for (const Layer& layer : drawing.layers) {
        names.push_back(layer.name);
    }
    std::vector<Role> roles = guessRoles(drawing);
    std::vector<std::pair<qsizetype, Role>> named;
    for (std::size_t index = 0; index < roleChoices.size(); ++index) {
        const auto role = static_cast<Role>(index);
        const QString option = roleChoices[index].key;
        for (const QString& pattern : arguments.has(option)
                                          ? arguments.text(option).split(',', Qt::SkipEmptyParts)
                                          : QStringList()) {
            std::ranges::replace(roles, role, isBuilt(role) ? Role::Backdrop : role);
            const QRegularExpression wanted(
                QRegularExpression::anchoredPattern(
                    QRegularExpression::escape(pattern.trimmed()).replace("\\*", ".*")),
                QRegularExpression::CaseInsensitiveOption);
            if (names.indexOf(wanted) < 0) {
                throw InputError(
                    Text::tr("--%1: %2 has nothing on a layer \"%3\". Did you mean \"%4\"?")
                        .arg(option, drawing.path, pattern, nearestName(pattern, names)));
            }
            for (qsizetype layer = names.indexOf(wanted); layer >= 0;
                 layer = names.indexOf(wanted, layer + 1)) {
                named.emplace_back(layer, role);
            }
        }
    }
    for (const auto& [layer, role] : named) {
        roles[static_cast<std::size_t>(layer)] = role;
    }
    return roles;
}

std::optional<Box> cropOf(const Arguments& arguments) {
    if (!arguments.has("crop")) {
        return std::nullopt;
    }
    std::vector<double> figures;
    for (const QString& word : arguments.text("crop").split(',')) {
        bool isNumber = false;
        figures.push_back(word.toDouble(&isNumber));
        figures.resize(isNumber && std::isfinite(figures.back()) ? figures.size() : 5);
    }
    if (figures.size() != 4) {
        throw InputError(
            Text::tr("--crop: give two corners in the drawing's own unit, as in 0,0,40.5,25"));
    }
    return Box::around({{figures[0], figures[1]}, {figures[2], figures[3]}});
}

double unitOf(const Drawing& drawing, const ScaleEvidence& evidence, const Arguments& arguments) {
    if (arguments.has("units") && arguments.has("scale")) {
        throw InputError(Text::tr("give --units or --scale, but not both"));
    }
    const std::optional<double> given =
        arguments.has("units") ? lengthUnits.at(arguments.choice("units", unitKeys())).metres
        : arguments.has("scale")
            ? std::optional(arguments.number("scale", {.min = 1e-6, .max = 1e6}))
            : std::nullopt;
    const std::optional<double> unit = given ? given : drawing.unit;
    const std::optional<QString> doubt =
        unit && !evidence.bounds.isEmpty() ? evidence.doubtAbout(*unit) : std::nullopt;
    if (given && doubt) {
        tell(Text::tr("%1: check the scale. In %2, %3.")
                 .arg(drawing.path, describeUnit(*given), *doubt));
    }
    if (unit && (given || !doubt)) {
        return *unit;
    }
    const std::optional<double> likely = evidence.likelyUnit(std::nullopt);
    throw InputError(
        Text::tr("%1: %2 It is %3 units across.%4 Give its unit with --units %5, or the metres to "
                 "a unit with --scale.")
            .arg(drawing.path,
                 unit ? Text::tr("its header says %1, but then %2.")
                            .arg(describeUnit(*unit), doubt.value_or(""))
                      : Text::tr("its header names no unit."),
                 sizeOf(evidence.bounds),
                 likely ? Text::tr(" It would be plausible in %1.").arg(describeUnit(*likely))
                        : QString(),
                 unitKeys().join('|')));
}

QStringList addDrawing(Scenario& scenario, const Arguments& arguments) {
    const Drawing drawing = readDxf(arguments.file());
    ImportOptions options{.roles = rolesOf(drawing, arguments),
                          .crop = cropOf(arguments),
                          .level = levelOf(arguments),
                          .outerDoorsAreExits = !arguments.has("no-exits")};
    options.gaps = static_cast<GapTreatment>(
        arguments.has("gaps") ? arguments.choice("gaps", {"keep", "close", "exits"}) : 0);
    options.unit = unitOf(
        drawing,
        ScaleEvidence::of(options.crop ? cropped(drawing, *options.crop) : drawing, options.roles),
        arguments);
    ImportedPlan plan = ImportedPlan::of(drawing, options);
    plan.fitInto(scenario);
    std::ranges::move(plan.elements, std::back_inserter(scenario.elements));

    QStringList notes{Text::tr("Read in %1.").arg(describeUnit(options.unit))};
    for (std::size_t role = 0; role < roleChoices.size(); ++role) {
        QStringList layers;
        for (std::size_t layer = 0; layer < drawing.layers.size(); ++layer) {
            layers.push_back(options.roles[layer] == static_cast<Role>(role)
                                 ? drawing.layers[layer].name
                                 : QString());
        }
        layers.removeAll(QString());
        notes.push_back(
            layers.isEmpty()
                ? QString()
                : QStringLiteral("--%1 \"%2\"").arg(roleChoices[role].key, layers.join(',')));
    }
    notes += plan.notes;
    constexpr std::size_t mostListed = 20;
    for (const Segment& gap : std::span(plan.gaps).first(std::min(mostListed, plan.gaps.size()))) {
        notes.push_back(
            Text::tr("A gap of %1 m at %2")
                .arg(plainNumber(rounded(gap.length(), 2)), describePlace(gap.at(0.5))));
    }
    notes.removeAll(QString());
    return notes;
}

QStringList addPicture(Scenario& scenario, const Arguments& arguments) {
    if (!arguments.has("width")) {
        throw InputError(
            Text::tr(
                "%1: a picture has no scale. Give its width on the ground with --width, in metres.")
                .arg(arguments.file()));
    }
    const double page =
        arguments.has("page")
            ? arguments.number("page", {.type = FieldType::Integer, .min = 1, .max = 100'000})
            : 1;
    Backdrop backdrop = readBackdrop(arguments.file(), static_cast<int>(page));
    backdrop.width = arguments.number("width", std::get<0>(Backdrop::fields()).info);
    const Vec2 centre = rounded(Vec2{1, backdrop.aspect} * (backdrop.width / 2), 6);
    scenario.elements.push_back({std::move(backdrop), {centre}, {}, levelOf(arguments)});
    return {};
}

Scenario planFromWkt(const Arguments& arguments) {
    const LengthUnit& unit =
        lengthUnits.at(arguments.has("units") ? arguments.choice("units", unitKeys()) : 0);
    const Scenario drawing = readWkt(arguments.file());
    if (!arguments.has("units") && !isPlausible(drawing, unit)) {
        throw InputError(
            Text::tr("%1: the plan is %2 units across, an unusual size in metres. Give its unit "
                     "with --units %3.")
                .arg(arguments.file(), sizeOf(drawing.bounds()), unitKeys().join('|')));
    }
    return inMetres(drawing, unit, arguments.file());
}

void refuseOptionsNotFor(FileKind kind, const Arguments& arguments) {
    QStringList forDrawings{"units", "scale", "crop", "level", "add", "gaps", "no-exits"};
    for (const Choice& role : roleChoices) {
        forDrawings.push_back(role.key);
    }
    const QStringList allowed = kind == FileKind::Dxf   ? forDrawings
                                : kind == FileKind::Osm ? QStringList{"side"}
                                : kind == FileKind::Picture
                                    ? QStringList{"width", "page", "level", "add"}
                                    : QStringList{"units"};
    for (const QString& option : forDrawings + QStringList{"side", "width", "page"}) {
        if (arguments.has(option) && !allowed.contains(option)) {
            throw InputError(
                Text::tr("--%1 does not apply to a file like %2").arg(option, arguments.file()));
        }
    }
}

ExitStatus act(const Arguments& arguments) {
    const QString output = arguments.output("output");
    const FileKind kind = kindOfFile(arguments.file());
    refuseOptionsNotFor(kind, arguments);
    Scenario scenario = arguments.has("add") ? loadScenario(output)
                                             : Scenario{{.title = titleOfFile(arguments.file())}};
    QStringList notes;
    if (kind == FileKind::Dxf) {
        notes = addDrawing(scenario, arguments);
    } else if (kind == FileKind::Picture) {
        notes = addPicture(scenario, arguments);
    } else if (kind == FileKind::Osm) {
        const auto side = arguments.has("side") ? std::optional(static_cast<TrafficSide>(
                                                      arguments.choice("side", {"right", "left"})))
                                                : std::nullopt;
        ImportedMap map = ImportedMap::of(arguments.file(), side);
        scenario = std::move(map.scenario);
        notes = map.notes;
    } else {
        scenario = planFromWkt(arguments);
    }
    if (const std::optional<QString> excess = tooLargeToStore(scenario)) {
        throw InputError(Text::tr("%1: %2").arg(output, *excess));
    }
    if (!arguments.has("force") && !arguments.has("add") && QFileInfo(output).isFile() &&
        holdsOtherWork(output, scenario)) {
        throw InputError(Text::tr("%1 holds more than an imported plan, and that would be lost. "
                                  "Add --force to replace it.")
                             .arg(output));
    }
    writeWholeFile(output, formatScenario(scenario));
    const QString next = kind == FileKind::Osm  ? Text::tr("It still needs vehicles.")
                         : scenario.has<Exit>() ? Text::tr("It still needs people.")
                                                : Text::tr("It still needs exits and people.");
    notes.push_front(
        Text::tr("%1: %n element(s), %2 m. %3", nullptr, static_cast<int>(scenario.elements.size()))
            .arg(output,
                 sizeOf(kind == FileKind::Picture ? scenario.drawnBounds() : scenario.bounds()),
                 next));
    print(notes.join("\n  ") + '\n');
    return Done;
}

} // namespace

Verb importVerb() {
    QList<QCommandLineOption> options{
        {{"o", "output"}, Text::tr("The scenario to write."), "OUT.muster"},
        {"units", Text::tr("The plan's unit: m, cm, mm, in or ft."), "UNIT"},
        {"scale", Text::tr("DXF: the metres to one unit, in place of --units."), "METRES"}};
    for (const Choice& role : roleChoices) {
        options.push_back(
            {role.key,
             Text::tr("DXF: the layers with the role \"%1\". * stands for any letters.")
                 .arg(Text::tr(role.label)),
             "LAYER,..."});
    }
    options.append(
        {{"crop", Text::tr("DXF: only this rectangle, in the drawing's unit."), "X,Y,X,Y"},
         {"gaps",
          Text::tr(
              "DXF: keep gaps in the outer walls (the default), close them, or make them exits."),
          "keep|close|exits"},
         {"no-exits", Text::tr("DXF: do not make exits of the outer doors.")},
         {"level", Text::tr("DXF or picture: the level to put it on."), "N"},
         {"add", Text::tr("DXF or picture: add it to the scenario in the output file.")},
         {"width", Text::tr("Picture: its width on the ground."), "METRES"},
         {"page", Text::tr("PDF: the page. The default is 1."), "N"},
         {"side", Text::tr("OSM: the side that traffic keeps to."), "left|right"},
         {"force", Text::tr("Replace the output even if it has been worked on.")}});
    return {"import", Text::tr("Turn a DXF or WKT plan, an OSM map or a picture into a scenario."),
            options, act};
}

} // namespace muster::cli
