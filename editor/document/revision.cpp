#include "editor/document/revision.h"

#include <QThreadPool>

namespace muster {
namespace {

/// To free a large one takes as long as a few frames, so that is done on another thread.
std::shared_ptr<const Scenario> shared(Scenario scenario) {
    constexpr std::size_t large = 10'000;
    if (scenario.elements.size() < large) {
        return std::make_shared<const Scenario>(std::move(scenario));
    }
    static QThreadPool sweeper;
    return {new Scenario(std::move(scenario)),
            [](const Scenario* old) { sweeper.start([old] { delete old; }); }};
}

} // namespace

Revision::Revision(Scenario scenario) : base_(shared(std::move(scenario))) {}

Revision::Revision(const Revision& before, Patch patch) {
    constexpr std::size_t mostPatches = 500;
    base_ = before.patches_.size() < mostPatches ? before.ifMade() : before.scenario();
    if (!base_) {
        base_ = before.base_;
        patches_ = before.patches_;
    }
    patches_.push_back(std::make_shared<const Patch>(std::move(patch)));
}

std::shared_ptr<const Scenario> Revision::scenario() const {
    std::call_once(making_, [this] {
        Scenario scenario = patches_.empty() ? Scenario{} : *base_;
        for (const std::shared_ptr<const Patch>& patch : patches_) {
            patch->applyTo(scenario);
        }
        made_ = patches_.empty() ? base_ : shared(std::move(scenario));
        isMade_ = true;
    });
    return made_;
}

std::shared_ptr<const Scenario> Revision::ifMade() const {
    return isMade_ ? made_ : nullptr;
}

} // namespace muster
