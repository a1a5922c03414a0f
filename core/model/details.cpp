#include "core/model/details.h"

#include "core/model/kinds/wall.h"
#include "core/model/schema.h"

#include <stdexcept>

namespace muster {

Details::Details() : Details(Wall{}) {}

Details::Details(const Details& other)
    : held_(other.held_ ? other.held_->copy() : nullptr), index_(other.index_) {}

Details& Details::operator=(const Details& other) {
    return *this = Details(other);
}

bool Details::operator==(const Details& other) const {
    return held_ && other.held_ && index_ == other.index_ && held_->equals(*other.held_);
}

std::uint8_t Details::indexFrom(const std::atomic<std::uint8_t>& number) {
    // The kinds get their numbers when they are first asked for.
    if (number == 0 && (allKinds().empty() || number == 0)) {
        throw std::logic_error("This kind has not been added.");
    }
    return number - 1;
}

} // namespace muster
