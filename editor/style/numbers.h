#pragma once

#include <QString>

namespace muster {

/// In the user's locale, without digit grouping. Without `decimals`, as short as is exact.
QString localNumber(double value, int decimals = -1);

/// Takes a comma or a full stop as the decimal separator. Throws InputError if the text is no
/// number, or could be a grouped one, as "1,500" is in English.
double parseNumber(const QString& text);

QString inSeconds(double time, int decimals = 1);

/// So that no line breaks between a figure and its unit.
QString withUnitsHeld(QString text);

/// The least 1, 2 or 5 times a power of ten that is not below the value.
double roundUpNicely(double value);

} // namespace muster
