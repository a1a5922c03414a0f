#include "editor/backdrop/backdrop_picture.h"

#include "core/text.h"
#include "editor/paint/hairlines.h"
#include "editor/paint/overlays.h"

#include <QBuffer>
#include <QImageReader>
#include <QPaintEngine>

#include <deque>
#include <mutex>

namespace muster {
namespace {

/// Of the nearest long dark line that runs across this axis of an image, as a coordinate on the
/// axis.
std::optional<double> middleOfLineNear(Vec2 pixel, Vec2 axis, double reach,
                                       const std::function<bool(Vec2)>& isDark) {
    constexpr int arm = 48;
    const Vec2 centre{std::floor(pixel.x) + 0.5, std::floor(pixel.y) + 0.5};
    const auto isLine = [&](int offset) {
        int dark = 0;
        for (int along = -arm; along <= arm; ++along) {
            dark += isDark(centre + axis * offset + leftOf(axis) * along) ? 1 : 0;
        }
        return 2 * dark > arm + reach;
    };
    for (int step = 0; step <= 2 * reach; ++step) {
        if (int first = step % 2 == 0 ? step / 2 : -step / 2 - 1; isLine(first)) {
            int last = first;
            for (int i = 0; i < arm; ++i) {
                first -= isLine(first - 1) ? 1 : 0;
                last += isLine(last + 1) ? 1 : 0;
            }
            return last - first < arm ? std::optional(dot(centre, axis) + (first + last) / 2.0)
                                      : std::nullopt;
        }
    }
    return std::nullopt;
}

/// From an image's pixels to the plan.
Affine placementOf(const Element& element, const QImage& image) {
    const Backdrop& backdrop = *element.as<Backdrop>();
    return backdrop.placedAt(element.points.front())
        .after({{1.0 / image.width(), 0},
                {0, -backdrop.aspect / image.height()},
                {-0.5, backdrop.aspect / 2}});
}

void paintLines(const Canvas& canvas, const Element& element) {
    const Backdrop& backdrop = *element.as<Backdrop>();
    Hairlines hairlines(canvas, backdrop.placedAt(element.points.front()));
    for (const Points& line : backdrop.lines) {
        hairlines.add(line);
    }
    hairlines.paint(withAlpha(canvas.colours.faintInk, qRound(255 * backdrop.opacity)));
}

/// Edits are painted over a view that stands still, so the picture of a large one is kept.
void paintLineBackdrop(const Canvas& canvas, const Element& element) {
    constexpr qsizetype fewLines = 2000;
    QPainter& painter = canvas.painter;
    if (element.as<Backdrop>()->lines.size() < fewLines ||
        painter.paintEngine()->type() != QPaintEngine::Raster) {
        paintLines(canvas, element);
        return;
    }
    const double ratio = painter.device()->devicePixelRatio();
    const QSize size = (canvas.frame().size() * ratio).toSize();
    auto view = std::tuple(element, painter.worldTransform(), size, ratio, canvas.colours.faintInk);
    thread_local std::optional<decltype(view)> lastView;
    thread_local QImage kept;
    if (lastView != view) {
        // It may be panning, and then a kept picture would only cost time.
        lastView = std::move(view);
        kept = {};
        paintLines(canvas, element);
        return;
    }
    if (kept.isNull()) {
        kept = QImage(size, QImage::Format_ARGB32_Premultiplied);
        kept.setDevicePixelRatio(ratio);
        kept.fill(0);
        QPainter own(&kept);
        own.setRenderHints(painter.renderHints());
        own.setWorldTransform(painter.worldTransform());
        paintLines({own, canvas.colours, canvas.frame().size()}, element);
    }
    const InPixels inPixels(painter);
    painter.drawImage(QPoint(), kept);
}

} // namespace

BackdropPicture::BackdropPicture(QByteArray bytes) : bytes_(std::move(bytes)) {
    QBuffer buffer;
    buffer.setData(bytes_);
    QImageReader reader(&buffer, bytes_.startsWith("\x89PNG") ? "png" : "jpeg");
    reader.setAutoDetectImageFormat(false);
    QImageReader::setAllocationLimit(4 * (limits::importPixels >> 20) + 4);
    const bool fits = 1.0 * reader.size().width() * reader.size().height() <= limits::picturePixels;
    sizes_.push_back(fits ? reader.read().convertedTo(QImage::Format_RGB32) : QImage());
    constexpr int smallest = 256;
    while (std::min(sizes_.back().width(), sizes_.back().height()) > smallest) {
        sizes_.push_back(sizes_.back().scaled(sizes_.back().size() / 2, Qt::IgnoreAspectRatio,
                                              Qt::SmoothTransformation));
    }
}

std::shared_ptr<const BackdropPicture> BackdropPicture::of(const Backdrop& backdrop) {
    constexpr qsizetype mostBytes = qsizetype{1} << 30;
    static std::mutex mutex;
    static std::deque<std::shared_ptr<const BackdropPicture>> latest;
    const std::scoped_lock lock(mutex);
    const auto found = std::ranges::find_if(latest, [&](const auto& each) {
        return each->bytes_.isSharedWith(backdrop.picture) || each->bytes_ == backdrop.picture;
    });
    if (found != latest.end()) {
        return *found;
    }
    latest.push_front(std::make_shared<const BackdropPicture>(backdrop.picture));
    qsizetype bytes = 0;
    latest.erase(std::ranges::find_if(latest,
                                      [&](const auto& each) {
                                          return (bytes += each->sizes_.front().sizeInBytes() * 4 /
                                                           3) > mostBytes;
                                      }),
                 latest.end());
    return latest.front();
}

const QImage& BackdropPicture::atLeast(double width) const {
    return *(std::find_if(sizes_.begin() + 1, sizes_.end(),
                          [width](const QImage& each) { return each.width() < width; }) -
             1);
}

void paintBackdrop(const Canvas& canvas, const Element& element) {
    const Backdrop& backdrop = *element.as<Backdrop>();
    QPainter& painter = canvas.painter;
    if (backdrop.picture.isEmpty()) {
        paintLineBackdrop(canvas, element);
        return;
    }
    const std::shared_ptr<const BackdropPicture> picture = BackdropPicture::of(backdrop);
    const QImage& image = picture->atLeast(0.8 * painter.device()->devicePixelRatio() *
                                           backdrop.width / canvas.metres(1));
    if (image.isNull()) {
        painter.setPen(canvas.pen(canvas.colours.alarm, 1));
        painter.setBrush(Qt::NoBrush);
        painter.drawPolygon(toQt(element.footprint().polygon()));
        paintTag(canvas, canvas.pixelOf(element.points.front()),
                 Text::tr("This picture is damaged or too large."), canvas.colours.alarm,
                 Qt::white);
        return;
    }
    const auto [x, y, origin] = placementOf(element, image);
    painter.save();
    painter.setOpacity(painter.opacity() * backdrop.opacity);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setWorldTransform({x.x, x.y, y.x, y.y, origin.x, origin.y}, true);
    // In a PDF, an image would take on the opacity of the brush.
    painter.setBrush(Qt::NoBrush);
    painter.drawImage(QPointF(), image);
    painter.restore();
}

std::optional<Vec2> inkNear(const Element& element, Vec2 point, double reach) {
    constexpr int radius = 20;
    constexpr int leastContrast = 70;
    const Backdrop& backdrop = *element.as<Backdrop>();
    const std::shared_ptr<const BackdropPicture> picture = BackdropPicture::of(backdrop);
    const QImage& image = picture->atLeast(backdrop.width / reach * radius / 2);
    if (image.isNull() || !element.footprint().contains(point)) {
        return std::nullopt;
    }
    const Affine toPlan = placementOf(element, image);
    const Vec2 pixel = toPlan.inverse()(point);
    const double within = std::clamp(reach / length(toPlan.xAxis), 2.0, 1.0 * radius);
    const auto greyAt = [&](Vec2 at) {
        return qGray(image.pixel(std::clamp(static_cast<int>(at.x), 0, image.width() - 1),
                                 std::clamp(static_cast<int>(at.y), 0, image.height() - 1)));
    };
    Points around;
    for (int row = -radius; row <= radius; ++row) {
        for (int column = -radius; column <= radius; ++column) {
            if (const Vec2 at{std::floor(pixel.x) + column + 0.5, std::floor(pixel.y) + row + 0.5};
                distance(at, pixel) <= within) {
                around.push_back(at);
            }
        }
    }
    const auto [darkest, lightest] = std::ranges::minmax(around, {}, greyAt);
    const int threshold = (greyAt(darkest) + greyAt(lightest)) / 2;
    std::erase_if(around, [&](Vec2 at) { return greyAt(at) > threshold; });
    if (greyAt(lightest) - greyAt(darkest) < leastContrast) {
        return std::nullopt;
    }
    const auto isDark = [&](Vec2 at) { return greyAt(at) <= threshold; };
    const std::optional<double> column = middleOfLineNear(pixel, {1, 0}, within, isDark);
    const std::optional<double> row = middleOfLineNear(pixel, {0, 1}, within, isDark);
    if (column && row) {
        return rounded(toPlan(Vec2{*column, *row}), 3);
    }
    // Across a line, its run of dark pixels is shorter than along it.
    const Vec2 nearest =
        std::ranges::min(around, {}, [pixel](Vec2 at) { return distance(at, pixel); });
    const auto runAlong = [&](Vec2 way) {
        Segment run{nearest, nearest};
        for (int i = 0; i < 2 * radius; ++i) {
            run = {greyAt(run.a - way) <= threshold ? run.a - way : run.a,
                   greyAt(run.b + way) <= threshold ? run.b + way : run.b};
        }
        return run;
    };
    return rounded(
        toPlan(std::ranges::min(runAlong({1, 0}), runAlong({0, 1}), {}, &Segment::length).at(0.5)),
        3);
}

} // namespace muster
