#include "editor/report/video.h"

#include "core/io/files.h"
#include "core/io/output_kinds.h"
#include "core/io/temporary_folder.h"
#include "editor/report/picture.h"
#include "editor/style/numbers.h"

#include <QProcess>
#include <QStandardPaths>

namespace muster {
namespace {

constexpr int framesPerSecond = 25;

class Encoder {
public:
    Encoder(QSize size, const QString& path) {
        const auto postponed = Cleanup::postpone();
        // Most players need these colours, and they need an even width and height.
        ffmpeg_.start(findFfmpeg(), {"-v",
                                     "error",
                                     "-f",
                                     "rawvideo",
                                     "-pixel_format",
                                     "rgb0",
                                     "-video_size",
                                     QStringLiteral("%1x%2").arg(size.width()).arg(size.height()),
                                     "-framerate",
                                     QString::number(framesPerSecond),
                                     "-i",
                                     "pipe:0",
                                     "-vf",
                                     "pad=ceil(iw/2)*2:ceil(ih/2)*2:color=white",
                                     "-pix_fmt",
                                     "yuv420p",
                                     "-movflags",
                                     "+faststart",
                                     "-metadata:s:v",
                                     "handler_name=" + QString::fromUtf8(outputs::video.mark),
                                     "file:" + path});
        require(ffmpeg_.waitForStarted());
        cleanup_.emplace(Cleanup::killing(ffmpeg_.processId()));
    }
    Encoder(const Encoder&) = delete;
    Encoder& operator=(const Encoder&) = delete;
    ~Encoder() {
        ffmpeg_.kill();
        ffmpeg_.waitForFinished();
    }

    void add(const QImage& frame) {
        const QImage bytes = frame.convertToFormat(QImage::Format_RGBX8888);
        ffmpeg_.write(reinterpret_cast<const char*>(bytes.constBits()), bytes.sizeInBytes());
        while (ffmpeg_.bytesToWrite() > 0) {
            require(ffmpeg_.waitForBytesWritten(-1));
        }
    }

    void finish() {
        ffmpeg_.closeWriteChannel();
        ffmpeg_.waitForFinished(-1);
        cleanup_.reset();
        require(ffmpeg_.exitStatus() == QProcess::NormalExit && ffmpeg_.exitCode() == 0);
    }

private:
    void require(bool holds) {
        if (!holds) {
            ffmpeg_.waitForFinished(1000);
            const QString said = QString::fromLocal8Bit(ffmpeg_.readAllStandardError()).trimmed();
            throw Error(Text::tr("ffmpeg could not make the video: %1")
                            .arg(said.isEmpty() ? ffmpeg_.errorString() : said));
        }
    }

    QProcess ffmpeg_;
    std::optional<Cleanup> cleanup_;
};

} // namespace

QString findFfmpeg() {
    const QString program = QStandardPaths::findExecutable("ffmpeg");
    if (program.isEmpty()) {
        throw Error(Text::tr("A video needs the program ffmpeg, which is not installed, or not on "
                             "the PATH. On Debian, install it with \"sudo apt install ffmpeg\"."));
    }
    return program;
}

void saveVideo(const std::shared_ptr<const Recording>& recording, const Scenario& scenario,
               const VideoOptions& options, const QString& path, const Task& task) {
    OutputFile file(path);
    const TemporaryFolder folder;
    const TimeRange range{std::min(options.range.from, recording->duration()),
                          std::min(options.range.to, recording->duration())};
    const double interval = options.speed / framesPerSecond;
    const auto frames =
        static_cast<std::size_t>(std::ceil(std::max(0.0, range.span()) / interval - 1e-6)) + 1;
    const ColourBy by = options.map ? ColourBy::Plain : options.colourBy;
    SnapshotReader reader(recording);
    MapMaker maps(recording, options.threshold);
    Poster poster(scenario, options.picture,
                  std::array{reader.at(range.from, by), reader.at(range.to, by)}, options.width);
    Encoder encoder(poster.size(), folder.filePath("video.mp4"));
    QImage image(poster.size(), QImage::Format_RGB32);
    std::shared_ptr<const PaintedMap> map;
    for (std::size_t frame = 0; frame < frames; ++frame) {
        task.report(frame, frames);
        Snapshot snapshot =
            reader.at(std::min(range.to, range.from + static_cast<double>(frame) * interval), by);
        // The same number of digits in every frame, so that the caption stands still.
        snapshot.caption = QStringList{inSeconds(snapshot.time, options.speed < 0.2 ? 3
                                                                : options.speed < 1 ? 2
                                                                                    : 1),
                                       snapshot.caption.section(" · ", 1)}
                               .join(" · ");
        if (options.map && (!map || followsThePlayhead(*options.map))) {
            map = maps.make(*options.map, snapshot.time, {task.stop});
        }
        snapshot.map = map;
        poster.paint(image, std::move(snapshot));
        encoder.add(image);
    }
    encoder.finish();
    file.commitCopyOf(folder.filePath("video.mp4"));
}

} // namespace muster
