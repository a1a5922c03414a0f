#include "core/model/ties.h"

#include "core/geometry/polygon.h"
#include "core/model/kinds/loose_body.h"

namespace muster {

Vec2 centreOf(const Element& body) {
    return body.is<LooseBlock>() ? rounded(polygonCentroid(body.points), 6) : body.points.front();
}

TieEnds::TieEnds(const Scenario& scenario) : elements_(scenario.indicesOf<LooseBody>()) {
    centres_.reserve(elements_.size());
    for (std::uint32_t body = 0; body < elements_.size(); ++body) {
        centres_.emplace_back(centreOf(scenario.elements[elements_[body]]), body);
    }
    std::ranges::sort(centres_);
}

std::optional<std::uint32_t> TieEnds::bodyAt(Vec2 end) const {
    constexpr double tolerance = 1e-4;
    for (auto each = std::ranges::lower_bound(centres_, end.x - tolerance, {},
                                              [](const auto& centre) { return centre.first.x; });
         each != centres_.end() && each->first.x <= end.x + tolerance; ++each) {
        if (distance(each->first, end) <= tolerance) {
            return each->second;
        }
    }
    return std::nullopt;
}

Element hookedOn(const std::vector<Element>& bodies, Element tie) {
    for (const std::size_t end : {1U, 0U}) {
        Vec2& point = tie.points[end];
        const auto under = std::ranges::find_if(bodies, [&](const Element& body) {
            return distance(centreOf(body), point) <= body.halfWidth() ||
                   (body.is<LooseBlock>() && polygonContains(body.points, point));
        });
        point = under != bodies.end() && centreOf(*under) != tie.points[1 - end] ? centreOf(*under)
                                                                                 : point;
    }
    return tie;
}

} // namespace muster
