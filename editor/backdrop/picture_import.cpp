#include "editor/backdrop/picture_import.h"

#include "core/error.h"
#include "core/io/files.h"
#include "editor/backdrop/svg_drawing.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <QPdfDocument>
#include <QSvgRenderer>

namespace muster {
namespace {

/// Enough for a line of 0.2 mm on a sheet of A1.
QSize pixelsFor(QSizeF page) {
    constexpr double longerSide = 5000;
    if (!(page.width() > 0 && page.height() > 0)) {
        throw InputError(Text::tr("has no size"));
    }
    return page.scaled(longerSide, longerSide, Qt::KeepAspectRatio).toSize().expandedTo({1, 1});
}

QByteArray encoded(const QImage& image, const char* format) {
    constexpr int photoQuality = 88;
    QBuffer buffer;
    image.save(&buffer, format, qstrcmp(format, "jpeg") == 0 ? photoQuality : -1);
    return buffer.data();
}

QImage onWhite(QSize size, const std::function<void(QPainter&)>& paint) {
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    paint(painter);
    return image;
}

/// Encoded afresh, which leaves behind where and by whom a photograph was taken.
Backdrop backdropOf(const QImage& image, bool isPhoto) {
    constexpr int mostBytes = limits::pictureBytes / 4;
    const QImage plain =
        onWhite(image.size(), [&](QPainter& painter) { painter.drawImage(image.rect(), image); });
    Backdrop backdrop{.aspect =
                          std::clamp(rounded(1.0 * image.height() / image.width(), 7), 1e-4, 1e4)};
    backdrop.picture =
        isPhoto ? QByteArray()
                : encoded(plain.allGray() ? plain.convertedTo(QImage::Format_Grayscale8) : plain,
                          "png");
    if (isPhoto || backdrop.picture.size() > mostBytes) {
        backdrop.picture = encoded(plain, "jpeg");
    }
    return backdrop;
}

Backdrop fromPixels(QByteArray bytes) {
    QBuffer buffer(&bytes);
    const bool isPhoto = bytes.startsWith("\xFF\xD8");
    QImageReader reader(&buffer, isPhoto ? "jpeg" : "png");
    reader.setAutoDetectImageFormat(false);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    const double pixels = 1.0 * size.width() * size.height();
    if (pixels > limits::importPixels) {
        throw InputError(
            Text::tr(
                "has %1 × %2 pixels, and the limit is %3 million. Scale it down or crop it first.")
                .arg(size.width())
                .arg(size.height())
                .arg(limits::importPixels / 1'000'000));
    }
    if (pixels > limits::picturePixels) {
        reader.setScaledSize(
            (size * (0.999 * std::sqrt(limits::picturePixels / pixels))).expandedTo({1, 1}));
    }
    QImageReader::setAllocationLimit(4 * (limits::importPixels >> 20) + 4);
    const QImage image = reader.read();
    if (image.isNull()) {
        throw InputError(Text::tr("is not a PNG or JPEG picture, or it is damaged"));
    }
    return backdropOf(image, isPhoto);
}

Backdrop fromSvg(const QByteArray& bytes) {
    requirePlainSvg(bytes);
    QSvgRenderer renderer(bytes);
    if (!renderer.isValid()) {
        throw InputError(Text::tr("is not an SVG drawing, or it is damaged"));
    }
    const QSize size = pixelsFor(renderer.viewBoxF().size());
    Backdrop backdrop =
        backdropOf(onWhite(size, [&](QPainter& painter) { renderer.render(&painter); }), false);
    backdrop.lines = linesOf(renderer, size);
    return backdrop;
}

Backdrop fromPdf(QByteArray bytes, int page) {
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    QPdfDocument document;
    document.load(&buffer);
    if (document.status() != QPdfDocument::Status::Ready) {
        throw InputError(document.error() == QPdfDocument::Error::IncorrectPassword
                             ? Text::tr("needs a password. Save a copy without one.")
                             : Text::tr("is not a PDF document, or it is damaged"));
    }
    if (page > document.pageCount()) {
        throw InputError(
            Text::tr("has no page %1: the last page is %2").arg(page).arg(document.pageCount()));
    }
    const QImage image = document.render(page - 1, pixelsFor(document.pagePointSize(page - 1)));
    if (image.isNull()) {
        throw InputError(Text::tr("its page %1 is damaged").arg(page));
    }
    return backdropOf(image, false);
}

} // namespace

Backdrop readBackdrop(const QString& path, int page) {
    const QByteArray bytes =
        readWholeFile(path, hasSuffix(path, ".svg") ? limits::fileBytes : limits::importBytes);
    try {
        Backdrop backdrop = hasSuffix(path, ".pdf")   ? fromPdf(bytes, page)
                            : hasSuffix(path, ".svg") ? fromSvg(bytes)
                                                      : fromPixels(bytes);
        if (backdrop.picture.size() > limits::pictureBytes) {
            throw InputError(
                Text::tr("would take more than %1 MB in the scenario. Scale it down first.")
                    .arg(limits::pictureBytes >> 20));
        }
        return backdrop;
    } catch (const InputError& error) {
        throw InputError(Text::tr("%1: %2").arg(path, error.message()));
    }
}

int pageCountOf(const QString& path) {
    QPdfDocument document;
    return hasSuffix(path, ".pdf") && document.load(path) == QPdfDocument::Error::None
               ? std::max(1, document.pageCount())
               : 1;
}

} // namespace muster
