#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace muster {

struct FieldInfo;

/// Whether the window shows feet and miles. Files and the command line are always metric.
bool isImperial();
void setImperial(bool imperial);
/// For what keeps figures on show. It holds for as long as the widget lives.
void onUnitsChanged(QWidget& widget, std::function<void()> refresh);

struct ShownUnit {
    QString label;
    /// How many of it there are to the unit that files hold.
    double factor = 1;

    /// For the unit of a field, such as "m/s". "km/h" stands for a vehicle's speed, in m/s.
    static ShownUnit of(const char* unit);
    static ShownUnit of(const FieldInfo& field);
    static double factorOf(const char* unit);

    /// Without `decimals`, as short as is exact, or nearly so where it is converted.
    [[nodiscard]] QString figure(double value, int decimals = -1) const;
    [[nodiscard]] QString text(double value, int decimals = -1) const;
    /// In the unit that files hold. A length may name its own unit, as 90 cm and 5'6" do.
    /// Throws InputError.
    [[nodiscard]] double parse(const QString& text) const;
};

QString shownLength(double metres, int decimals = 2);
QString shownSize(double width, double height, int decimals = 2);
QString shownVehicleSpeed(double speed);

} // namespace muster
