#include "editor/document/census.h"

#include "core/model/levels.h"

namespace muster {

Census::Census(const Scenario& scenario) {
    entries_.reserve(scenario.elements.size());
    for (const Element& element : scenario.elements) {
        entries_.push_back(Entry::of(element));
        count(element, 1);
    }
}

void Census::count(const Element& element, int times) {
    size_.count(element, times);
    perKind_.at(element.details.index()) += times;
    if ((perLevel_[element.level] += times) == 0) {
        perLevel_.erase(element.level);
    }
}

void Census::follow(const Patch& patch) {
    patch.rearrange(entries_, &Entry::of);
    for (const Patch::Placed& placed : patch.removed) {
        count(placed.element, -1);
    }
    for (const Patch::Placed& placed : patch.inserted) {
        count(placed.element, 1);
    }
}

std::optional<QString> Census::excessAfter(const Patch& patch) const {
    StoredSize size = size_;
    for (const Patch::Placed& placed : patch.removed) {
        size.count(placed.element, -1);
    }
    for (const Patch::Placed& placed : patch.inserted) {
        size.count(placed.element, 1);
    }
    return size.excess(patch.settings ? patch.settings->after : Settings{});
}

std::vector<int> Census::levels(const Settings& settings) const {
    Scenario sample{settings};
    for (const auto& [level, elements] : perLevel_) {
        sample.elements.push_back({.details = {}, .level = level});
    }
    return levelsOf(sample);
}

std::vector<std::uint32_t> Census::indicesOf(const Selection& keys) const {
    std::vector<std::uint32_t> found;
    for (std::uint32_t index = 0; index < entries_.size() && std::ssize(found) < keys.size();
         ++index) {
        if (keys.contains(entries_[index].key)) {
            found.push_back(index);
        }
    }
    return found;
}

bool Census::has(Trait trait) const {
    return std::ranges::any_of(
        allKinds(), [&](const Kind& kind) { return kind.has(trait) && countOf(kind) > 0; });
}

std::vector<std::uint32_t> Census::indicesOfKinds(const std::bitset<mostKinds>& kinds) const {
    std::vector<std::uint32_t> found;
    for (std::uint32_t index = 0; index < entries_.size(); ++index) {
        if (kinds[entries_[index].kind]) {
            found.push_back(index);
        }
    }
    return found;
}

} // namespace muster
