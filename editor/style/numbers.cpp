#include "editor/style/numbers.h"

#include "core/error.h"
#include "core/geometry/vec2.h"
#include "core/text.h"

#include <QLocale>
#include <QRegularExpression>

namespace muster {

QString localNumber(double value, int decimals) {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return decimals < 0 ? locale.toString(value + 0.0, 'f', QLocale::FloatingPointShortest)
                        : locale.toString(rounded(value, decimals), 'f', decimals);
}

double parseNumber(const QString& text) {
    const QLocale locale;
    QString typed = text.trimmed().replace(locale.negativeSign(), "-");
    static const QRegularExpression grouped(R"(^-?[1-9]\d{0,2}([.,])\d{3}$)");
    if (const auto match = grouped.match(typed);
        match.hasMatch() && match.captured(1) != locale.decimalPoint()) {
        throw InputError(
            Text::tr("\"%1\" could mean %2 or %3. Type one of those.")
                .arg(typed, QString(typed).remove(match.captured(1)),
                     QString(typed).replace(match.captured(1), locale.decimalPoint())));
    }
    bool valid = false;
    const double value = typed.replace(',', '.').toDouble(&valid);
    if (!valid || !std::isfinite(value)) {
        throw InputError(Text::tr("\"%1\" is not a number").arg(text));
    }
    return value;
}

QString inSeconds(double time, int decimals) {
    return Text::tr("%1 s").arg(localNumber(time, decimals));
}

QString withUnitsHeld(QString text) {
    static const QRegularExpression unit(R"((\d) (km/h|mph|cm|ms|ft|m|s)\b)");
    return text.replace(unit, "\\1\u00A0\\2").replace("km/h", "km\u2060/\u2060h");
}

double roundUpNicely(double value) {
    const double power = std::pow(10.0, std::floor(std::log10(value)));
    const double leading = value / power;
    for (const double step : {1.0, 2.0, 5.0}) {
        if (leading <= step + 1e-9) {
            return step * power;
        }
    }
    return 10 * power;
}

} // namespace muster
