#include "core/training/mark_sheet.h"

#include "core/text.h"

namespace muster {
namespace {

/// Whether the trainee worked on the same plan, under the same rules.
bool isCopyOf(const Rules& rules, const Scenario& copy) {
    try {
        const Rules own(copy);
        return own.start().runsLike(rules.start()) &&
               own.exercise().allowed == rules.exercise().allowed &&
               own.exercise().goal == rules.exercise().goal;
    } catch (const InputError&) {
        return false;
    }
}

void markFile(MarkSheet::Entry& entry, const Rules& rules, const Scenario& copy,
              const std::function<Score(const Attempt&)>& scoreOf) {
    if (!copy.elements.empty() && !isCopyOf(rules, copy)) {
        if (copy.settings.title != rules.start().settings.title) {
            throw InputError(
                Text::tr("It belongs to another exercise, \"%1\".").arg(copy.settings.title));
        }
        entry.remark(QT_TRANSLATE_NOOP("Text", "Its copy of the exercise differs from this one."));
    }
    if (copy.settings.attempts.empty()) {
        entry.remark(QT_TRANSLATE_NOOP("Text", "It holds no attempt."));
    }
    for (const Attempt& attempt : copy.settings.attempts) {
        try {
            entry.scores.emplace_back(scoreOf(attempt));
        } catch (const InputError& error) {
            entry.scores.emplace_back();
            const QString number = QString::number(entry.scores.size());
            entry.remarks.push_back(
                {QStringLiteral("Attempt %1 does not count.").arg(number),
                 Text::tr("Attempt %1 does not count: %2").arg(number, error.message())});
        }
    }
}

} // namespace

std::optional<std::size_t> MarkSheet::Entry::best() const {
    std::optional<std::size_t> found;
    const Score* leader = nullptr;
    for (std::size_t index = 0; index < scores.size(); ++index) {
        if (const std::optional<Score>& score = scores[index];
            score && (leader == nullptr || score->beats(*leader))) {
            found = index;
            leader = &*score;
        }
    }
    return found;
}

MarkSheet MarkSheet::of(const Rules& rules, const QStringList& files, const HandedIn::Load& load,
                        int threads, const Task& task) {
    MarkSheet sheet{rules.exercise(), Score::of(rules, {}, threads, {task.stop})};
    KnownScores known;
    known.add({}, sheet.idle);
    const auto scoreOf = [&](const Attempt& attempt) {
        const std::optional<Score>* found = known.find(attempt);
        return *(found != nullptr
                     ? *found
                     : known.add(attempt, Score::of(rules, attempt, threads, {task.stop})));
    };
    for (const QString& file : files) {
        task.report(sheet.entries.size(), static_cast<std::size_t>(files.size()));
        Entry& entry = sheet.entries.emplace_back(Entry{{file}});
        entry.read(load, [&](const Scenario& copy) { markFile(entry, rules, copy, scoreOf); });
    }
    return sheet;
}

} // namespace muster
