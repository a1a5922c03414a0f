#pragma once

#include "core/model/scenario.h"

#include <QHash>
#include <QSet>

namespace muster {

/// What an exercise lets its trainee do. The trainee's window and the marking both go by it.
class Rules {
public:
    /// Nearer than this, two signs would be two chances to notice what is really one.
    static constexpr double signsApart = 2;

    /// Throws InputError if the scenario is no exercise that can be scored.
    explicit Rules(Scenario scenario);

    [[nodiscard]] const Exercise& exercise() const { return *start_.settings.exercise; }
    /// What the trainee starts from. All that they may touch has an id, and the rest is locked.
    [[nodiscard]] const Scenario& start() const { return start_; }

    /// Whether a rule speaks of an element of `start`.
    [[nodiscard]] bool covers(const Allowance& rule, const Element& element) const {
        return rule.covers(element) && (!rule.id.isEmpty() || !onlyByName_.contains(element.id));
    }
    /// Of a copy of `start` that a document has given keys.
    void takeKeysOf(const Scenario& copy) { start_.elements = copy.elements; }

    /// What was done to `start` to give this, by the elements' keys.
    [[nodiscard]] Attempt attemptIn(const Scenario& edited) const;
    /// How much of each allowance it uses. Throws InputError if it breaks a rule.
    [[nodiscard]] std::vector<int> usedBy(const Attempt& attempt) const;
    /// Throws InputError if it breaks a rule.
    [[nodiscard]] Scenario after(const Attempt& attempt) const;

private:
    /// Its index. Throws InputError if the trainee may not touch it.
    [[nodiscard]] std::size_t find(const QString& name) const;

    Scenario start_;
    QHash<QString, std::size_t> touchable_;
    /// Those that the trainer has locked or hidden, but that a rule names.
    QSet<QString> onlyByName_;
    Box plan_;
    std::vector<int> levels_;
};

} // namespace muster
