#include "editor/canvas/typed_point.h"

#include "core/error.h"
#include "core/model/basics/limits.h"
#include "core/text.h"
#include "editor/style/numbers.h"
#include "editor/style/units.h"

namespace muster {
namespace {

/// A semicolon leaves the comma free to be a decimal one.
Vec2 pairIn(const QString& text) {
    const QStringList parts = text.split(text.contains(';') ? ';' : ',');
    if (parts.size() != 2) {
        throw InputError(
            parts.size() < 2
                ? Text::tr("Type two numbers, as in 4,2.5")
                : Text::tr(
                      "With decimal commas, separate the two numbers with a semicolon: 4;2,5"));
    }
    const ShownUnit unit = ShownUnit::of("m");
    return {unit.parse(parts[0]), unit.parse(parts[1])};
}

Vec2 offsetIn(const QString& text, const Segment& aim) {
    const ShownUnit unit = ShownUnit::of("m");
    const QString figures = text.mid(text.startsWith('@') ? 1 : 0);
    if (figures.contains('<')) {
        return unitAt(parseNumber(figures.section('<', 1).remove(u'°'))) *
               unit.parse(figures.section('<', 0, 0));
    }
    if (text.startsWith('@')) {
        return pairIn(figures);
    }
    const double length = unit.parse(figures);
    if (aim.length() == 0) {
        throw InputError(Text::tr("Aim with the pointer first, or add an angle: 5<90"));
    }
    return aim.direction() * length;
}

} // namespace

TypedPoint TypedPoint::of(const QString& text, const Segment& aim) {
    const QString typed = text.trimmed();
    const std::optional<Vec2> offset =
        typed.startsWith('#') ? std::nullopt : std::optional(rounded(offsetIn(typed, aim), 6));
    const Vec2 point = offset ? rounded(aim.a + *offset, 6) : pairIn(typed.mid(1));
    if (!(length(point) <= limits::coordinate)) {
        throw InputError(Text::tr("That is too far from the origin."));
    }
    return {point, offset};
}

} // namespace muster
