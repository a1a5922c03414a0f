#include "app/cli/verb.h"

#include "core/analysis/maps/crowd_maps.h"
#include "core/error.h"
#include "core/import/file_kind.h"
#include "core/io/scenario_file.h"
#include "core/model/levels.h"
#include "core/recording/file/recording_file.h"

#include <QDeadlineTimer>

#include <cerrno>
#include <cstdio>

namespace muster::cli {
namespace {

/// The `errno` of the first `print` that failed.
int printFailure = 0;

} // namespace

QString Arguments::text(const QString& option) const {
    if (!has(option) || parser_.value(option).isEmpty()) {
        throw InputError(Text::tr("--%1 is needed").arg(option));
    }
    return parser_.value(option);
}

double Arguments::number(const QString& option, const FieldInfo& range) const {
    bool valid = false;
    const double value = text(option).toDouble(&valid);
    const std::optional<QString> objection =
        valid ? objectionTo(range, value)
              : Text::tr("\"%1\" is not a number such as 12 or 0.5").arg(text(option));
    if (objection) {
        throw InputError(Text::tr("--%1: %2").arg(option, *objection));
    }
    return value;
}

std::size_t Arguments::choice(const QString& option, const QStringList& keys) const {
    const qsizetype index = keys.indexOf(text(option).toLower());
    if (index < 0) {
        throw InputError(
            Text::tr("--%1: \"%2\" is not one of %3").arg(option, text(option), keys.join(", ")));
    }
    return static_cast<std::size_t>(index);
}

QStringList Arguments::inputs() const {
    return parser_.optionNames().contains("against") ? files() << parser_.value("against")
                                                     : files();
}

int Arguments::threads() const {
    return has("threads") ? static_cast<int>(number(
                                "threads", {.type = FieldType::Integer, .min = 1, .max = 256}))
                          : 0;
}

double Arguments::threshold() const {
    return has("threshold") ? number("threshold", {.min = 0.1, .max = 10})
                            : CrowdMaps::usualThreshold;
}

std::optional<int> Arguments::level(const Scenario& scenario) const {
    if (!has("level")) {
        return std::nullopt;
    }
    const auto chosen = static_cast<int>(number(
        "level",
        {.type = FieldType::Integer, .min = limits::lowestLevel, .max = limits::highestLevel}));
    if (std::ranges::count(levelsOf(scenario), chosen) == 0) {
        throw InputError(
            Text::tr("--level: %1 has no level %2").arg(file(), QString::number(chosen)));
    }
    return chosen;
}

const Scenario& Arguments::filedScenario() const {
    if (filed_) {
        return *filed_;
    }
    if (isRecordingFile(file())) {
        throw InputError(Text::tr("%1: this is a recording, and a scenario is needed").arg(file()));
    }
    if (kindOfFile(file()) != FileKind::Muster) {
        throw InputError(
            Text::tr("%1: a scenario is needed. Use \"muster import\" to convert this file")
                .arg(file()));
    }
    return filed_.emplace(loadScenario(file()));
}

Scenario Arguments::scenario() const {
    Scenario scenario = filedScenario();
    if (parser_.optionNames().contains("seed")) {
        scenario.settings.seed =
            static_cast<int>(number("seed", std::get<0>(Settings::fields()).info));
    }
    if (parser_.optionNames().contains("branch")) {
        QStringList names;
        std::ranges::transform(scenario.settings.branches, std::back_inserter(names),
                               &Branch::name);
        if (!names.contains(text("branch"))) {
            throw InputError(names.isEmpty()
                                 ? Text::tr("--branch: %1 has no branches").arg(file())
                                 : Text::tr("--branch: %1 has no branch \"%2\". It has: \"%3\"")
                                       .arg(file(), text("branch"), names.join("\", \"")));
        }
        scenario.settings = scenario.settings.inBranch(text("branch"));
    }
    return scenario;
}

QCommandLineOption seedOption() {
    return {"seed", Text::tr("Use this seed in place of the file's."), "N"};
}

QCommandLineOption branchOption() {
    return {"branch", Text::tr("Run this what-if branch in place of the original."), "NAME"};
}

QCommandLineOption threadsOption() {
    return {"threads", Text::tr("Use this many threads. The result is the same with any number."),
            "N"};
}

QCommandLineOption jsonOption() {
    return {"json", Text::tr("Print the results as JSON.")};
}

QCommandLineOption thresholdOption() {
    return {"threshold",
            Text::tr("The density, in people/m², above which a place counts as congested. The "
                     "default is 2."),
            "DENSITY"};
}

Task progressOf(const QString& activity) {
    constexpr std::chrono::seconds interval(5);
    return {
        {}, [activity, interval, next = std::make_shared<QDeadlineTimer>(interval)](double share) {
            if (next->hasExpired()) {
                next->setRemainingTime(interval);
                tell(Text::tr("%1: %2 %").arg(activity, QString::number(std::floor(100 * share))));
            }
        }};
}

void print(const QString& text) {
    if (printFailure == 0 &&
        (std::fputs(qUtf8Printable(text), stdout) < 0 || std::fflush(stdout) != 0)) {
        printFailure = errno;
    }
}

void requirePrinted() {
    if (printFailure != 0 && printFailure != EPIPE) {
        throw Error(
            Text::tr("standard output cannot be written: %1").arg(qt_error_string(printFailure)));
    }
}

void tell(const QString& text) {
    std::fputs(qUtf8Printable(text + '\n'), stderr);
}

void aboutFile(const QString& path, const std::function<void()>& work) {
    try {
        work();
    } catch (const InputError& error) {
        throw InputError(path + ": " + error.message().replace('\n', '\n' + path + ": "));
    }
}

} // namespace muster::cli
