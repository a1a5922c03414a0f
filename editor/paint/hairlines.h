#pragma once

#include "core/geometry/affine.h"
#include "editor/paint/canvas.h"

namespace muster {

/// Gathers lines and draws them at once, a pixel wide, which is many times quicker than one by one.
class Hairlines {
public:
    /// `placement` takes the lines that will be added to the plan.
    explicit Hairlines(const Canvas& canvas, const Affine& placement = {});

    /// A thick one is made of several side by side.
    void add(const Points& line, double thickness = 0);
    void paint(const QColor& colour);

private:
    const Canvas& canvas_;
    Affine toPixels_;
    Box frame_;
    double pixelsPerMetre_;
    QList<QLineF> lines_;
};

} // namespace muster
