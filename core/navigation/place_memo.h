#pragma once

#include <memory>
#include <mutex>
#include <unordered_map>

namespace muster {

/// Keeps what has been worked out for places of a way graph. Threads may share it.
template <class Value>
class PlaceMemo {
public:
    /// Two threads that ask at once may both call `make`, which gives the same for both.
    template <class Make>
    std::shared_ptr<const Value> at(std::uint32_t place, const Make& make) {
        constexpr std::size_t mostKept = 4000;
        std::unique_lock lock(mutex_);
        if (const auto found = values_.find(place); found != values_.end()) {
            return found->second;
        }
        lock.unlock();
        auto value = std::make_shared<const Value>(make());
        lock.lock();
        if (values_.size() >= mostKept) {
            values_.clear();
        }
        return values_[place] = std::move(value);
    }

private:
    std::mutex mutex_;
    std::unordered_map<std::uint32_t, std::shared_ptr<const Value>> values_;
};

} // namespace muster
