#include "core/model/rules.h"

#include "core/error.h"
#include "core/geometry/polygon.h"
#include "core/model/kinds/sign.h"
#include "core/model/levels.h"
#include "core/model/names.h"
#include "core/model/schema.h"
#include "core/model/training_checks.h"
#include "core/text.h"

namespace muster {
namespace {

using May = Allowance::May;

/// Of lengths that have been rounded on their way.
constexpr double ruleSlack = 0.002;

/// With what follows from where and how the other was put down.
Details placedLike(Element element, const Element& other) {
    for (const char* key : {"heading", "mount"}) {
        if (const Field<Element>* field = kindOf(element).find(key)) {
            field->set(element, field->get(other));
        }
    }
    return std::move(element.details);
}

double extentOf(const Element& element) {
    return kindOf(element).shape == Shape::Polygon ? Box::around(element.points).longerSide()
                                                   : polylineLength(element.points);
}

bool areCongruent(const Element& a, const Element& b) {
    const auto fromFirstTwo = [](const Points& points, std::size_t index) {
        return Vec2{distance(points[index], points.front()),
                    distance(points[index], points[points.size() > 1 ? 1 : 0])};
    };
    bool areAlike = a.points.size() == b.points.size();
    for (std::size_t i = 0; areAlike && i < a.points.size(); ++i) {
        areAlike = distance(fromFirstTwo(a.points, i), fromFirstTwo(b.points, i)) < ruleSlack;
    }
    return areAlike;
}

/// Counts what an attempt takes of each allowance. Each step throws InputError if none is left.
class Ledger {
public:
    explicit Ledger(const Rules& rules)
        : rules_(rules), allowed_(rules.exercise().allowed), used_(allowed_.size()) {}

    [[nodiscard]] const std::vector<int>& used() const { return used_; }

    void add(const Element& element) {
        const QString kind = Text::tr(kindOf(element).label);
        const auto fits = [&element](const Allowance& each) {
            return each.may == May::Add &&
                   each.model().details.index() == element.details.index() &&
                   placedLike(each.model(), element) == element.details;
        };
        const Allowance& rule =
            take(fits, extentOf(element), Text::tr("This may not be added: %1.").arg(kind),
                 Text::tr("No more of these may be added: %1.").arg(kind));
        if (!admits(rule, extentOf(element))) {
            throw InputError(Text::tr("%2: the rules allow a length of at most %1 m.")
                                 .arg(plainNumber(rule.most.value_or(0)), kind));
        }
    }

    void remove(const Element& element) {
        take(thoseThat(May::Remove, element), 0,
             Text::tr("\"%1\" may not be removed.").arg(element.id),
             Text::tr("No more may be removed. Restore another element before removing \"%1\".")
                 .arg(element.id));
    }

    void change(const Element& before, const Element& after) {
        const QString refusal = Text::tr("\"%1\" may not be changed in that way.").arg(before.id);
        if (after.details.index() != before.details.index() || after.level != before.level) {
            throw InputError(refusal);
        }
        Element expected = before;
        for (const Allowance& rule : allowed_) {
            if (thoseThat(May::Change, before)(rule) &&
                differ(*rule.changedField(), expected, after)) {
                setField(*rule.changedField(), before, after);
                rule.changedField()->set(expected, rule.changedField()->get(after));
            }
        }
        if (placedLike(expected, after) != after.details || !areCongruent(expected, after)) {
            throw InputError(refusal);
        }
        double farthest = 0;
        for (std::size_t i = 0; i < after.points.size(); ++i) {
            farthest = std::max(farthest, distance(after.points[i], expected.points[i]));
        }
        if (farthest > ruleSlack || expected.details != after.details) {
            move(before, farthest);
        }
    }

private:
    using Fits = std::function<bool(const Allowance&)>;

    [[nodiscard]] Fits thoseThat(May may, const Element& element) const {
        return [this, may, &element](const Allowance& each) {
            return each.may == may && rules_.covers(each, element);
        };
    }

    /// A figure that is left unset keeps to no limit.
    static bool admits(const Allowance& rule, std::optional<double> figure) {
        // Neither a limit nor a figure that was typed in other units is exact.
        const double slack = rule.may == May::Change ? 1e-5 : ruleSlack;
        return figure ? *figure >= rule.least.value_or(-Box::far) - slack &&
                            *figure <= rule.most.value_or(Box::far) + slack
                      : !rule.least && !rule.most;
    }

    static bool differ(const Field<Element>& field, const Element& a, const Element& b) {
        const bool isDerived = kindOf(a).find(field.key) != &field;
        return isDerived ? std::abs(std::get<double>(field.get(a)) -
                                    std::get<double>(field.get(b))) > ruleSlack / 2
                         : field.get(a) != field.get(b);
    }

    void setField(const Field<Element>& field, const Element& before, const Element& after) {
        const FieldValue value = field.get(after);
        const auto figure = std::holds_alternative<double>(value)
                                ? std::optional(std::get<double>(value))
                                : std::nullopt;
        const Allowance& rule = take(
            [&](const Allowance& each) {
                return each.changedField() == &field && rules_.covers(each, before);
            },
            figure, {},
            Text::tr("No more may be changed. Reset another element before changing \"%1\".")
                .arg(before.id));
        if (field.type != FieldType::Flag && !admits(rule, figure)) {
            const double factor = field.shownInKmPerHour ? kmPerHour : 1;
            throw InputError(
                Text::tr("%1 of \"%2\" must be from %3 to %4 %5.")
                    .arg(Text::tr(field.label), before.id,
                         plainNumber(rounded(rule.least.value_or(field.min) * factor, 3)),
                         plainNumber(rounded(rule.most.value_or(field.max) * factor, 3)),
                         field.shownInKmPerHour ? Text::tr("km/h") : Text::tr(field.unit)));
        }
    }

    void move(const Element& element, double way) {
        const Allowance& rule =
            take(thoseThat(May::Move, element), way,
                 Text::tr("\"%1\" may not be moved or turned.").arg(element.id),
                 Text::tr("No more may be moved. Put another element back before moving \"%1\".")
                     .arg(element.id));
        if (!admits(rule, way)) {
            throw InputError(Text::tr("\"%1\" may be moved by at most %2 m.")
                                 .arg(element.id, plainNumber(rule.most.value_or(0))));
        }
    }

    /// The one that is of least use to anything else: it admits the figure, names the element, and
    /// has the tightest limit.
    const Allowance& take(const Fits& fits, std::optional<double> figure, const QString& ifNone,
                          const QString& ifUsedUp) {
        std::vector<std::size_t> open;
        for (std::size_t i = 0; i < allowed_.size(); ++i) {
            if (used_[i] < allowed_[i].count && fits(allowed_[i])) {
                open.push_back(i);
            }
        }
        if (open.empty()) {
            throw InputError(std::ranges::any_of(allowed_, fits) ? ifUsedUp : ifNone);
        }
        const std::size_t best = std::ranges::min(open, {}, [&](std::size_t i) {
            return std::tuple(!admits(allowed_[i], figure), allowed_[i].takes("count"),
                              allowed_[i].most.value_or(Box::far));
        });
        ++used_[best];
        return allowed_[best];
    }

    const Rules& rules_;
    const std::vector<Allowance>& allowed_;
    std::vector<int> used_;
};

/// Unless the trainer put them so.
void requireSignsApart(const std::vector<const Element*>& placed,
                       const std::vector<const Element*>& kept) {
    for (const Element* sign : placed) {
        const auto isTooNear = [sign](const Element* other) {
            return other != sign && other->level == sign->level &&
                   distance(other->points.front(), sign->points.front()) < Rules::signsApart;
        };
        if (std::ranges::any_of(placed, isTooNear) || std::ranges::any_of(kept, isTooNear)) {
            throw InputError(Text::tr("Signs must be at least %1 m apart.").arg(Rules::signsApart));
        }
    }
}

} // namespace

Rules::Rules(Scenario scenario)
    : start_(std::move(scenario)), plan_(start_.bounds().grown(2)), levels_(levelsOf(start_)) {
    if (const std::optional<QString> objection = objectionToExercise(start_)) {
        throw InputError(start_.settings.exercise
                             ? Text::tr("The exercise cannot be scored. %1").arg(*objection)
                             : *objection);
    }
    Settings settings = start_.settings.essence();
    settings.title = start_.settings.title;
    settings.exercise = start_.settings.exercise;
    start_.settings = std::move(settings);
    const QStringList names = elementNames(start_);
    for (std::size_t index = 0; index < start_.elements.size(); ++index) {
        Element& element = start_.elements[index];
        if (element.locked || element.hidden) {
            onlyByName_.insert(element.id);
        }
        element.locked = std::ranges::none_of(
            exercise().allowed, [&](const Allowance& rule) { return rule.covers(element); });
        if (!element.locked) {
            element.hidden = false;
            element.id = names[static_cast<qsizetype>(index)];
            touchable_.insert(element.id, index);
        }
    }
}

std::size_t Rules::find(const QString& name) const {
    if (!touchable_.contains(name)) {
        throw InputError(
            Text::tr("\"%1\" may not be touched, or is not part of this exercise.").arg(name));
    }
    return touchable_[name];
}

Attempt Rules::attemptIn(const Scenario& edited) const {
    Attempt attempt;
    auto next = edited.elements.begin();
    for (const Element& before : start_.elements) {
        if (next == edited.elements.end() || next->key != before.key) {
            attempt.removed << before.id;
        } else if (const Element& now = *next++; !now.actsLike(before)) {
            attempt.changed.push_back({now.details, now.points, before.id, now.level});
        }
    }
    for (; next != edited.elements.end(); ++next) {
        attempt.added.push_back({next->details, next->points, {}, next->level});
    }
    return attempt;
}

std::vector<int> Rules::usedBy(const Attempt& attempt) const {
    Ledger ledger(*this);
    QSet<QString> gone;
    auto take = [&, seen = QSet<QString>()](const QString& name) mutable -> const Element& {
        if (seen.contains(name)) {
            throw InputError(Text::tr("\"%1\" is listed twice.").arg(name));
        }
        seen.insert(name);
        return start_.elements[find(name)];
    };

    std::vector<const Element*> placedSigns;
    const auto place = [&](const Element& element) {
        if (!std::ranges::all_of(element.points, std::bind_front(&Box::contains, plan_)) ||
            std::ranges::count(levels_, element.level) == 0) {
            throw InputError(Text::tr("That is off the plan."));
        }
        if (element.is<Sign>()) {
            placedSigns.push_back(&element);
        }
    };
    for (const QString& name : attempt.removed) {
        ledger.remove(take(name));
        gone.insert(name);
    }
    for (const Element& element : attempt.changed) {
        const Element& before = take(element.id);
        ledger.change(before, element);
        if (element.points != before.points) {
            gone.insert(element.id);
            place(element);
        }
    }
    for (const Element& element : attempt.added) {
        ledger.add(element);
        place(element);
    }
    std::vector<const Element*> keptSigns;
    for (const std::uint32_t index : start_.indicesOf<Sign>()) {
        if (!gone.contains(start_.elements[index].id)) {
            keptSigns.push_back(&start_.elements[index]);
        }
    }
    requireSignsApart(placedSigns, keptSigns);
    return ledger.used();
}

Scenario Rules::after(const Attempt& attempt) const {
    std::ignore = usedBy(attempt);
    Scenario scenario = start_;
    for (const Element& element : attempt.changed) {
        Element& target = scenario.elements[find(element.id)];
        target.details = element.details;
        target.points = element.points;
    }
    std::erase_if(scenario.elements, [&attempt](const Element& element) {
        return attempt.removed.contains(element.id);
    });
    for (const Element& element : attempt.added) {
        scenario.elements.push_back({element.details, element.points, {}, element.level});
    }
    return scenario;
}

} // namespace muster
