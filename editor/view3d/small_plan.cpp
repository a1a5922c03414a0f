#include "editor/view3d/small_plan.h"

#include "core/model/levels.h"
#include "editor/report/plan_picture.h"

#include <QMouseEvent>

namespace muster::view3d {
namespace {

/// Without what moves, and what would be too large at this scale.
Scenario bareLevel(const Scenario& scenario, int level) {
    Scenario bare = LevelPart::of(scenario, level).scenario;
    std::erase_if(bare.elements, [](const Element& element) { return element.has(Trait::Detail); });
    for (Element& element : bare.elements) {
        element.level -= level;
    }
    return bare;
}

double scaleToFit(const Box& area, QSizeF size) {
    return std::min(size.width() / area.size().x, size.height() / area.size().y);
}

} // namespace

SmallPlan::SmallPlan(Director& director, QWidget* parent)
    : QWidget(parent), director_(director), job_([this](QImage picture) {
          picture_ = std::move(picture);
          update();
      }) {
    setAccessibleName(tr("Small plan"));
    setToolTip(tr("Click to take the camera there."));
    setCursor(Qt::PointingHandCursor);
    hide();
}

QTransform SmallPlan::transform() const {
    return planTransform(area_.centre(), scaleToFit(area_, size()), size());
}

void SmallPlan::refresh() {
    constexpr int margin = 10;
    const std::shared_ptr<const Set>& set = director_.stage().set();
    setVisible(set != nullptr);
    if (!set) {
        return;
    }
    area_ = set->focus.grown(0.03 * set->focus.longerSide());
    // It widens in steps for a camera that strays, as one does with a car that spins off the plan.
    const Vec2 spot = director_.rig().spot().flat();
    for (int step = 0; step < 6 && !area_.contains(spot); ++step) {
        area_ = area_.grown(area_.longerSide() / 3);
    }
    const QSize room = parentWidget()->size();
    // A setting fills the picture but for its upper corners.
    const bool isAboard = set->setting != nullptr;
    const double side =
        std::clamp(std::min(room.width(), room.height()) * (isAboard ? 0.24 : 0.3), 90.0, 260.0);
    resize(QSizeF(area_.size().x, area_.size().y)
               .scaled(side, 0.8 * side, Qt::KeepAspectRatio)
               .toSize()
               .expandedTo({48, 48}));
    move(isAboard ? QPoint(margin, margin)
                  : QPoint(room.width() - width() - margin, room.height() - height() - margin));
    const Subject wanted{set->scenario, director_.level(), area_.size(),
                         size() * devicePixelRatioF(), &PlanColours::current()};
    if (std::exchange(subject_, wanted) != wanted) {
        job_.start([wanted, area = area_](const Task&) {
            QImage picture(wanted.pixels, QImage::Format_RGB32);
            picture.fill(wanted.colours->paper);
            QPainter painter(&picture);
            PlanPicture(bareLevel(*wanted.scenario, wanted.level),
                        {.level = 0, .colours = wanted.colours})
                .paintBare(painter, {area.centre(), scaleToFit(area, wanted.pixels)});
            painter.end();
            return picture;
        });
    }
    update();
}

void SmallPlan::paintMovers(QPainter& painter) {
    const Instant& instant = director_.stage().instant();
    const QTransform toPixels = transform();
    const int level = director_.level();
    painter.setPen(Qt::NoPen);
    painter.setBrush(PlanColours::current().faintInk);
    for (const Points& outline : instant.set&& instant.set->setting
                                     ? instant.set->setting->outlinesAt(instant)
                                     : std::vector<Points>{}) {
        painter.drawPolygon(toPixels.map(toQt(outline)));
    }
    QPolygonF people;
    for (const Figure& figure : instant.people) {
        if (figure.level == level) {
            people.push_back(toPixels.map(toQt(figure.feet.flat())));
        }
    }
    painter.setPen(QPen(PlanColours::current().crowd, people.size() < 10    ? 4
                                                      : people.size() < 200 ? 2.5
                                                                            : 1));
    painter.drawPoints(people);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const TrafficSnapshot::Entry& vehicle : instant.traffic.vehicles) {
        painter.setPen(QPen(vehicle.mark.colour, 1.5));
        painter.setBrush(vehicle.mark.colour);
        for (const OrientedBox& outline : vehicle.mark.outlines()) {
            painter.drawPolygon(toPixels.map(toQt(outline.polygon())));
        }
    }
}

/// A camera that is beyond the plan is shown at its edge.
void SmallPlan::paintCamera(QPainter& painter) const {
    constexpr double reach = 34;
    const Camera camera = director_.camera();
    const QPointF truly = pixelOf(camera.eye().flat());
    const QPointF eye(std::clamp(truly.x(), 5.0, width() - 5.0),
                      std::clamp(truly.y(), 5.0, height() - 5.0));
    const double angle = camera.angleAcross(camera.size().width());
    const QColor ink(0xe8, 0x59, 0x0c);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(ink, 90));
    painter.drawPie(QRectF(eye - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach)),
                    qRound(16 * (degreesOf(camera.forward().flat()) - angle / 2)),
                    qRound(16 * angle));
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(ink, 1.5));
    painter.drawEllipse(pixelOf(director_.rig().spot().flat()), 3, 3);
    painter.setBrush(ink);
    painter.setPen(QPen(Qt::white, 1.2));
    painter.drawEllipse(eye, 4, 4);
}

void SmallPlan::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), PlanColours::current().paper);
    painter.drawImage(rect(), picture_);
    painter.setPen(PlanColours::current().faintInk);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    if (director_.stage().set()) {
        paintMovers(painter);
        paintCamera(painter);
    }
}

void SmallPlan::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void SmallPlan::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::LeftButton && rect().contains(event->pos())) {
        director_.goTo(fromQt(transform().inverted().map(event->position())));
    }
}

/// The view behind must not take it for a click of its own.
void SmallPlan::mouseReleaseEvent(QMouseEvent* event) {
    event->accept();
}

} // namespace muster::view3d
