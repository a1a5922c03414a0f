#include "core/recording/tables.h"

namespace muster {

void Tables::append(const Tables& more) {
    for (const auto& [name, added] : more.lists_) {
        if (Boxed<AnyList>& own = lists_[name]) {
            own->append(*added);
        } else {
            own = added->clone();
        }
    }
}

Tables::Sizes Tables::sizes() const {
    Sizes sizes;
    for (const auto& [name, list] : lists_) {
        sizes[name] = list->size();
    }
    return sizes;
}

Tables Tables::first(const Sizes& sizes) const {
    Tables some;
    for (const auto& [name, count] : sizes) {
        some.lists_[name] = lists_.at(name)->first(count);
    }
    return some;
}

} // namespace muster
