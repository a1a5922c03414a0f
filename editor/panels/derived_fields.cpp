#include "editor/panels/derived_fields.h"

#include "core/error.h"
#include "core/geometry/polygon.h"
#include "core/model/flight_shape.h"
#include "core/model/levels.h"
#include "core/model/schema.h"
#include "core/text.h"
#include "editor/style/numbers.h"
#include "editor/style/units.h"

namespace muster {
namespace {

/// It moves the two ends, about the point at this share of the way between them.
Field<Element> spanField(const char* key, const char* label, const char* help, double fixedShare) {
    return {{.key = key,
             .label = label,
             .unit = QT_TRANSLATE_NOOP("Text", "m"),
             .min = 0.01,
             .max = limits::extent,
             .help = help},
            [](const Element& element) { return rounded(element.ends().length(), 4); },
            [fixedShare](Element& element, const FieldValue& value) {
                const Vec2 fixed = element.ends().at(fixedShare);
                const Vec2 span =
                    unitAt(degreesOf(element.ends().direction())) * std::get<double>(value);
                element.points = {rounded(fixed - span * fixedShare, 6),
                                  rounded(fixed + span * (1 - fixedShare), 6)};
            }};
}

/// Upwards, as the codes do, but not for the last digits of a figure that was rounded.
void setCount(Element& crowd, double people) {
    if (people > limits::people) {
        throw InputError(Text::tr("a crowd holds at most %1 people").arg(limits::people));
    }
    crowd.as<Crowd>()->count = static_cast<int>(std::ceil(people - 0.01));
}

const Field<Element> widthOfLine =
    spanField("width", QT_TRANSLATE_NOOP("Text", "Width"),
              QT_TRANSLATE_NOOP("Text", "From end to end. It changes about its middle."), 0.5);
const Field<Element> lengthOfFlight =
    spanField("length", QT_TRANSLATE_NOOP("Text", "Length"),
              QT_TRANSLATE_NOOP("Text", "In plan, from its foot, which stays where it is."), 0);

const Field<Element> densityOfCrowd{
    {.key = "density",
     .label = QT_TRANSLATE_NOOP("Text", "Density"),
     .unit = QT_TRANSLATE_NOOP("Text", "people/m²"),
     .max = 10,
     .help = QT_TRANSLATE_NOOP(
         "Text",
         "Sets the number of people from the area within the outline, furniture included.")},
    [](const Element& crowd) {
        return rounded(crowd.headcount() / std::max(0.01, polygonArea(crowd.points)), 2);
    },
    [](Element& crowd, const FieldValue& value) {
        setCount(crowd, std::get<double>(value) * polygonArea(crowd.points));
    }};

const Field<Element> areaPerPerson{
    {.key = "area_each",
     .label = QT_TRANSLATE_NOOP("Text", "Area for each"),
     .unit = QT_TRANSLATE_NOOP("Text", "m²"),
     .min = 0.1,
     .max = 10'000,
     .help = QT_TRANSLATE_NOOP(
         "Text", "The occupant load factor of the codes. It sets the number of people too.")},
    [](const Element& crowd) {
        return rounded(polygonArea(crowd.points) / std::max(1, crowd.headcount()), 2);
    },
    [](Element& crowd, const FieldValue& value) {
        setCount(crowd, polygonArea(crowd.points) / std::get<double>(value));
    }};

} // namespace

std::vector<const Field<Element>*> derivedFieldsOf(const Element& element) {
    if (element.is<Crowd>()) {
        return {&densityOfCrowd, &areaPerPerson};
    }
    if (kindOf(element).shape == Shape::Segment) {
        return {element.is<Flight>() ? &lengthOfFlight : &widthOfLine};
    }
    return {};
}

QString measuresOf(const Element& element, const Settings& settings) {
    const Shape shape = kindOf(element).shape;
    if (element.is<Flight>()) {
        return Text::tr("Rises %1 to %2, at %3°")
            .arg(shownLength(elevationOf(element.topLevel(), settings) -
                             elevationOf(element.level, settings)),
                 levelName(element.topLevel(), settings),
                 localNumber(degreesOf({1, gradientOf(element, settings)}), 0));
    }
    if (const auto* sign = element.as<Sign>()) {
        return Text::tr("Can be read from %1 in clear air").arg(shownLength(sign->range(), 1));
    }
    if (shape == Shape::Polyline) {
        return Text::tr("%1 long").arg(shownLength(polylineLength(element.points)));
    }
    return shape == Shape::Polygon
               ? Text::tr("%1 within the outline")
                     .arg(ShownUnit::of("m²").text(polygonArea(element.points), 1))
               : QString();
}

} // namespace muster
