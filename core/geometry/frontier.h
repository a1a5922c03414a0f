#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <vector>

namespace muster {

/// The open entries of a best-first search, such as Dijkstra's or A*. They compare with `>`.
template <class Entry>
class Frontier {
public:
    void push(const Entry& entry) {
        heap_.push_back(entry);
        std::push_heap(heap_.begin(), heap_.end(), std::greater{});
    }
    void clear() { heap_.clear(); }

    /// Takes out the least entry and shows it to `visit`, which may push more, until that says
    /// that it is the one sought. Nothing if none is.
    template <class Visit>
    std::optional<Entry> search(const Visit& visit) {
        while (!heap_.empty()) {
            std::pop_heap(heap_.begin(), heap_.end(), std::greater{});
            const Entry least = heap_.back();
            heap_.pop_back();
            if (visit(least)) {
                return least;
            }
        }
        return std::nullopt;
    }

private:
    std::vector<Entry> heap_;
};

} // namespace muster
