#pragma once

#include "core/model/element.h"
#include "core/model/kinds/backdrop.h"
#include "editor/paint/canvas.h"

namespace muster {

/// A backdrop's picture, decoded, with copies of half the size each for drawing it from afar.
class BackdropPicture {
public:
    /// The latest few are kept, so this is quick from the second time on. Any thread may ask.
    static std::shared_ptr<const BackdropPicture> of(const Backdrop& backdrop);
    explicit BackdropPicture(QByteArray bytes);

    /// The smallest with at least this width, or the largest. Null if the picture is damaged.
    [[nodiscard]] const QImage& atLeast(double width) const;

private:
    QByteArray bytes_;
    std::vector<QImage> sizes_;
};

void paintBackdrop(const Canvas& canvas, const Element& element);

/// The middle of the nearest dark line of a backdrop's picture, within reach.
std::optional<Vec2> inkNear(const Element& element, Vec2 point, double reach);

} // namespace muster
