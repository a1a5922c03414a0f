#pragma once

#include "editor/paint/canvas.h"
#include "editor/paint/colouring.h"

#include <QImage>

namespace muster {

/// Paints any number of people. On a raster it stamps small ready-made pictures straight into
/// memory, which is many times faster than a shape for each.
class PeoplePainter {
public:
    void paint(const Canvas& canvas, std::span<const PersonMark> people);

private:
    /// A pixel of a white person, to be tinted, by its offset in `layer_` from their centre.
    struct Dab {
        std::int32_t offset;
        QRgb white;
    };
    using Sprite = std::vector<Dab>;

    void prepareLayer(QSize size, double radius);
    const Sprite& spriteFor(int phaseX, int phaseY, float heading);

    /// In device pixels.
    double radius_ = 0;
    std::vector<Sprite> sprites_;
    /// The picture with a margin all round, so that no stamp needs clipping.
    QImage layer_;
    int margin_ = 0;
};

} // namespace muster
