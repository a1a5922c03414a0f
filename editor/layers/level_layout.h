#pragma once

#include "core/model/scenario.h"
#include "editor/paint/canvas.h"
#include "editor/paint/colouring.h"

#include <map>

namespace muster {

/// Which levels are in the picture, and how far each is moved from where it is drawn.
class LevelLayout {
public:
    static LevelLayout only(int level);
    /// In rows that suit a picture of this width over height. Level 0 stays where it is.
    static LevelLayout sideBySide(const Scenario& scenario, double aspect);

    [[nodiscard]] const std::map<int, Vec2>& offsets() const { return offsets_; }
    [[nodiscard]] std::optional<Vec2> offsetOf(int level) const;
    /// The one whose patch of the picture is nearest.
    [[nodiscard]] int levelAt(Vec2 point) const;
    /// Of a plan with these bounds, once on each level.
    [[nodiscard]] Box boundsOf(const Box& plan) const;

    /// Those who are on its levels, moved to them.
    [[nodiscard]] std::vector<PersonMark> placed(std::vector<PersonMark> people) const;

    /// Calls `paint` for each level that is in sight, with the painter moved to it.
    void forEachLevel(const Canvas& canvas, const std::function<void(int level)>& paint) const;
    /// Above each level, if there are several.
    void paintNames(const Canvas& canvas, const Settings& settings,
                    std::optional<int> current) const;

    bool operator==(const LevelLayout& other) const { return offsets_ == other.offsets_; }

private:
    std::map<int, Vec2> offsets_;
    /// What all levels cover together, where they are drawn. Empty if there is only one.
    Box plan_;
};

} // namespace muster
