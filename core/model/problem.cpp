#include "core/model/problem.h"

#include "core/model/basics/field.h"
#include "core/text.h"

namespace muster {

QString Problem::describe() const {
    const QString label = severity == Severity::Warning ? Text::tr("warning") : Text::tr("error");
    return place ? Text::tr("%1 at %2: %3").arg(label, describePlace(*place, onLevel), message)
                 : Text::tr("%1: %2").arg(label, message);
}

bool anyBlocking(const std::vector<Problem>& problems) {
    return std::ranges::count(problems, Problem::Severity::Blocking, &Problem::severity) > 0;
}

QString describePlace(Vec2 place, const QString& onLevel) {
    const QString point =
        QStringLiteral("(%1, %2)")
            .arg(plainNumber(rounded(place.x, 2)), plainNumber(rounded(place.y, 2)));
    return onLevel.isEmpty() ? point : point + ' ' + onLevel;
}

} // namespace muster
