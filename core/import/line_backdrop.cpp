#include "core/import/line_backdrop.h"

#include "core/geometry/polygon.h"
#include "core/import/line_cleanup.h"
#include "core/model/kinds/backdrop.h"

namespace muster {

std::optional<Element> backdropOf(std::vector<Points> lines) {
    constexpr double widest = 100'000;
    Box box;
    std::size_t points = 0;
    for (Points& line : lines) {
        line = thinned(line, finestDetail);
        box.include(Box::around(line));
        points += line.size();
    }
    if (box.isEmpty() || points > limits::points / 2 || box.longerSide() > widest) {
        return std::nullopt;
    }
    box = box.grown(0.001 * box.longerSide() + 0.05);
    const Vec2 centre = rounded(box.centre(), 3);
    Backdrop backdrop{.width = rounded(box.size().x, 3),
                      .aspect = rounded(box.size().y / box.size().x, 6)};
    const int decimals = 4 + static_cast<int>(std::log10(std::max(1.0, backdrop.width)));
    for (Points& line : lines) {
        for (Vec2& point : line) {
            point = rounded((point - centre) / backdrop.width, decimals);
        }
        backdrop.lines.push_back(std::move(line));
    }
    return Element{.details = backdrop, .points = {centre}, .locked = true};
}

} // namespace muster
