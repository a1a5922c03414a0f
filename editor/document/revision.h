#pragma once

#include "core/model/patch.h"

#include <memory>
#include <mutex>

namespace muster {

/// A scenario as it stood after an edit. It is put together only when a thread asks for it, so an
/// edit of a large plan does not wait for a copy.
class Revision {
public:
    explicit Revision(Scenario scenario);
    Revision(const Revision& before, Patch patch);

    /// Any thread may ask.
    [[nodiscard]] std::shared_ptr<const Scenario> scenario() const;
    /// Null if none has asked yet.
    [[nodiscard]] std::shared_ptr<const Scenario> ifMade() const;

private:
    std::shared_ptr<const Scenario> base_;
    std::vector<std::shared_ptr<const Patch>> patches_;
    mutable std::once_flag making_;
    mutable std::shared_ptr<const Scenario> made_;
    mutable std::atomic<bool> isMade_ = false;
};

} // namespace muster
