#include "editor/layers/level_layout.h"

#include "core/model/levels.h"
#include "editor/paint/overlays.h"

namespace muster {

LevelLayout LevelLayout::only(int level) {
    LevelLayout layout;
    layout.offsets_[level] = {};
    return layout;
}

LevelLayout LevelLayout::sideBySide(const Scenario& scenario, double aspect) {
    const std::vector<int> levels = levelsOf(scenario);
    if (levels.size() == 1 || scenario.elements.empty()) {
        return only(levels.front());
    }
    LevelLayout layout;
    layout.plan_ = scenario.bounds();
    const Vec2 pitch =
        layout.plan_.size() + Vec2{1, 1} * std::max(2.0, 0.15 * layout.plan_.longerSide());
    const auto count = static_cast<int>(levels.size());
    const auto extentWith = [&](int columns) {
        const int rows = (count + columns - 1) / columns;
        return std::max(columns * pitch.x / aspect, rows * pitch.y);
    };
    int columns = 1;
    for (int other = 2; other <= count; ++other) {
        columns = extentWith(other) < extentWith(columns) ? other : columns;
    }
    const auto cornerOf = [&](int index) {
        const int row = index / columns;
        return Vec2{index % columns * pitch.x, -row * pitch.y};
    };
    const Vec2 fixed =
        cornerOf(static_cast<int>(std::ranges::find(levels, 0) - levels.begin()) % count);
    for (int index = 0; index < count; ++index) {
        layout.offsets_[levels[static_cast<std::size_t>(index)]] = cornerOf(index) - fixed;
    }
    return layout;
}

std::optional<Vec2> LevelLayout::offsetOf(int level) const {
    const auto found = offsets_.find(level);
    return found != offsets_.end() ? std::optional(found->second) : std::nullopt;
}

int LevelLayout::levelAt(Vec2 point) const {
    return std::ranges::min_element(
               offsets_, {},
               [&](const auto& level) { return distance(plan_.centre() + level.second, point); })
        ->first;
}

Box LevelLayout::boundsOf(const Box& plan) const {
    Box all;
    for (const auto& [level, offset] : offsets_) {
        all.include({plan.min + offset, plan.max + offset});
    }
    return all;
}

std::vector<PersonMark> LevelLayout::placed(std::vector<PersonMark> people) const {
    std::erase_if(people,
                  [this](const PersonMark& person) { return !offsets_.contains(person.level); });
    for (PersonMark& person : offsets_.size() > 1 ? std::span(people) : std::span<PersonMark>()) {
        person.position = person.position + offsets_.at(person.level);
    }
    return people;
}

void LevelLayout::forEachLevel(const Canvas& canvas, const std::function<void(int)>& paint) const {
    const Box visible = canvas.visible().grown(plan_.longerSide());
    for (const auto& [level, offset] : offsets_) {
        if (plan_.isEmpty() || visible.contains(plan_.centre() + offset)) {
            canvas.painter.save();
            canvas.painter.translate(toQt(offset));
            paint(level);
            canvas.painter.restore();
        }
    }
}

void LevelLayout::paintNames(const Canvas& canvas, const Settings& settings,
                             std::optional<int> current) const {
    for (const auto& [level, offset] : plan_.isEmpty() ? std::map<int, Vec2>{} : offsets_) {
        const QString name = canvas.painter.fontMetrics().elidedText(levelName(level, settings),
                                                                     Qt::ElideRight, 200);
        const QPointF corner = canvas.pixelOf(Vec2{plan_.min.x, plan_.max.y} + offset);
        paintTag(canvas,
                 corner +
                     QPointF(canvas.painter.fontMetrics().horizontalAdvance(name) / 2.0 + 5, -14),
                 name, level == current ? canvas.colours.accent : canvas.colours.faintInk,
                 canvas.colours.paper);
    }
}

} // namespace muster
