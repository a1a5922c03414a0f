#pragma once

#include "core/model/deck/crew_member.h"
#include "core/model/deck/deck_limits.h"
#include "core/model/deck/job.h"

namespace muster {

/// One step of a procedure.
struct DrillStep {
    enum class When : std::uint8_t {
        Now,
        ChainOut,
        ChainIn,
        OnBottom,
        BroughtUp,
        Aweigh,
        Housed,
        EyeOn,
        Tension,
        Alongside
    };
    static constexpr std::array<Choice, 10> moments{
        {{"now", QT_TRANSLATE_NOOP("Text", "At once")},
         {"chain_out", QT_TRANSLATE_NOOP("Text", "Chain veered to amount")},
         {"chain_in", QT_TRANSLATE_NOOP("Text", "Chain heaved to amount")},
         {"on_bottom", QT_TRANSLATE_NOOP("Text", "The anchor is on the bottom")},
         {"brought_up", QT_TRANSLATE_NOOP("Text", "The ship is brought up")},
         {"aweigh", QT_TRANSLATE_NOOP("Text", "The anchor is aweigh")},
         {"housed", QT_TRANSLATE_NOOP("Text", "The anchor is housed")},
         {"eye_on", QT_TRANSLATE_NOOP("Text", "The eye is on the bollard")},
         {"tension", QT_TRANSLATE_NOOP("Text", "Tension reaches amount")},
         {"alongside", QT_TRANSLATE_NOOP("Text", "The ship is alongside")}}};

    Job job = Job::PowerOn;
    QString target{};
    Rank role = Rank::Bosun;
    When when = When::Now;
    double amount = 0;
    QString why{};

    [[nodiscard]] bool takes(std::string_view key) const {
        return key != "amount" || when == When::ChainOut || when == When::ChainIn ||
               when == When::Tension;
    }
    [[nodiscard]] bool needsTarget() const {
        return needsMachine(job) || (when != When::Now && when != When::Alongside);
    }

    static constexpr auto fields() {
        return std::tuple{
            MemberField{&DrillStep::job,
                        {.key = "job",
                         .label = QT_TRANSLATE_NOOP("Text", "Job"),
                         .type = FieldType::Choice,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "The job to be done in this step. Walking cannot be a step."),
                         .choices = jobChoices,
                         .required = true}},
            MemberField{
                &DrillStep::target,
                {.key = "target",
                 .label = QT_TRANSLATE_NOOP("Text", "Machine"),
                 .type = FieldType::ElementId,
                 .help = QT_TRANSLATE_NOOP(
                     "Text",
                     "The id of the windlass or winch that this step operates or waits for."),
                 .ifEmpty = QT_TRANSLATE_NOOP("Text", "No machine"),
                 .terse = true}},
            MemberField{
                &DrillStep::role,
                {.key = "role",
                 .label = QT_TRANSLATE_NOOP("Text", "Done by"),
                 .type = FieldType::Choice,
                 .help = QT_TRANSLATE_NOOP(
                     "Text", "The role that the demonstration and the hints choose for this step."),
                 .choices = CrewMember::ranks}},
            MemberField{
                &DrillStep::when,
                {.key = "when",
                 .label = QT_TRANSLATE_NOOP("Text", "Condition"),
                 .type = FieldType::Choice,
                 .help = QT_TRANSLATE_NOOP(
                     "Text", "The step does not count if it is done before this condition is met."),
                 .choices = moments,
                 .terse = true}},
            MemberField{
                &DrillStep::amount,
                {.key = "amount",
                 .label = QT_TRANSLATE_NOOP("Text", "Amount"),
                 .max = 20000,
                 .help = QT_TRANSLATE_NOOP("Text", "The amount for the condition: chain length in "
                                                   "shackles, or line tension in kN."),
                 .required = true}},
            MemberField{&DrillStep::why,
                        {.key = "why",
                         .label = QT_TRANSLATE_NOOP("Text", "Explanation"),
                         .type = FieldType::Text,
                         .help = QT_TRANSLATE_NOOP("Text", "Shown with the hint."),
                         .terse = true}}};
    }

    bool operator==(const DrillStep&) const = default;
};

/// What makes a deck an exercise. The orders that were given are the scenario's interventions.
struct Drill {
    enum class Mode : std::uint8_t { Demonstration, Guided, Exam };
    static constexpr std::array<Choice, 3> modes{
        {{"demonstration", QT_TRANSLATE_NOOP("Text", "Demonstration")},
         {"guided", QT_TRANSLATE_NOOP("Text", "Guided")},
         {"exam", QT_TRANSLATE_NOOP("Text", "Exam")}}};

    QString briefing{};
    double par = 600;
    Mode mode = Mode::Guided;
    std::vector<DrillStep> steps{};
    std::optional<double> endedAt{};

    static constexpr auto fields() {
        return std::tuple{
            MemberField{&Drill::briefing,
                        {.key = "briefing",
                         .label = QT_TRANSLATE_NOOP("Text", "Briefing"),
                         .type = FieldType::Prose,
                         .help = QT_TRANSLATE_NOOP("Text", "What the trainee reads first.")}},
            MemberField{&Drill::par,
                        {.key = "par",
                         .label = QT_TRANSLATE_NOOP("Text", "Par time"),
                         .unit = QT_TRANSLATE_NOOP("Text", "s"),
                         .min = 1,
                         .max = limits::duration,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "A drill finished within this time earns full points for "
                                     "time. One that takes twice as long earns none.")}},
            MemberField{&Drill::mode,
                        {.key = "mode",
                         .label = QT_TRANSLATE_NOOP("Text", "Drill mode"),
                         .type = FieldType::Choice,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "The mode in which the orders saved in this file were given."),
                         .choices = modes,
                         .terse = true}},
            MemberField{
                &Drill::endedAt,
                {.key = "ended_at",
                 .label = QT_TRANSLATE_NOOP("Text", "Abandoned at"),
                 .unit = QT_TRANSLATE_NOOP("Text", "s"),
                 .max = limits::duration,
                 .help = QT_TRANSLATE_NOOP(
                     "Text", "The time at which the trainee ended the drill before its last step."),
                 .terse = true}}};
    }

    bool operator==(const Drill&) const = default;
};

} // namespace muster
