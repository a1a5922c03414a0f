#include "app/cli/verb.h"
#include "core/io/recording_file.h"
#include "core/model/levels.h"
#include "core/simulation/run.h"
#include "editor/report/picture.h"

namespace muster::cli {
namespace {

std::shared_ptr<const Recording> recordingUpTo(const Arguments& arguments, double time) {
    if (isRecordingFile(arguments.file())) {
        if (arguments.has("seed")) {
            throw InputError(Text::tr("--seed: a recording keeps the seed that it was made with"));
        }
        return loadRecording(arguments.file());
    }
    const auto recording =
        std::make_shared<Recording>(std::make_shared<const Scenario>(arguments.scenario()));
    aboutFile(arguments.file(), [&] { run(*recording, {.stopAt = time}); });
    return recording;
}

ExitStatus act(const Arguments& arguments) {
    const QString output = arguments.output("output");
    requirePictureName(output);
    const double time = arguments.has("time")
                            ? arguments.number("time", {.unit = "s", .max = limits::duration})
                            : 0;
    const double width =
        arguments.has("width")
            ? arguments.number("width", {.type = FieldType::Integer, .min = 600, .max = 10'000})
            : defaultPictureWidth;
    const auto by = static_cast<ColourBy>(
        arguments.has("colour")
            ? arguments.choice("colour", {"speed", "density", "exit", "wayfinding", "type"})
            : 0);

    const std::shared_ptr<const Recording> recording = recordingUpTo(arguments, time);
    if (recording->duration() < time - frameTime) {
        tell(Text::tr("%1: the run ends at %2 s, so the picture shows that moment")
                 .arg(arguments.file(), plainNumber(rounded(recording->duration(), 1))));
    }
    Moment moment = Moment::of(recording, time, by);
    moment.showsCoverage = arguments.has("coverage");
    if (arguments.has("level")) {
        moment.level = static_cast<int>(arguments.number(
            "level",
            {.type = FieldType::Integer, .min = limits::lowestLevel, .max = limits::highestLevel}));
        if (std::ranges::count(levelsOf(moment.scenario), moment.level) == 0) {
            throw InputError(
                Text::tr("--level: %1 has no level %2").arg(arguments.file()).arg(*moment.level));
        }
    }
    savePicture(std::move(moment), output, static_cast<int>(width));
    return Done;
}

} // namespace

Verb renderVerb() {
    return {
        "render",
        Text::tr("Draw a moment of a scenario or a recording."),
        {{{"o", "output"}, Text::tr("The picture to write: .png or .svg."), "OUT.png"},
         {"time", Text::tr("The moment, in seconds. The default is 0."), "T"},
         {{"colour", "color"},
          Text::tr("Colour people by speed (the default), density, exit, wayfinding or type."),
          "WHAT"},
         {"level", Text::tr("Only this level. By default all are drawn side by side."), "N"},
         {"coverage",
          Text::tr(
              "Show from where signs can be read, and from where no sign or exit can be seen.")},
         {"width", Text::tr("The picture's width. The default is 1600."), "PIXELS"},
         seedOption()},
        act};
}

} // namespace muster::cli
