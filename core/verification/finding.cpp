#include "core/verification/finding.h"

#include "core/model/basics/field.h"
#include "core/text.h"

namespace muster {
namespace {

QString shown(double value) {
    return plainNumber(rounded(value, 3));
}

} // namespace

Finding Finding::within(const QString& name, double measured, double least, double most) {
    return {name, Text::tr("%1 to %2").arg(shown(least), shown(most)), measured,
            measured >= least && measured <= most};
}

Finding Finding::near(const QString& name, double measured, double expected, double percent) {
    return {name, Text::tr("%1 ± %2 %").arg(shown(expected), shown(percent)), measured,
            std::abs(measured - expected) <= std::abs(expected) * percent / 100};
}

Finding Finding::atMost(const QString& name, double measured, double most) {
    return {name, Text::tr("at most %1").arg(shown(most)), measured, measured <= most};
}

Finding Finding::above(const QString& name, double measured, double bound) {
    return {name, Text::tr("above %1").arg(shown(bound)), measured, measured > bound};
}

Finding Finding::below(const QString& name, double measured, double bound) {
    return {name, Text::tr("below %1").arg(shown(bound)), measured, measured < bound};
}

Finding Finding::exactly(const QString& name, double measured, double expected) {
    return {name, shown(expected), measured, measured == expected};
}

} // namespace muster
