#include "editor/report/picture.h"

#include "core/analysis/traffic_summary.h"
#include "core/io/files.h"
#include "core/model/levels.h"
#include "core/model/names.h"
#include "core/text.h"
#include "editor/canvas/coverage_painter.h"
#include "editor/canvas/level_layout.h"
#include "editor/canvas/overlays.h"
#include "editor/canvas/people_painter.h"
#include "editor/kinds/element_painter.h"
#include "editor/kinds/street_painter.h"
#include "editor/style/numbers.h"

#include <QBuffer>
#include <QSvgGenerator>

namespace muster {
namespace {

constexpr double sideMargin = 130;
constexpr double endMargin = 90;

bool hasSuffix(const QString& path, const char* suffix) {
    return path.endsWith(suffix, Qt::CaseInsensitive);
}

Box boundsOf(const Moment& moment) {
    Box box = moment.scenario.bounds();
    const bool isBare = box.isEmpty();
    for (const Element& element : moment.scenario.elements) {
        box.include(element.is<Label>() || isBare ? element.bounds() : Box{});
    }
    for (const TrafficMoment::Entry& vehicle : moment.traffic.vehicles) {
        box.include(vehicle.mark.outline().bounds().grown(2));
    }
    for (const PersonMark& person : moment.people) {
        box.include(person.isDown ? Box{person.position, person.position}.grown(2) : Box{});
    }
    return box;
}

/// Qt writes six digits of each SVG coordinate, too few for a plan at map coordinates.
void centreOnOrigin(Moment& moment) {
    const Vec2 offset = Vec2{} - boundsOf(moment).centre();
    moment.traffic.shift(offset);
    for (Element& element : moment.scenario.elements) {
        element = element.moved(offset);
        // What takes part in the run is always in its picture.
        element.hidden = element.hidden && element.isAnnotation();
    }
    for (PersonMark& person : moment.people) {
        person.position = person.position + offset;
    }
}

void paintLevel(const Canvas& canvas, const Moment& moment, const DrawnPlan& plan, int level,
                const std::optional<SignCoverage>& coverage) {
    const StreetPainter street(LevelPart::of(moment.scenario, level).scenario);
    plan.paint(canvas, {level, moment.time, 0, backdropLayer});
    street.paintRoads(canvas);
    if (coverage) {
        paintCoverage(canvas, *coverage, moment.scenario, level);
    }
    plan.paint(canvas, {level, moment.time, roadLayer, signLayer});
    if (level == 0) {
        moment.traffic.paintSkidMarks(canvas);
        street.paintControls(canvas, moment.traffic.time);
        moment.traffic.paintVehicles(canvas);
    }
}

void paintMoment(QPaintDevice& device, const Moment& moment, const LevelLayout& layout,
                 double pixelsPerMetre) {
    const Scenario& scenario = moment.scenario;
    PlanColours colours = PlanColours::light();
    colours.floor = colours.paper;
    colours.paper = groundIn(scenario.settings.weather, Qt::white);
    QPainter painter(&device);
    const Canvas canvas{painter, colours};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(canvas.frame(), colours.paper);
    QFont font = painter.font();
    font.setPixelSize(20);
    painter.setFont(font);
    painter.setPen(colours.ink);
    const int titleWidth = device.width() - 28;
    painter.drawText(QPointF(14, 30), painter.fontMetrics().elidedText(scenario.settings.title,
                                                                       Qt::ElideRight, titleWidth));
    font.setPixelSize(14);
    painter.setFont(font);
    painter.setPen(colours.faintInk);
    const bool namesLevel = moment.level && levelsOf(scenario).size() > 1;
    painter.drawText(QPointF(14, 51), namesLevel ? levelName(*moment.level, scenario.settings) +
                                                       " · " + moment.caption
                                                 : moment.caption);

    painter.setWorldTransform(planTransform(layout.boundsOf(boundsOf(moment)).centre(),
                                            pixelsPerMetre, canvas.frame().size()));

    const auto coverage =
        moment.showsCoverage ? std::optional(SignCoverage::of(scenario)) : std::nullopt;
    const DrawnPlan plan(scenario, DrawnPlan::Detail::Full);
    layout.forEachLevel(canvas,
                        [&](int level) { paintLevel(canvas, moment, plan, level, coverage); });
    PeoplePainter().paint(canvas, layout.placed(moment.people));
    const QStringList names = elementNames(scenario);
    layout.forEachLevel(canvas, [&](int level) {
        if (level == 0) {
            moment.traffic.paintTags(canvas, names, [&](std::uint32_t /*element*/) {
                return moment.traffic.vehicles.size() <= fewVehicles;
            });
        }
        paintLabels(canvas, plan, names, level, moment.time, moment.people.empty());
    });
    layout.paintNames(canvas, scenario.settings, std::nullopt);
    paintScaleBar(canvas);
    if (coverage) {
        paintLegend(canvas, coverageLegend(colours));
    } else if (moment.legend) {
        paintLegend(canvas, *moment.legend);
    }
}

} // namespace

Moment Moment::of(const std::shared_ptr<const Recording>& recording, double time, ColourBy by) {
    Tally tally;
    tally.update(*recording);
    const double shown = std::min(time, recording->duration());
    const Settings& settings = recording->scenario().settings;
    const bool hasPeople = recording->layout().people > 0;
    QStringList caption{inSeconds(shown, rounded(shown, 1) == rounded(shown, 3) ? 1 : 3)};
    if (hasPeople) {
        caption.push_back(Text::tr("%1 of %2 people inside · seed %3")
                              .arg(tally.insideAt(shown))
                              .arg(recording->layout().people)
                              .arg(settings.seed));
    }
    if (recording->layout().vehicles > 0) {
        caption.push_back(
            Text::tr("%1, tyre grip %2")
                .arg(Text::tr(
                         Settings::weathers.at(static_cast<std::size_t>(settings.weather)).label),
                     localNumber(settings.grip())));
    }
    const TrafficEvents events = recording->events();
    std::vector<PersonState> people = FrameReader(recording).peopleAt(shown);
    holdUntilStruck(people, TrafficSummary::of(*recording, events).impacts, shown);
    return {
        recording->scenario(),
        markPeople(people, by, shown, *recording, tally),
        hasPeople ? std::optional(legendFor(by, *recording)) : std::nullopt,
        caption.join(" · "),
        TrafficMoment::of(*recording, VehicleReader(*recording).vehiclesAt(shown), events, shown),
        shown};
}

void requirePictureName(const QString& path) {
    if (!hasSuffix(path, ".png") && !hasSuffix(path, ".svg")) {
        throw InputError(Text::tr("%1: a picture's name must end in .png or .svg").arg(path));
    }
}

QImage thumbnailOf(const Scenario& scenario, QSize size, const PlanColours& colours) {
    QImage image(size, QImage::Format_RGB32);
    image.fill(colours.paper);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const Box box = scenario.bounds();
    const double fitting = std::min(size.width() / box.size().x, size.height() / box.size().y);
    // Of a street, the junction is what tells it from another.
    painter.setWorldTransform(
        planTransform(box.centre(), fitting * (scenario.has<Road>() ? 2 : 0.85), size));
    const Moment moment{scenario};
    paintLevel({painter, colours}, moment, DrawnPlan(moment.scenario), 0, std::nullopt);
    return image;
}

void savePicture(Moment moment, const QString& path, int width) {
    requirePictureName(path);
    centreOnOrigin(moment);
    constexpr double pageAspect = 1.5;
    const LevelLayout layout = moment.level ? LevelLayout::only(*moment.level)
                                            : LevelLayout::sideBySide(moment.scenario, pageAspect);
    const Vec2 extent = layout.boundsOf(boundsOf(moment)).size();
    const double pixelsPerMetre = (width - 2 * sideMargin) / std::max({extent.x, extent.y, 1.0});
    const QSize size(width, qRound(extent.y * pixelsPerMetre + 2 * endMargin));
    QBuffer buffer;
    if (hasSuffix(path, ".svg")) {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        svg.setTitle("Muster");
        svg.setDescription({});
        paintMoment(svg, moment, layout, pixelsPerMetre);
    } else {
        QImage image(size, QImage::Format_RGB32);
        paintMoment(image, moment, layout, pixelsPerMetre);
        image.save(&buffer, "PNG");
    }
    writeWholeFile(path, buffer.data());
}

} // namespace muster
