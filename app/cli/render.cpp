#include "app/cli/outputs.h"
#include "app/cli/verb.h"
#include "core/recording/file/recording_file.h"
#include "core/simulation/run.h"
#include "editor/report/picture.h"
#include "editor/report/video.h"

namespace muster::cli {
namespace {

std::shared_ptr<const Recording> recordingUpTo(const Arguments& arguments, double time) {
    if (isRecordingFile(arguments.file())) {
        if (arguments.has("seed") || arguments.has("branch")) {
            throw InputError(Text::tr("The seed and the branch of a recording cannot be changed"));
        }
        return loadRecording(arguments.file());
    }
    const auto recording =
        std::make_shared<Recording>(std::make_shared<const Scenario>(arguments.scenario()));
    aboutFile(arguments.file(), [&] { run(*recording, {.stopAt = time}); });
    return recording;
}

std::optional<MapKind> mapOf(const Arguments& arguments) {
    QStringList keys;
    for (const Choice& kind : mapKinds) {
        keys << kind.key;
    }
    return arguments.has("map") ? std::optional(static_cast<MapKind>(arguments.choice("map", keys)))
                                : std::nullopt;
}

/// A picture is the first frame of a video.
VideoOptions optionsOf(const Arguments& arguments, bool isVideo) {
    const auto time = [&arguments](const QString& option, double usual) {
        return arguments.has(option)
                   ? arguments.number(option, {.unit = "s", .max = limits::duration})
                   : usual;
    };
    VideoOptions options{.range = {time("time", 0), time("until", limits::duration)},
                         .map = mapOf(arguments),
                         .threshold = arguments.threshold()};
    if (!isVideo && (arguments.has("until") || arguments.has("speed"))) {
        throw InputError(
            Text::tr("--until and --speed are only for a video, whose name ends in .mp4"));
    }
    if (options.range.span() < 0) {
        throw InputError(Text::tr("--until is before --time"));
    }
    options.speed =
        arguments.has("speed") ? arguments.number("speed", {.min = 0.01, .max = 1000}) : 1;
    options.width =
        arguments.has("width")
            ? static_cast<int>(arguments.number(
                  "width",
                  {.type = FieldType::Integer, .min = 600, .max = isVideo ? 4096.0 : 10'000}))
        : isVideo ? options.width
                  : defaultPictureWidth;
    options.colourBy = static_cast<ColourBy>(
        arguments.has("colour")
            ? arguments.choice("colour", {"speed", "density", "exit", "wayfinding", "type"})
            : 0);
    options.picture.showsCoverage = arguments.has("coverage");
    return options;
}

ExitStatus render(const Arguments& arguments) {
    const QString output = arguments.text("output");
    const bool isVideo = hasSuffix(output, ".mp4");
    if (isVideo) {
        findFfmpeg();
    } else {
        requirePictureName(output);
    }
    VideoOptions options = optionsOf(arguments, isVideo);
    Outputs(arguments).claim("output", output,
                             isVideo                     ? outputs::video
                             : hasSuffix(output, ".svg") ? outputs::svg
                                                         : outputs::png);
    const double time = options.range.from;
    const bool isOfWholeRun =
        options.map && !followsThePlayhead(*options.map) && options.map != MapKind::TravelDistance;
    const std::shared_ptr<const Recording> recording =
        recordingUpTo(arguments, isOfWholeRun ? limits::duration
                                 : isVideo    ? options.range.to
                                              : time);
    const Scenario& scenario = recording->scenario();
    options.picture.level = arguments.level(scenario);
    if (options.map && !appliesTo(*options.map, *recording)) {
        throw InputError(
            Text::tr("--map: %1 lacks the people, exits or vehicles that this map needs")
                .arg(arguments.file()));
    }
    if (recording->duration() < time - frameTime) {
        tell(Text::tr("%1: the run ends at %2 s, so the picture shows that moment")
                 .arg(arguments.file(), plainNumber(rounded(recording->duration(), 1))));
    }
    if (isVideo) {
        saveVideo(recording, scenario, options, output, progressOf(Text::tr("Drawing")));
        return Done;
    }
    // A map of the whole run shows no moment, unless one is asked for.
    const bool hasMoment =
        !options.map || followsThePlayhead(*options.map) || arguments.has("time");
    Snapshot snapshot =
        hasMoment
            ? SnapshotReader(recording).at(time, options.map ? ColourBy::Plain : options.colourBy)
            : Snapshot{.caption = Text::tr("Seed %1").arg(scenario.settings.seed)};
    snapshot.map =
        options.map ? MapMaker(recording, options.threshold).make(*options.map, time) : nullptr;
    savePicture(scenario, options.picture, snapshot, output, options.width);
    return Done;
}

} // namespace

Verb renderVerb() {
    return {
        "render",
        Text::tr("Render a picture, a map or a video from a scenario or a recording."),
        {{{"o", "output"}, Text::tr("What to write: .png, .svg or .mp4."), "OUT.png"},
         {"time",
          Text::tr(
              "The time of the picture, or the start of a video, in seconds. The default is 0."),
          "T"},
         {"until", Text::tr("The end time of a video. The default is the end of the run."), "T"},
         {"speed",
          Text::tr("A video's playback speed, as a multiple of real time. The default is 1."), "X"},
         {"map",
          Text::tr("density, service, peak-density, worst-service, time-above, time-to-exit, "
                   "distance or conflicts."),
          "KIND"},
         thresholdOption(),
         {{"colour", "color"},
          Text::tr("Colour people by speed (the default), density, exit, wayfinding or type."),
          "WHAT"},
         {"level", Text::tr("Only this level. By default all are drawn side by side."), "N"},
         {"coverage", Text::tr("Show the areas where a sign can be read, and those where no sign "
                               "or exit is visible.")},
         {"width", Text::tr("The picture's width. The default is 1600, and 1280 for a video."),
          "PIXELS"},
         seedOption(),
         branchOption(),
         forceOption()},
        render};
}

} // namespace muster::cli
