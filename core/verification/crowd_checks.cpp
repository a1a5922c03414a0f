#include "core/verification/crowd_checks.h"

#include "core/analysis/statistics.h"
#include "core/text.h"

namespace muster::guidelines {

Test Test::with(const QString& setting) const {
    return {label + ", " + setting};
}

Test Test::with(double value, const char* unit) const {
    return with(plainNumber(value) + QString::fromUtf8(unit));
}

Test Test::with(CrowdProfile profile) const {
    return with(Settings::profiles.at(static_cast<std::size_t>(profile)).key);
}

Test Test::going(bool isUpwards) const {
    return with(isUpwards ? Text::tr("upwards") : Text::tr("downwards"));
}

QString Test::name(const QString& figure) const {
    return label + ": " + figure;
}

QString Test::time() const {
    return name(Text::tr("time, s"));
}

QString Test::speed() const {
    return name(Text::tr("speed, m/s"));
}

QString Test::flow() const {
    return name(Text::tr("flow, people/s"));
}

QString Test::peopleThrough(const QString& line) const {
    return name(Text::tr("people through \"%1\"").arg(line));
}

Bounds Bounds::around(double value, double percent) {
    return {value * (1 - percent / 100), value * (1 + percent / 100)};
}

Bounds Bounds::above(double previous) const {
    return {std::max(least, std::nextafter(previous, Box::far)), most};
}

Finding Bounds::judge(const QString& name, double measured) const {
    return Finding::within(name, measured, least, most);
}

Finding startsOnTime(const Test& test, const std::vector<measures::Trial>& trials) {
    return Finding::within(test.name(Text::tr("largest error of a start, s")),
                           measures::worstStart(trials), -2 * frameTime, 2 * frameTime);
}

Finding keepsWithinWalls(const Test& test, const Scenario& scenario) {
    return Finding::exactly(test.name(Text::tr("steps over a wall")),
                            measures::meanOverSeeds(scenario, 20, measures::wallCrossings), 0);
}

Findings isDrawnFrom(const Test& test, const std::vector<double>& sample, double mean,
                     double deviation) {
    const double ofMean = 3 * deviation / std::sqrt(static_cast<double>(sample.size()));
    const double ofDeviation = ofMean / std::numbers::sqrt2;
    return {
        Finding::within(test.name(Text::tr("mean")), meanOf(sample), mean - ofMean, mean + ofMean),
        Finding::within(test.name(Text::tr("standard deviation")), deviationOf(sample),
                        deviation - ofDeviation, deviation + ofDeviation)};
}

} // namespace muster::guidelines
