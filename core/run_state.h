#pragma once

#include <memory>
#include <vector>

/// What a run's state is made of, so that a checkpoint is a plain copy of it.
namespace muster {

/// Points from one part of a run's state to another. A copy points nowhere until its owner links it
/// again, so that no run can reach into the one that it was copied from.
template <class Part>
class Sibling {
public:
    explicit Sibling(Part& part) : part_(&part) {}
    Sibling(const Sibling& /*other*/) {}
    Sibling(Sibling&&) noexcept = default;
    Sibling& operator=(const Sibling&) = delete;
    Sibling& operator=(Sibling&&) noexcept = default;
    ~Sibling() = default;

    void reset(Part& part) { part_ = &part; }
    Part& operator*() const { return *part_; }
    Part* operator->() const { return part_; }

private:
    Part* part_ = nullptr;
};

/// A value on the heap, or none. It is copied with its `clone` if it has one.
template <class Value>
class Boxed : public std::unique_ptr<Value> {
public:
    Boxed() = default;
    template <class Actual>
    Boxed(std::unique_ptr<Actual> value) // NOLINT(google-explicit-constructor): it is one
        : std::unique_ptr<Value>(std::move(value)) {}
    Boxed(const Boxed& other) : std::unique_ptr<Value>(other ? copyOf(*other) : nullptr) {}
    Boxed(Boxed&&) noexcept = default;
    Boxed& operator=(const Boxed&) = delete;
    Boxed& operator=(Boxed&&) noexcept = default;
    ~Boxed() = default;

private:
    static std::unique_ptr<Value> copyOf(const Value& value) {
        if constexpr (requires { value.clone(); }) {
            return value.clone();
        } else {
            return std::make_unique<Value>(value);
        }
    }
};

/// A large value that seldom changes. Copies share it until one of them does change it.
template <class Value>
class CopyOnWrite {
public:
    explicit CopyOnWrite(std::shared_ptr<const Value> value) : value_(std::move(value)) {}
    explicit CopyOnWrite(Value value) { own(std::move(value)); }

    const Value& operator*() const { return *value_; }
    const Value* operator->() const { return value_.get(); }
    /// It may move the value.
    Value& edit() {
        if (owned_ == nullptr || value_.use_count() > 1) {
            own(*value_);
        }
        return *owned_;
    }

private:
    void own(Value value) {
        auto made = std::make_shared<Value>(std::move(value));
        owned_ = made.get();
        value_ = std::move(made);
    }

    std::shared_ptr<const Value> value_;
    Value* owned_ = nullptr;
};

/// Without what their items keep on the heap.
template <class... Item>
std::size_t bytesOf(const std::vector<Item>&... lists) {
    return ((lists.capacity() * sizeof(Item)) + ...);
}

} // namespace muster
