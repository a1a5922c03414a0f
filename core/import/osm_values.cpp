#include "core/import/osm_values.h"

#include <QHash>
#include <QRegularExpression>

namespace muster::osm {
namespace {

constexpr double kmPerMile = 1.609344;

/// The legal limits for cars, in km/h, as the car profile of the OSRM router lists them. A country
/// is named only where it differs from the usual figure.
std::optional<double> legalLimit(const QString& country, const QString& kind) {
    static const QHash<QString, double> limits{{"urban", 50},
                                               {"rural", 90},
                                               {"trunk", 110},
                                               {"motorway", 130},
                                               {"living_street", 7},
                                               {"walk", 7},
                                               {"none", 130},
                                               {"bicycle_road", 30},
                                               {"nsl_single", 60 * kmPerMile},
                                               {"nsl_dual", 70 * kmPerMile},
                                               {"nsl_restricted", 30 * kmPerMile},
                                               {"ar:urban", 40},
                                               {"ar:rural", 110},
                                               {"at:rural", 100},
                                               {"at:trunk", 100},
                                               {"be:motorway", 120},
                                               {"be-bru:rural", 70},
                                               {"be-bru:urban", 30},
                                               {"be-vlg:rural", 70},
                                               {"bg:motorway", 140},
                                               {"by:urban", 60},
                                               {"by:motorway", 110},
                                               {"ca-on:rural", 80},
                                               {"ch:rural", 80},
                                               {"ch:trunk", 100},
                                               {"ch:motorway", 120},
                                               {"de:rural", 100},
                                               {"dk:rural", 80},
                                               {"es:trunk", 90},
                                               {"fr:rural", 80},
                                               {"gb:urban", 30 * kmPerMile},
                                               {"gb:rural", 60 * kmPerMile},
                                               {"gb:motorway", 70 * kmPerMile},
                                               {"lv:living_street", 20},
                                               {"nl:rural", 80},
                                               {"nl:trunk", 100},
                                               {"no:rural", 80},
                                               {"no:motorway", 110},
                                               {"ph:urban", 40},
                                               {"ph:rural", 80},
                                               {"ph:motorway", 100},
                                               {"pl:expressway", 120},
                                               {"pl:motorway", 140},
                                               {"ro:trunk", 100},
                                               {"ru:living_street", 20},
                                               {"ru:urban", 60},
                                               {"ru:motorway", 110},
                                               {"za:urban", 60},
                                               {"za:rural", 100}};
    for (const QString& key : {country + ':' + kind, country.left(2) + ':' + kind, kind}) {
        if (const auto found = limits.find(key); found != limits.end()) {
            return *found;
        }
    }
    return std::nullopt;
}

std::optional<double> kmPerHourOf(const QString& value) {
    if (const std::optional<double> figure = figureOf(value)) {
        return *figure * (value.contains("mph") ? kmPerMile : value.contains("knot") ? 1.852 : 1);
    }
    const qsizetype colon = value.indexOf(':');
    const QString country = value.left(std::max<qsizetype>(colon, 0)).replace("uk", "gb");
    QString kind = value.mid(colon + 1);
    if (const std::optional<double> zone = figureOf(kind.remove("zone:").remove("zone"))) {
        return *zone * (country.startsWith("gb") || country.startsWith("us") ? kmPerMile : 1);
    }
    return legalLimit(country, kind);
}

} // namespace

std::optional<double> figureOf(const QString& value) {
    static const QRegularExpression figure(R"(^\d{1,4}([.,]\d+)?)");
    const QString digits = figure.match(value).captured().replace(',', '.');
    return digits.toDouble() > 0 ? std::optional(digits.toDouble()) : std::nullopt;
}

std::optional<double> lengthOf(const QString& value) {
    static const QRegularExpression feet(QStringLiteral("^[\\d.,]+\\s*(?:['′’]|ft|feet)\\s*(.*)"));
    const std::optional<double> figure = figureOf(value);
    if (!figure) {
        return std::nullopt;
    }
    if (const QRegularExpressionMatch match = feet.match(value); match.hasMatch()) {
        return *figure * 0.3048 + figureOf(match.captured(1)).value_or(0) * 0.0254;
    }
    return *figure * (value.endsWith("cm") ? 0.01 : value.endsWith('"') ? 0.0254 : 1);
}

std::optional<double> speedOf(const QString& value) {
    const std::optional<double> speed = kmPerHourOf(value.section(';', 0, 0).trimmed());
    return speed ? std::optional(*speed / 3.6) : std::nullopt;
}

std::optional<double> bearingOf(const QString& value) {
    static const QStringList points =
        QStringLiteral("n nne ne ene e ese se sse s ssw sw wsw w wnw nw nnw").split(' ');
    static const QStringList words{"north", "east", "south", "west"};
    for (const QStringList& names : {points, words}) {
        if (const qsizetype index = names.indexOf(value); index >= 0) {
            return 360.0 * static_cast<double>(index) / static_cast<double>(names.size());
        }
    }
    bool isNumber = false;
    const double degrees = value.toDouble(&isNumber);
    return isNumber && std::abs(degrees) <= 360 ? std::optional(degrees) : std::nullopt;
}

} // namespace muster::osm
