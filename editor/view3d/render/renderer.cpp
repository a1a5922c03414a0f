#include "editor/view3d/render/renderer.h"

#include "core/error.h"
#include "editor/view3d/render/quick_scene.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QOpenGLFunctions>
#include <QQuickGraphicsDevice>
#include <QQuickItem>
#include <QQuickRenderControl>
#include <QQuickRenderTarget>
#include <QQuickWindow>

namespace muster::view3d {

struct Renderer::Parts {
    QOpenGLContext context;
    QOffscreenSurface surface;
    std::unique_ptr<QOpenGLFramebufferObject> target;
    std::unique_ptr<QQuickWindow> window;
    std::unique_ptr<QQuickRenderControl> control;
    std::unique_ptr<QuickScene> scene;
    bool isSoftware = false;

    Parts() = default;
    Parts(const Parts&) = delete;
    Parts& operator=(const Parts&) = delete;
    ~Parts() {
        if (surface.isValid()) {
            context.makeCurrent(&surface);
        }
    }

    bool startOpenGl() {
        QSurfaceFormat format;
        format.setVersion(3, 3);
        format.setProfile(QSurfaceFormat::CoreProfile);
        format.setDepthBufferSize(24);
        context.setFormat(format);
        if (!context.create() || context.format().version() < std::pair(3, 0)) {
            return false;
        }
        surface.setFormat(context.format());
        surface.create();
        return context.makeCurrent(&surface);
    }

    void resize(QSize pixels) {
        target = std::make_unique<QOpenGLFramebufferObject>(pixels);
        QQuickRenderTarget texture =
            QQuickRenderTarget::fromOpenGLTexture(target->texture(), pixels);
        window->setRenderTarget(texture);
        window->setGeometry({{}, pixels});
        window->contentItem()->setSize(pixels);
        scene->item().setSize(pixels);
    }
};

Renderer::Renderer() : parts_(std::make_unique<Parts>()) {
    if (!parts_->startOpenGl()) {
        throw Error(Text::tr("The 3D view needs OpenGL 3.3, which this display does not support."));
    }
    const QString name(
        reinterpret_cast<const char*>(parts_->context.functions()->glGetString(GL_RENDERER)));
    parts_->isSoftware = name.contains("llvmpipe") || name.contains("softpipe") ||
                         name.contains("software", Qt::CaseInsensitive);
    QQuickWindow::setGraphicsApi(QSGRendererInterface::OpenGL);
    parts_->control = std::make_unique<QQuickRenderControl>();
    parts_->window = std::make_unique<QQuickWindow>(parts_->control.get());
    parts_->window->setGraphicsDevice(QQuickGraphicsDevice::fromOpenGLContext(&parts_->context));
    if (parts_->window->rendererInterface()->graphicsApi() != QSGRendererInterface::OpenGL ||
        !parts_->control->initialize()) {
        throw Error(Text::tr("The 3D view needs OpenGL, but Qt Quick is set up not to use it."));
    }
    parts_->scene = std::make_unique<QuickScene>();
    parts_->scene->item().setParentItem(parts_->window->contentItem());
}

Renderer::~Renderer() = default;

bool Renderer::isSoftware() const {
    return parts_->isSoftware;
}

QImage Renderer::render(const Shot& shot, QSize pixels, bool hasSmoothEdges) {
    parts_->context.makeCurrent(&parts_->surface);
    const QSize drawn = hasSmoothEdges ? 2 * pixels : pixels;
    if (!parts_->target || parts_->target->size() != drawn) {
        parts_->resize(drawn);
    }
    parts_->scene->show(shot);
    parts_->control->polishItems();
    parts_->control->beginFrame();
    parts_->control->sync();
    parts_->control->render();
    parts_->control->endFrame();

    parts_->context.makeCurrent(&parts_->surface);
    std::optional<QOpenGLFramebufferObject> halved;
    if (hasSmoothEdges) {
        halved.emplace(pixels);
        QOpenGLFramebufferObject::blitFramebuffer(&*halved, {{}, pixels}, parts_->target.get(),
                                                  {{}, drawn}, GL_COLOR_BUFFER_BIT, GL_LINEAR);
    }
    (halved ? *halved : *parts_->target).bind();
    QImage image(pixels, QImage::Format_RGBX8888);
    parts_->context.functions()->glReadPixels(0, 0, pixels.width(), pixels.height(), GL_RGBA,
                                              GL_UNSIGNED_BYTE, image.bits());
    return std::move(image).mirrored().convertToFormat(QImage::Format_RGB32);
}

} // namespace muster::view3d
