#include "editor/style/units.h"

#include "core/import/length_unit.h"
#include "core/model/basics/field.h"
#include "core/text.h"
#include "editor/style/numbers.h"

#include <QApplication>
#include <QPointer>
#include <QRegularExpression>
#include <QWidget>

namespace muster {
namespace {

constexpr double foot = 0.3048;
constexpr double inch = 0.0254;

struct Conversion {
    std::string_view unit;
    const char* label;
    double size;
};

constexpr std::array<Conversion, 6> imperialUnits{
    {{"m", QT_TRANSLATE_NOOP("Text", "ft"), foot},
     {"m²", QT_TRANSLATE_NOOP("Text", "ft²"), foot* foot},
     {"m/s", QT_TRANSLATE_NOOP("Text", "ft/s"), foot},
     {"m/s²", QT_TRANSLATE_NOOP("Text", "ft/s²"), foot},
     {QT_TRANSLATE_NOOP("Text", "km/h"), QT_TRANSLATE_NOOP("Text", "mph"), 0.44704},
     {"kg", QT_TRANSLATE_NOOP("Text", "lb"), 0.45359237}}};

std::atomic<bool> showsImperial = false;
std::vector<std::pair<QPointer<QWidget>, std::function<void()>>> listeners;

std::optional<double> lengthWithUnit(QString text) {
    static const QRegularExpression feetAndInches(
        R"(^(?=.*(?:ft|in))(-?)(?:(\d+)\s*ft[\s-]*)?(\d+(?:[.,]\d+)?(?![\d/]))?[\s-]*(?:(\d+)/([1-9]\d*))?\s*(?:in)?$)");
    static const QRegularExpression suffixed(R"(^(.*[\d.,])\s*(\p{L}+)$)");
    text = text.trimmed().toLower().replace('\'', "ft").replace('"', "in");
    if (const auto match = feetAndInches.match(text);
        match.hasMatch() && match.lastCapturedIndex() > 1) {
        const auto part = [&match](int number, double usual) {
            return match.capturedLength(number) > 0 ? parseNumber(match.captured(number)) : usual;
        };
        return (match.capturedLength(1) > 0 ? -1 : 1) *
               (part(2, 0) * foot + (part(3, 0) + part(4, 0) / part(5, 1)) * inch);
    }
    const auto match = suffixed.match(text);
    const auto* unit = std::ranges::find_if(lengthUnits, [&match](const LengthUnit& each) {
        return match.captured(2) == each.key || match.captured(2) == Text::tr(each.key);
    });
    return unit != lengthUnits.end() ? std::optional(parseNumber(match.captured(1)) * unit->metres)
                                     : std::nullopt;
}

} // namespace

bool isImperial() {
    return showsImperial;
}

void setImperial(bool imperial) {
    if (showsImperial.exchange(imperial) != imperial) {
        for (QWidget* widget : QApplication::allWidgets()) {
            widget->update();
        }
        for (const auto& [widget, refresh] : std::vector(listeners)) {
            if (widget) {
                refresh();
            }
        }
    }
}

void onUnitsChanged(QWidget& widget, std::function<void()> refresh) {
    std::erase_if(listeners, [](const auto& listener) { return listener.first.isNull(); });
    listeners.emplace_back(&widget, std::move(refresh));
}

double ShownUnit::factorOf(const char* unit) {
    const auto* imperial = std::ranges::find(imperialUnits, unit, &Conversion::unit);
    return isImperial() && imperial != imperialUnits.end() ? 1 / imperial->size
           : qstrcmp(unit, "km/h") == 0                    ? kmPerHour
                                                           : 1;
}

ShownUnit ShownUnit::of(const char* unit) {
    const auto* imperial = std::ranges::find(imperialUnits, unit, &Conversion::unit);
    return {Text::tr(isImperial() && imperial != imperialUnits.end() ? imperial->label : unit),
            factorOf(unit)};
}

ShownUnit ShownUnit::of(const FieldInfo& field) {
    return of(field.shownInKmPerHour ? "km/h" : field.unit);
}

QString ShownUnit::figure(double value, int decimals) const {
    return localNumber(factor == 1 || decimals >= 0 ? value * factor : rounded(value * factor, 3),
                       decimals);
}

QString ShownUnit::text(double value, int decimals) const {
    return Text::tr("%1 %2").arg(figure(value, decimals), label);
}

double ShownUnit::parse(const QString& text) const {
    if (const std::optional<double> length =
            label == of("m").label ? lengthWithUnit(text) : std::nullopt) {
        return rounded(*length, 6);
    }
    return factor == 1 ? parseNumber(text) : rounded(parseNumber(text) / factor, 6);
}

QString shownLength(double metres, int decimals) {
    return ShownUnit::of("m").text(metres, decimals);
}

QString shownSize(double width, double height, int decimals) {
    return Text::tr("%1 × %2").arg(ShownUnit::of("m").figure(std::abs(width), decimals),
                                   shownLength(std::abs(height), decimals));
}

QString shownVehicleSpeed(double speed) {
    const ShownUnit unit = ShownUnit::of("km/h");
    return unit.text(speed, speed * unit.factor < 9.95 ? 1 : 0);
}

} // namespace muster
