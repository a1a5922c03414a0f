#pragma once

#include "editor/view3d/render/shot.h"

namespace muster::view3d {

/// Draws shots into images, with an OpenGL context of its own. So the window that shows them needs
/// no OpenGL, and is not made slower by it.
class Renderer {
public:
    /// Throws Error, with the reason, if this computer cannot.
    Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    /// The processor does the drawing, so smooth edges take long.
    [[nodiscard]] bool isSoftware() const;
    QImage render(const Shot& shot, QSize pixels, bool hasSmoothEdges);

private:
    struct Parts;

    std::unique_ptr<Parts> parts_;
};

} // namespace muster::view3d
