#include "core/model/levels.h"

#include "core/sample_text.h"
#include "core/text.h"

#include <set>

namespace muster {
namespace {

QString ownNameOf(int level, const Settings& settings) {
    const auto known = std::ranges::find(settings.levels, level, &Level::number);
    return known != settings.levels.end() ? shownText(known->name) : QString();
}

} // namespace

std::vector<int> levelsOf(const Scenario& scenario) {
    std::set<int> levels;
    for (const Level& level : scenario.settings.levels) {
        levels.insert(level.number);
    }
    std::optional<int> last;
    for (const Element& element : scenario.elements) {
        if (std::exchange(last, element.level) != element.level) {
            levels.insert(element.level);
        }
    }
    return levels.empty() ? std::vector{0} : std::vector(levels.begin(), levels.end());
}

double elevationOf(int level, const Settings& settings) {
    Level nearest{.elevation = 0};
    for (const Level& known : settings.levels) {
        const bool isOnTheWay =
            known.number >= std::min(0, level) && known.number <= std::max(0, level);
        if (known.elevation && isOnTheWay && std::abs(known.number) >= std::abs(nearest.number)) {
            nearest = known;
        }
    }
    return nearest.elevation.value_or(0) + (level - nearest.number) * Level::usualHeight;
}

QString levelName(int level, const Settings& settings) {
    const QString name = ownNameOf(level, settings);
    return name.isEmpty() ? Text::tr("Level %1").arg(level) : name;
}

QString onLevel(int level, const Settings& settings) {
    const QString name = ownNameOf(level, settings);
    return name.isEmpty() ? Text::tr("on level %1").arg(level)
                          : Text::tr("on \"%1\"", "a level").arg(name);
}

QString onLevelIfSeveral(int level, const Scenario& scenario) {
    return levelsOf(scenario).size() > 1 ? onLevel(level, scenario.settings) : QString();
}

LevelPart LevelPart::of(const Scenario& whole, int level) {
    LevelPart part{{whole.settings, {}}};
    for (std::uint32_t index = 0; index < whole.elements.size(); ++index) {
        if (whole.elements[index].touchesLevel(level)) {
            part.scenario.elements.push_back(whole.elements[index]);
            part.indices.push_back(index);
        }
    }
    return part;
}

} // namespace muster
