#include "editor/document/across_levels.h"

#include "core/model/kinds/flight.h"
#include "core/model/references.h"
#include "core/text.h"
#include "editor/document/renaming.h"

#include <QMultiHash>
#include <QPoint>

namespace muster::edits {

namespace {

/// Finds an element's counterpart on another level.
class Counterparts {
public:
    explicit Counterparts(const Scenario& scenario) : elements_(scenario.elements) {
        for (std::uint32_t index = 0; index < elements_.size(); ++index) {
            cells_.insert({elements_[index].level, cellOf(elements_[index])}, index);
        }
    }

    /// The nearest that has not been found before.
    std::optional<std::uint32_t> take(const Element& element, int level) {
        std::optional<std::uint32_t> best;
        double least = tolerance;
        for (int neighbour = 0; neighbour < 9; ++neighbour) {
            const QPoint cell = cellOf(element) + QPoint(neighbour % 3 - 1, neighbour / 3 - 1);
            for (const std::uint32_t index : cells_.values({level, cell})) {
                if (const double off = mismatch(element, elements_[index]); off < least) {
                    std::tie(best, least) = std::pair(index, off);
                }
            }
        }
        if (best) {
            cells_.remove({level, cellOf(elements_[*best])}, *best);
        }
        return best;
    }

private:
    /// Floors that are drawn or imported one by one seldom line up more closely.
    static constexpr double tolerance = 0.25;

    static QPoint cellOf(const Element& element) {
        const Vec2 centre = Box::around(element.points).centre();
        return {qFloor(centre.x), qFloor(centre.y)};
    }

    /// A door that has been widened is still the same door.
    static double mismatch(const Element& a, const Element& b) {
        const Box first = Box::around(a.points);
        const Box second = Box::around(b.points);
        if (a.details.index() != b.details.index()) {
            return Box::far;
        }
        if (kindOf(a).shape == Shape::Segment) {
            // Along its wall it may be off by more, as long as the two overlap well.
            const Vec2 way = a.ends().direction();
            const Vec2 apart = second.centre() - first.centre();
            const double slack =
                std::clamp(0.4 * (a.ends().length() + b.ends().length()), tolerance, 1.0);
            return std::max({std::abs(cross(way, apart)),
                             std::abs(dot(way, apart)) * tolerance / slack,
                             std::abs(cross(way, b.ends().direction()))});
        }
        const auto offLine = [](const Element& one, const Element& other) {
            double least = distance(one.points.front(), other.points.front());
            for (const Segment& edge : other.edges()) {
                least = std::min(least, edge.distanceTo(one.points.front()));
            }
            return least;
        };
        return std::max(
            {distance(first.min, second.min), distance(first.max, second.max), offLine(a, b)});
    }

    const std::vector<Element>& elements_;
    QMultiHash<std::pair<int, QPoint>, std::uint32_t> cells_;
};

} // namespace

Selection withCounterparts(const Document& document) {
    Counterparts counterparts(document.scenario());
    Selection found = document.selection();
    for (const Element& element : document.selectedElements()) {
        for (const int level : document.levels()) {
            if (const auto index = counterparts.take(element, level);
                index && level != element.level) {
                found.insert(document.scenario().elements[*index].key);
            }
        }
    }
    return found;
}

Selection ofSelectedKinds(const Document& document) {
    const std::vector<Element>& elements = document.scenario().elements;
    std::bitset<mostKinds> kinds;
    for (const std::uint32_t index : document.selectedIndices()) {
        kinds.set(elements[index].details.index());
    }
    Selection found = document.selection();
    for (const std::uint32_t index : document.census().indicesOfKinds(kinds)) {
        if (!elements[index].hidden && !elements[index].locked) {
            found.insert(elements[index].key);
        }
    }
    return found;
}

CopyCount copyToLevels(Document& document, const std::vector<int>& levels) {
    const Scenario& scenario = document.scenario();
    const int from = document.level();
    const Selection selected = document.selection();
    std::vector<Element> originals = document.selectedElements();
    std::erase_if(originals, [from](const Element& each) { return !each.touchesLevel(from); });
    Counterparts counterparts(scenario);
    FreshNames names(scenario);
    std::map<std::uint32_t, Element> placed;
    CopyCount count;
    for (const int level : levels) {
        std::vector<std::uint32_t> touched;
        QHash<QString, QString> renames;
        for (Element copy : originals) {
            references::forEachLevel(copy, [&](int& number) { number += level - from; });
            const std::optional<std::uint32_t> old = counterparts.take(copy, copy.level);
            if (copy.keepsToLevel0() || (old && scenario.elements[*old].locked) ||
                !std::ranges::binary_search(document.levels(), copy.level) ||
                !std::ranges::binary_search(document.levels(), copy.topLevel())) {
                ++count.leftOut;
                continue;
            }
            const QString name = old ? scenario.elements[*old].id : QString();
            if (!copy.id.isEmpty()) {
                renames.insert(copy.id, name.isEmpty() ? names.next(copy) : name);
            }
            copy.id = copy.id.isEmpty() ? name : renames[copy.id];
            copy.key = old ? scenario.elements[*old].key : 0;
            touched.push_back(
                old.value_or(scenario.elements.size() + static_cast<std::size_t>(count.added)));
            ++(old ? count.updated : count.added);
            placed.insert_or_assign(touched.back(), std::move(copy));
        }
        for (const std::uint32_t index : touched) {
            followRenames(placed.at(index), renames);
        }
    }
    Patch patch;
    for (auto& [index, element] : placed) {
        if (index < scenario.elements.size()) {
            patch.removed.push_back({index, scenario.elements[index]});
        }
        patch.inserted.push_back({index, std::move(element)});
    }
    document.apply(std::move(patch), Text::tr("Copy to Levels"));
    document.setLevel(from);
    document.select(selected);
    return count;
}

} // namespace muster::edits
