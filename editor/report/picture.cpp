#include "editor/report/picture.h"

#include "core/io/files.h"
#include "core/sample_text.h"
#include "core/text.h"

#include <QBuffer>
#include <QSvgGenerator>

namespace muster {

Poster::Poster(const Scenario& scenario, const PlanPicture::Options& options,
               std::span<const Snapshot> moments, int width)
    : title_(shownText(scenario.settings.title)), picture_(scenario, options) {
    constexpr double sideMargin = 130;
    constexpr double endMargin = 90;
    Box bounds;
    for (const Snapshot& snapshot : moments) {
        bounds.include(picture_.boundsAt(snapshot));
    }
    view_ = {bounds.centre(), (width - 2 * sideMargin) / std::max(bounds.longerSide(), 1.0)};
    size_ = {width, qRound(bounds.size().y * view_.pixelsPerMetre + 2 * endMargin)};
}

void Poster::paint(QPaintDevice& device, Snapshot snapshot) {
    const QString level = picture_.levelShown();
    const QString caption = level.isEmpty() ? snapshot.caption : level + " · " + snapshot.caption;
    QPainter painter(&device);
    QFont font = painter.font();
    font.setPixelSize(14);
    painter.setFont(font);
    picture_.paint(painter, {{}, size_}, std::move(snapshot), view_);
    painter.setPen(PlanColours::light().faintInk);
    painter.drawText(QPointF(14, 51), caption);
    font.setPixelSize(20);
    painter.setFont(font);
    painter.setPen(PlanColours::light().ink);
    painter.drawText(QPointF(14, 30),
                     painter.fontMetrics().elidedText(title_, Qt::ElideRight, size_.width() - 28));
}

void requirePictureName(const QString& path) {
    if (!hasSuffix(path, ".png") && !hasSuffix(path, ".svg")) {
        throw InputError(Text::tr("%1: a picture's name must end in .png or .svg").arg(path));
    }
}

QImage thumbnailOf(const Scenario& scenario, QSize size, const PlanColours& colours) {
    QImage image(size, QImage::Format_RGB32);
    image.fill(colours.paper);
    QPainter painter(&image);
    PlanPicture::View view = PlanPicture::View::fitting(scenario.bounds(), size, {});
    // Of a street, the junction is what tells it from another.
    view.pixelsPerMetre *= scenario.has<Road>() ? 2 : 0.85;
    PlanPicture(scenario, {.level = 0, .colours = &colours}).paintBare(painter, view);
    return image;
}

void savePicture(const Scenario& scenario, const PlanPicture::Options& options,
                 const Snapshot& snapshot, const QString& path, int width) {
    requirePictureName(path);
    Poster poster(scenario, options, {&snapshot, 1}, width);
    QBuffer buffer;
    if (hasSuffix(path, ".svg")) {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setSize(poster.size());
        svg.setViewBox(QRect({}, poster.size()));
        svg.setTitle("Muster");
        svg.setDescription({});
        poster.paint(svg, snapshot);
    } else {
        QImage image(poster.size(), QImage::Format_RGB32);
        poster.paint(image, snapshot);
        // As the title of an SVG does, it tells this picture from a user's own.
        image.setText("Software", "Muster");
        image.save(&buffer, "PNG");
    }
    writeWholeFile(path, buffer.data());
}

} // namespace muster
