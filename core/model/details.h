#pragma once

#include "core/model/basics/kind_info.h"

#include <array>
#include <atomic>
#include <memory>

namespace muster {

constexpr std::size_t mostKinds = 128;

/// Its place in `allKinds`, plus 1; or 0 until it is listed there.
template <class Actual>
std::atomic<std::uint8_t> kindNumber = 0;

/// What sets an element apart: the struct of any one of `allKinds`, held by value.
class Details {
public:
    /// A wall's.
    Details();
    template <class Actual>
        requires std::is_same_v<decltype(Actual::info), const KindInfo>
    Details(Actual actual) // NOLINT(google-explicit-constructor): as a variant's is
        : held_(std::make_unique<Holder<Actual>>(std::move(actual))),
          index_(indexFrom(kindNumber<Actual>)) {}
    Details(const Details& other);
    Details(Details&& other) noexcept = default;
    Details& operator=(const Details& other);
    Details& operator=(Details&& other) noexcept = default;
    ~Details() = default;

    /// Of its kind, in `allKinds`.
    [[nodiscard]] std::size_t index() const { return index_; }

    /// Whether it is a `Part`, or derives from it.
    template <class Part>
    [[nodiscard]] bool is() const {
        if (!held_) {
            return false;
        }
        // Passes over large plans ask this, so each kind's answer is kept.
        enum Answer : std::uint8_t { Unknown, No, Yes };
        static std::array<std::atomic<Answer>, mostKinds> answers;
        std::atomic<Answer>& answer = answers[index_];
        if (answer.load(std::memory_order_relaxed) == Unknown) {
            answer = dynamic_cast<const Part*>(held_.get()) != nullptr ? Yes : No;
        }
        return answer.load(std::memory_order_relaxed) == Yes;
    }
    template <class Part>
    [[nodiscard]] const Part* as() const {
        return is<Part>() ? dynamic_cast<const Part*>(held_.get()) : nullptr;
    }
    template <class Part>
    [[nodiscard]] Part* as() {
        return is<Part>() ? dynamic_cast<Part*>(held_.get()) : nullptr;
    }

    bool operator==(const Details& other) const;

private:
    struct Held {
        virtual ~Held() = default;
        [[nodiscard]] virtual std::unique_ptr<Held> copy() const = 0;
        /// It is of the same kind.
        [[nodiscard]] virtual bool equals(const Held& other) const = 0;
    };

    template <class Actual>
    struct Holder final : Held, Actual {
        explicit Holder(Actual actual) : Actual(std::move(actual)) {}

        [[nodiscard]] std::unique_ptr<Held> copy() const override {
            return std::make_unique<Holder>(*this);
        }
        [[nodiscard]] bool equals(const Held& other) const override {
            return static_cast<const Actual&>(*this) ==
                   static_cast<const Actual&>(static_cast<const Holder&>(other));
        }
    };

    static std::uint8_t indexFrom(const std::atomic<std::uint8_t>& number);

    std::unique_ptr<Held> held_;
    std::uint8_t index_;
};

} // namespace muster
