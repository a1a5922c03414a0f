#pragma once

#include "core/model/basics/field.h"

namespace muster {

/// What one of the crew can be ordered to do. The order is that of recording files.
enum class Job : std::uint8_t {
    Walk,
    PowerOn,
    PowerOff,
    Heave,
    Stop,
    Veer,
    ClutchIn,
    ClutchOut,
    BrakeOn,
    BrakeEase,
    BrakeOff,
    StopperOn,
    StopperOff,
    Lash,
    Unlash,
    Flake,
    Throw,
    Warn,
    ReportReady,
    ReportBroughtUp,
    ReportAweigh,
    ReportSecured,
    ReportAllFast
};

inline constexpr std::array<Choice, 23> jobChoices{
    {{"walk", QT_TRANSLATE_NOOP("Text", "Walk")},
     {"power_on", QT_TRANSLATE_NOOP("Text", "Power on")},
     {"power_off", QT_TRANSLATE_NOOP("Text", "Power off")},
     {"heave", QT_TRANSLATE_NOOP("Text", "Heave")},
     {"stop", QT_TRANSLATE_NOOP("Text", "Stop the motor")},
     {"veer", QT_TRANSLATE_NOOP("Text", "Veer")},
     {"clutch_in", QT_TRANSLATE_NOOP("Text", "Clutch in")},
     {"clutch_out", QT_TRANSLATE_NOOP("Text", "Clutch out")},
     {"brake_on", QT_TRANSLATE_NOOP("Text", "Brake on")},
     {"brake_ease", QT_TRANSLATE_NOOP("Text", "Ease the brake")},
     {"brake_off", QT_TRANSLATE_NOOP("Text", "Brake off")},
     {"stopper_on", QT_TRANSLATE_NOOP("Text", "Stopper on")},
     {"stopper_off", QT_TRANSLATE_NOOP("Text", "Stopper off")},
     {"lash", QT_TRANSLATE_NOOP("Text", "Lashings on")},
     {"unlash", QT_TRANSLATE_NOOP("Text", "Lashings off")},
     {"flake", QT_TRANSLATE_NOOP("Text", "Flake out the line")},
     {"throw", QT_TRANSLATE_NOOP("Text", "Throw the heaving line")},
     {"warn", QT_TRANSLATE_NOOP("Text", "Warn the linesmen")},
     {"report_ready", QT_TRANSLATE_NOOP("Text", "Report ready to let go")},
     {"report_brought_up", QT_TRANSLATE_NOOP("Text", "Report brought up")},
     {"report_aweigh", QT_TRANSLATE_NOOP("Text", "Report anchor aweigh")},
     {"report_secured", QT_TRANSLATE_NOOP("Text", "Report anchor secured")},
     {"report_all_fast", QT_TRANSLATE_NOOP("Text", "Report all fast")}}};

/// It is said, and needs no machine.
constexpr bool isCall(Job job) {
    return job >= Job::Warn;
}
constexpr bool needsMachine(Job job) {
    return job != Job::Walk && !isCall(job);
}
constexpr bool needsWindlass(Job job) {
    return job >= Job::StopperOn && job <= Job::Unlash;
}
constexpr bool needsWinch(Job job) {
    return job == Job::Flake || job == Job::Throw;
}

QString labelOf(Job job);

} // namespace muster
