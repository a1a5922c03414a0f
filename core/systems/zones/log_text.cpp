#include "core/systems/zones/log_text.h"

#include "core/crowd/sampling.h"
#include "core/model/names.h"
#include "core/sample_text.h"
#include "core/systems/crowd/crowd_record.h"
#include "core/text.h"

namespace muster {

namespace {

/// By `Happening`. In a sentence, {who} and {what} stand for the names and {job} for the job.
constexpr std::array<Choice, 31> happenings{
    {{"zone_live", QT_TRANSLATE_NOOP("Text", "{what} is active.")},
     {"zone_quiet", QT_TRANSLATE_NOOP("Text", "{what} is no longer active.")},
     {"person_in_zone", QT_TRANSLATE_NOOP("Text", "{who} is in the danger zone of {what}.")},
     {"crew_in_zone", QT_TRANSLATE_NOOP("Text", "{who} is in the danger zone of {what}.")},
     {"done", QT_TRANSLATE_NOOP("Text", "{who}: {job}.")},
     {"no_way", QT_TRANSLATE_NOOP("Text", "{who} cannot find a way to get there.")},
     {"still_running",
      QT_TRANSLATE_NOOP(
          "Text", "{who} cannot do that while {what} is running out. Apply the brake first.")},
     {"stopper_loaded",
      QT_TRANSLATE_NOOP("Text", "{who} cannot open the stopper of {what}: the chain's weight is on "
                                "it. Heave for a moment first.")},
     {"not_housed",
      QT_TRANSLATE_NOOP("Text", "{who} cannot lash the anchor of {what}: it is not housed.")},
     {"not_flaked",
      QT_TRANSLATE_NOOP("Text", "{who} cannot throw: the line of {what} is not flaked out.")},
     {"already_out",
      QT_TRANSLATE_NOOP("Text", "{who} cannot do that: the line of {what} has gone out already.")},
     {"let_go", QT_TRANSLATE_NOOP("Text", "The anchor of {what} is let go.")},
     {"on_bottom", QT_TRANSLATE_NOOP("Text", "The anchor of {what} is on the bottom.")},
     {"brought_up", QT_TRANSLATE_NOOP("Text", "The ship is brought up to the anchor of {what}.")},
     {"drags", QT_TRANSLATE_NOOP("Text", "The anchor of {what} drags.")},
     {"aweigh", QT_TRANSLATE_NOOP("Text", "The anchor of {what} is aweigh.")},
     {"housed", QT_TRANSLATE_NOOP("Text", "The anchor of {what} is housed.")},
     {"slips", QT_TRANSLATE_NOOP("Text", "{what} is overloaded, and slips.")},
     {"fell_short", QT_TRANSLATE_NOOP("Text", "The heaving line for {what} falls in the water.")},
     {"eye_on", QT_TRANSLATE_NOOP("Text", "The eye of the line of {what} is on its bollard.")},
     {"alongside", QT_TRANSLATE_NOOP("Text", "The ship is alongside.")},
     {"unwarned",
      QT_TRANSLATE_NOOP("Text",
                        "The heaving line for {what} is thrown at linesmen who were not warned.")},
     {"against_stopper",
      QT_TRANSLATE_NOOP(
          "Text", "{what} is driven against its stopper. The motor stalls, and its power trips.")},
     {"against_lashings",
      QT_TRANSLATE_NOOP(
          "Text", "{what} is driven against its lashings. The motor stalls, and its power trips.")},
     {"against_brake",
      QT_TRANSLATE_NOOP(
          "Text", "{what} is driven against its brake. The motor stalls, and its power trips.")},
     {"runaway",
      QT_TRANSLATE_NOOP(
          "Text", "The chain of {what} runs away: neither brake, clutch nor stopper holds it.")},
     {"ran_out",
      QT_TRANSLATE_NOOP("Text", "{what} runs out to the bitter end, and all of it is lost.")},
     {"parted", QT_TRANSLATE_NOOP("Text", "The line or chain of {what} parts.")},
     {"struck", QT_TRANSLATE_NOOP("Text", "{who} is struck down by the snap-back of {what}.")},
     {"unsecured",
      QT_TRANSLATE_NOOP("Text", "{what} was not left secured as the procedure requires.")},
     {"unfinished",
      QT_TRANSLATE_NOOP("Text", "{what} never reached the state that the procedure requires.")}}};
static_assert(happenings.size() == static_cast<std::size_t>(Happening::Unfinished) + 1);

} // namespace

QString describeJob(Job job, const QString& machine) {
    return needsMachine(job) ? Text::tr("%1, %2").arg(labelOf(job), shownText(machine))
                             : labelOf(job);
}

LogText::LogText(const Recording& recording)
    : recording_(recording), names_(elementNames(recording.scenario())) {}

QString LogText::subjectOf(const LogEntry& entry) const {
    return entry.subject != LogEntry::none ? names_[entry.subject] : QString();
}

QString LogText::personOf(const LogEntry& entry) const {
    return entry.who == LogEntry::none ? QString()
           : entry.what == Happening::PersonInZone
               ? personName(recording_.scenario(), names_, walkersOf(recording_)[entry.who])
               : names_[entry.who];
}

QString LogText::of(const LogEntry& entry) const {
    QString sentence = Text::tr(happenings.at(static_cast<std::size_t>(entry.what)).label);
    // In one pass, so that a name which looks like a placeholder stays as it is.
    sentence.replace("{who}", "%1").replace("{what}", "%2").replace("{job}", "%3") += "\n%1%2%3";
    const QString subject = shownText(subjectOf(entry));
    const QString job = describeJob(entry.job, subjectOf(entry));
    return sentence.arg(shownText(personOf(entry)), subject, job).section('\n', 0, 0);
}

const char* LogText::jobKeyOf(const LogEntry& entry) {
    return entry.what == Happening::Done || entry.isRefusal()
               ? jobChoices.at(static_cast<std::size_t>(entry.job)).key
               : "";
}

const char* LogText::keyOf(Happening what) {
    return happenings.at(static_cast<std::size_t>(what)).key;
}

} // namespace muster
