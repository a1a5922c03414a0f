#pragma once

#include "core/model/patch.h"
#include "core/model/schema.h"
#include "core/model/stored_size.h"

#include <QSet>

#include <bitset>
#include <map>

namespace muster {

using Selection = QSet<ElementKey>;

/// What is often asked of a scenario, kept up by its patches, since a pass over a large one is
/// slow.
class Census {
public:
    explicit Census(const Scenario& scenario);
    void follow(const Patch& patch);

    /// Why no file could hold the scenario after this patch, if none could.
    [[nodiscard]] std::optional<QString> excessAfter(const Patch& patch) const;
    /// Ascending, and never empty.
    [[nodiscard]] std::vector<int> levels(const Settings& settings) const;
    /// Ascending.
    [[nodiscard]] std::vector<std::uint32_t> indicesOf(const Selection& keys) const;

    template <class Part>
    [[nodiscard]] std::vector<std::uint32_t> indicesOf() const {
        std::bitset<mostKinds> kinds;
        for (const Kind& kind : allKinds()) {
            kinds[kind.blank.details.index()] = kind.blank.is<Part>();
        }
        return indicesOfKinds(kinds);
    }
    /// With a bit for each of `allKinds`.
    [[nodiscard]] std::vector<std::uint32_t>
    indicesOfKinds(const std::bitset<mostKinds>& kinds) const;
    template <class Part>
    [[nodiscard]] bool has() const {
        return std::ranges::any_of(allKinds(), [this](const Kind& kind) {
            return kind.blank.is<Part>() && countOf(kind) > 0;
        });
    }
    [[nodiscard]] bool has(Trait trait) const;
    [[nodiscard]] int countOf(const Kind& kind) const {
        return perKind_.at(kind.blank.details.index());
    }

private:
    struct Entry {
        ElementKey key = 0;
        std::uint8_t kind = 0;

        static Entry of(const Element& element) {
            return {element.key, static_cast<std::uint8_t>(element.details.index())};
        }
    };

    void count(const Element& element, int times);

    std::vector<Entry> entries_;
    std::map<int, int> perLevel_;
    std::array<int, mostKinds> perKind_{};
    StoredSize size_;
};

} // namespace muster
