#pragma once

#include "core/model/basics/act_info.h"
#include "core/model/deck/job.h"

namespace muster::acts {

struct Order {
    static constexpr ActInfo info{"order", QT_TRANSLATE_NOOP("Text", "Give an Order"), "crew"};

    QString crew{};
    Job job = Job::Walk;
    QString target{};
    Vec2 spot{};

    [[nodiscard]] bool takes(std::string_view key) const {
        return key == "target" ? needsMachine(job)
                               : key != "spot" || job == Job::Walk || job == Job::Throw;
    }
    [[nodiscard]] QString describe() const;
    [[nodiscard]] std::optional<QString> objection(const Scenario& scenario) const;

    /// The job comes before the fields that depend on it.
    static constexpr auto fields() {
        return std::tuple{
            MemberField{&Order::crew,
                        {.key = "crew",
                         .label = QT_TRANSLATE_NOOP("Text", "Done by"),
                         .type = FieldType::ElementId,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "For an order: the id of the crew member who carries it out, "
                                     "after finishing any earlier orders."),
                         .required = true}},
            MemberField{&Order::job,
                        {.key = "job",
                         .label = QT_TRANSLATE_NOOP("Text", "Job"),
                         .type = FieldType::Choice,
                         .help = QT_TRANSLATE_NOOP("Text", "For an order: the job to be done."),
                         .choices = jobChoices,
                         .required = true}},
            MemberField{&Order::spot,
                        {.key = "spot",
                         .label = QT_TRANSLATE_NOOP("Text", "Location"),
                         .type = FieldType::Position,
                         .unit = QT_TRANSLATE_NOOP("Text", "m"),
                         .min = 1,
                         .max = 1,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "For walking or throwing the heaving line: the target point, "
                                     "on deck or on the quay as drawn."),
                         .required = true}},
            MemberField{&Order::target, targetField}};
    }

    bool operator==(const Order&) const = default;
};

} // namespace muster::acts
