#pragma once

#include "editor/report/plan_picture.h"

namespace muster {

constexpr int defaultPictureWidth = 1600;

/// The whole plan on white, under a title and a caption: a picture, or each frame of a video.
class Poster {
public:
    /// It has room for all that these moments show.
    Poster(const Scenario& scenario, const PlanPicture::Options& options,
           std::span<const Snapshot> moments, int width);

    [[nodiscard]] QSize size() const { return size_; }
    void paint(QPaintDevice& device, Snapshot snapshot);

private:
    QString title_;
    PlanPicture picture_;
    PlanPicture::View view_;
    QSize size_;
};

QImage thumbnailOf(const Scenario& scenario, QSize size, const PlanColours& colours);

/// Throws InputError unless the name ends in .png or .svg.
void requirePictureName(const QString& path);

/// Throws Error.
void savePicture(const Scenario& scenario, const PlanPicture::Options& options,
                 const Snapshot& snapshot, const QString& path, int width);

} // namespace muster
