#include "editor/view3d/view3d.h"

#include "editor/view3d/camera_bar.h"
#include "editor/view3d/viewport.h"

#include <QVBoxLayout>

namespace muster {

View3D::View3D(Document& document, Player& player, const Checker& checker)
    : document_(document), director_(std::make_unique<view3d::Director>(document, player, checker)),
      viewport_(new view3d::Viewport(*director_)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(viewport_, 1);
    setFocusProxy(viewport_);
    connect(viewport_, &view3d::Viewport::clicked, this, &View3D::clicked);
    connect(viewport_, &view3d::Viewport::hovered, this, &View3D::hovered);
}

void View3D::showEvent(QShowEvent* event) {
    if (layout()->count() == 1) {
        static_cast<QVBoxLayout*>(layout())->insertWidget(
            0, new view3d::CameraBar(*director_, document_, *viewport_));
    }
    QWidget::showEvent(event);
}

// The widgets refer to the director, so they have to go first.
View3D::~View3D() {
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

std::optional<QPoint> View3D::pixelOf(Vec3 scenarioPoint) const {
    const std::optional<QPointF> pixel = director_->camera().pixelOf(scenarioPoint);
    return pixel ? std::optional(pixel->toPoint()) : std::nullopt;
}

QWidget* View3D::surface() const {
    return viewport_;
}

bool View3D::isCurrent() const {
    return director_->stage().isCurrent();
}

} // namespace muster
