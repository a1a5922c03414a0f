#pragma once

#include "core/model/scenario.h"

#include <algorithm>

namespace muster {

/// The only way a scenario changes. It holds what it takes away, so it can be turned round.
struct Patch {
    struct Placed {
        std::size_t index = 0;
        Element element;
    };
    struct SettingsChange {
        Settings before;
        Settings after;
    };

    /// Ascending, by position before the patch.
    std::vector<Placed> removed;
    /// Ascending, by position after the patch.
    std::vector<Placed> inserted;
    std::optional<SettingsChange> settings;

    static Patch adding(const Scenario& scenario, std::vector<Element> elements);
    static Patch removing(const Scenario& scenario,
                          const std::function<bool(const Element&)>& doomed);
    /// Holds only the elements that `edit` really changes.
    static Patch editing(const Scenario& scenario, const std::function<void(Element&)>& edit);

    static Patch changingSettings(const Scenario& scenario, const Settings& settings);

    void changeSettings(const Scenario& scenario, const Settings& after);

    [[nodiscard]] bool isEmpty() const { return removed.empty() && inserted.empty() && !settings; }
    [[nodiscard]] Patch inverse() const;
    void applyTo(Scenario& scenario) const;

    /// Does to a list that runs beside the elements what it does to them.
    template <class Item, class Make>
    void rearrange(std::vector<Item>& items, Make make) const {
        if (!std::ranges::equal(removed, inserted, {}, &Placed::index, &Placed::index)) {
            closeGaps(items);
            openGaps(items);
        }
        for (const auto& [index, element] : inserted) {
            items[index] = make(element);
        }
    }

private:
    template <class Item>
    void closeGaps(std::vector<Item>& items) const {
        std::size_t kept = removed.empty() ? items.size() : removed.front().index;
        auto next = removed.begin();
        for (std::size_t i = kept; i < items.size(); ++i) {
            if (next != removed.end() && next->index == i) {
                ++next;
            } else {
                items[kept++] = std::move(items[i]);
            }
        }
        items.resize(kept);
    }

    template <class Item>
    void openGaps(std::vector<Item>& items) const {
        std::size_t from = items.size();
        items.resize(from + inserted.size());
        std::size_t to = items.size();
        for (std::size_t left = inserted.size(); left > 0; --left) {
            while (--to > inserted[left - 1].index) {
                items[to] = std::move(items[--from]);
            }
        }
    }
};

} // namespace muster
