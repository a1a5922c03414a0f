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
         {"chain_out", QT_TRANSLATE_NOOP("Text", "This much chain is out")},
         {"chain_in", QT_TRANSLATE_NOOP("Text", "The chain is in to this")},
         {"on_bottom", QT_TRANSLATE_NOOP("Text", "The anchor is on the bottom")},
         {"brought_up", QT_TRANSLATE_NOOP("Text", "She is brought up")},
         {"aweigh", QT_TRANSLATE_NOOP("Text", "The anchor is aweigh")},
         {"housed", QT_TRANSLATE_NOOP("Text", "The anchor is housed")},
         {"eye_on", QT_TRANSLATE_NOOP("Text", "The eye is on the bollard")},
         {"tension", QT_TRANSLATE_NOOP("Text", "The line bears this much")},
         {"alongside", QT_TRANSLATE_NOOP("Text", "She is alongside")}}};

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
            MemberField{
                &DrillStep::job,
                {.key = "job",
                 .label = QT_TRANSLATE_NOOP("Text", "Job"),
                 .type = FieldType::Choice,
                 .help = QT_TRANSLATE_NOOP("Text", "What is to be done. It cannot be walk."),
                 .choices = jobChoices,
                 .required = true}},
            MemberField{
                &DrillStep::target,
                {.key = "target",
                 .label = QT_TRANSLATE_NOOP("Text", "Machine"),
                 .type = FieldType::ElementId,
                 .help = QT_TRANSLATE_NOOP(
                     "Text",
                     "The id of the windlass or the winch that it is done to, or waits for."),
                 .ifEmpty = QT_TRANSLATE_NOOP("Text", "No machine"),
                 .terse = true}},
            MemberField{
                &DrillStep::role,
                {.key = "role",
                 .label = QT_TRANSLATE_NOOP("Text", "By"),
                 .type = FieldType::Choice,
                 .help = QT_TRANSLATE_NOOP("Text", "Whom the demonstration and the hints choose."),
                 .choices = CrewMember::ranks}},
            MemberField{
                &DrillStep::when,
                {.key = "when",
                 .label = QT_TRANSLATE_NOOP("Text", "When"),
                 .type = FieldType::Choice,
                 .help = QT_TRANSLATE_NOOP("Text", "Done before this holds, it does not count."),
                 .choices = moments,
                 .terse = true}},
            MemberField{&DrillStep::amount,
                        {.key = "amount",
                         .label = QT_TRANSLATE_NOOP("Text", "How much"),
                         .max = 20000,
                         .help = QT_TRANSLATE_NOOP("Text", "Shackles of chain, or kN of tension."),
                         .required = true}},
            MemberField{&DrillStep::why,
                        {.key = "why",
                         .label = QT_TRANSLATE_NOOP("Text", "Why"),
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
                             "Text", "A drill that takes no longer earns all the points for time. "
                                     "At twice this it earns none.")}},
            MemberField{
                &Drill::mode,
                {.key = "mode",
                 .label = QT_TRANSLATE_NOOP("Text", "Taken as"),
                 .type = FieldType::Choice,
                 .help = QT_TRANSLATE_NOOP("Text", "How the orders in the file came about."),
                 .choices = modes,
                 .terse = true}},
            MemberField{&Drill::endedAt,
                        {.key = "ended_at",
                         .label = QT_TRANSLATE_NOOP("Text", "Given up at"),
                         .unit = QT_TRANSLATE_NOOP("Text", "s"),
                         .max = limits::duration,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "When the trainee ended it before its last step."),
                         .terse = true}}};
    }

    bool operator==(const Drill&) const = default;
};

} // namespace muster
