#include "editor/text/body_text.h"

#include "core/text.h"
#include "editor/style/numbers.h"
#include "editor/style/units.h"

namespace muster {

QString describe(const BodySummary& body) {
    QStringList parts;
    if (body.period) {
        parts << Text::tr("a period of %1").arg(inSeconds(*body.period, 4));
    }
    if (body.closedForm) {
        const std::array laws{Text::tr("2πr/v gives %1"), Text::tr("the exact pendulum gives %1"),
                              Text::tr("2π√(m/k), with any damping, gives %1")};
        parts << laws.at(static_cast<std::size_t>(body.closedForm->law))
                     .arg(inSeconds(body.closedForm->period, 4));
    }
    if (body.landing) {
        parts << Text::tr("%n rebound(s), the first after %1, %2 from the start", nullptr,
                          static_cast<int>(body.rebounds))
                     .arg(inSeconds(body.landing->time, 3),
                          shownLength(distance(body.start.position, body.landing->position)));
    }
    if (!body.period) {
        parts << Text::tr("it ends %1 from the start, moving at %2")
                     .arg(shownLength(distance(body.start.position, body.end.position)),
                          ShownUnit::of("m/s").text(length(body.end.velocity), 2));
    }
    return Text::tr("\"%1\": %2.").arg(body.name, parts.join("; "));
}

QString describeEnergy(const std::vector<BodySummary>& bodies) {
    double start = 0;
    double end = 0;
    for (const BodySummary& body : bodies) {
        start += body.start.energy();
        end += body.end.energy();
    }
    const int decimals = std::max(std::abs(start), std::abs(end)) < 1000 ? 3 : 0;
    return Text::tr("The energy is %1 J at the start and %2 J at the end, with heights counted "
                    "from where each body started.")
        .arg(localNumber(rounded(start, decimals), decimals),
             localNumber(rounded(end, decimals), decimals));
}

} // namespace muster
