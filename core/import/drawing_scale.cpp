#include "core/import/drawing_scale.h"

#include "core/geometry/polygon.h"
#include "core/import/cad_curves.h"
#include "core/import/length_unit.h"
#include "core/model/limits.h"
#include "core/text.h"

namespace muster {
namespace {

QString figure(double value) {
    return plainNumber(QString::number(value, 'g', 3).toDouble());
}

std::optional<double> medianByLength(std::vector<double> lengths) {
    std::ranges::sort(lengths);
    double rest = std::accumulate(lengths.begin(), lengths.end(), 0.0) / 2;
    for (const double each : lengths) {
        if ((rest -= each) <= 0) {
            return each;
        }
    }
    return std::nullopt;
}

} // namespace

ScaleEvidence ScaleEvidence::of(const Drawing& drawing, const std::vector<Role>& roles) {
    ScaleEvidence evidence;
    Box shown;
    std::vector<double> doors;
    std::vector<double> walls;
    for (const Stroke& stroke : drawing.strokes) {
        const Role role = roles[stroke.layer];
        if (role != Role::Ignore) {
            (isBuilt(role) ? evidence.bounds : shown).include(Box::around(stroke.points));
        }
        if (role == Role::Wall) {
            walls.push_back(polylineLength(stroke.points));
        }
        for (const CircularArc& arc :
             role == Role::Door ? arcsIn(stroke.points) : std::vector<CircularArc>{}) {
            if (arc.degrees > 60 && arc.degrees < 120) {
                doors.push_back(arc.radius);
            }
        }
    }
    evidence.bounds = evidence.bounds.isEmpty() ? shown : evidence.bounds;
    // By length, so that the curves of handles and hinges count for little.
    evidence.doorWidth = doors.size() >= 2 ? medianByLength(std::move(doors)) : std::nullopt;
    evidence.wallLength = medianByLength(std::move(walls));
    return evidence;
}

std::optional<QString> ScaleEvidence::doubtAbout(double unit) const {
    const Vec2 size = bounds.size() * unit;
    if (doorWidth && (*doorWidth * unit < 0.55 || *doorWidth * unit > 1.5)) {
        return Text::tr("its doors would be %1 m wide").arg(figure(*doorWidth * unit));
    }
    // Doors of the right width vouch for a large sheet.
    if (const double longer = std::max(size.x, size.y);
        longer < 3 || longer > (doorWidth ? limits::extent : 800)) {
        return Text::tr("it would measure %1 × %2 m").arg(figure(size.x), figure(size.y));
    }
    if (!doorWidth && wallLength && *wallLength * unit < 0.8) {
        return Text::tr("most of its walls would be under %1 m long")
            .arg(figure(*wallLength * unit));
    }
    return std::nullopt;
}

std::optional<double> ScaleEvidence::likelyUnit(std::optional<double> stated) const {
    if (stated && !doubtAbout(*stated)) {
        return stated;
    }
    const auto fits = [this](const LengthUnit& unit) { return !doubtAbout(unit.metres); };
    if (const auto* unit = std::ranges::find_if(lengthUnits, fits); unit != lengthUnits.end()) {
        return unit->metres;
    }
    constexpr double usualDoor = 0.9;
    return doorWidth ? std::optional(figure(usualDoor / *doorWidth).toDouble()) : std::nullopt;
}

QString describeUnit(double metres) {
    const auto* unit = std::ranges::find(lengthUnits, metres, &LengthUnit::metres);
    return unit != lengthUnits.end()
               ? Text::tr(unit->label)
               : Text::tr("%1 m to the unit")
                     .arg(plainNumber(QString::number(metres, 'g', 6).toDouble()));
}

} // namespace muster
