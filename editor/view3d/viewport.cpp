#include "editor/view3d/viewport.h"

#include "core/error.h"
#include "editor/canvas/space_key.h"
#include "editor/paint/overlays.h"

#include <QApplication>
#include <QMouseEvent>

namespace muster::view3d {
namespace {

/// What a key does in a second.
struct KeyMove {
    /// Ahead and to the left.
    Vec2 travel{};
    Gaze turn{};
    double zoom = 0;
};

const QHash<int, KeyMove>& keyMoves() {
    static const QHash<int, KeyMove> moves{
        {Qt::Key_W, {{1, 0}}},          {Qt::Key_Up, {{1, 0}}},
        {Qt::Key_S, {{-1, 0}}},         {Qt::Key_Down, {{-1, 0}}},
        {Qt::Key_A, {{0, 1}}},          {Qt::Key_D, {{0, -1}}},
        {Qt::Key_Left, {{}, {90, 0}}},  {Qt::Key_Right, {{}, {-90, 0}}},
        {Qt::Key_R, {{}, {0, 50}}},     {Qt::Key_F, {{}, {0, -50}}},
        {Qt::Key_Plus, {.zoom = 1.5}},  {Qt::Key_Equal, {.zoom = 1.5}},
        {Qt::Key_Minus, {.zoom = -1.5}}};
    return moves;
}

bool movesCamera(const QKeyEvent& event) {
    return keyMoves().contains(event.key()) &&
           !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier |
                                           Qt::MetaModifier);
}

} // namespace

Viewport::Viewport(Director& director)
    : director_(director), smallPlan_(new SmallPlan(director, this)) {
    setAccessibleName(tr("3D view"));
    setFocusPolicy(Qt::StrongFocus);
    setProperty(SpaceKey::keepsFocus, true);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(240, 160);
    connect(&director, &Director::changed, this, &Viewport::outdate);
    settling_.setSingleShot(true);
    settling_.setInterval(350);
    connect(&settling_, &QTimer::timeout, this, [this] {
        isOutdated_ = true;
        update();
    });
    keyTicker_.setInterval(16);
    connect(&keyTicker_, &QTimer::timeout, this, &Viewport::moveByHeldKeys);
}

void Viewport::outdate() {
    isOutdated_ = true;
    if (isVisible()) {
        settling_.start();
        smallPlan_->refresh();
        update();
    }
}

bool Viewport::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        // The same letters choose drawing tools elsewhere in the window.
        event->setAccepted(movesCamera(*static_cast<QKeyEvent*>(event)));
        return event->isAccepted();
    case QEvent::Show:
    case QEvent::Hide:
        director_.stage().setAwake(event->type() == QEvent::Show);
        outdate();
        break;
    case QEvent::Resize:
        director_.setSize(size());
        outdate();
        break;
    case QEvent::PaletteChange:
        outdate();
        break;
    case QEvent::Leave:
    case QEvent::MouseButtonPress:
    case QEvent::Wheel:
    case QEvent::KeyPress:
        nameControl({});
        break;
    case QEvent::FocusOut:
        heldKeys_.clear();
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

void Viewport::redraw() {
    picture_ = {};
    if (!director_.stage().set() || !failure_.isEmpty()) {
        return;
    }
    try {
        renderer_ = renderer_ ? std::move(renderer_) : std::make_unique<Renderer>();
        const bool isFine = !renderer_->isSoftware() || !settling_.isActive();
        picture_ = renderer_->render(Shot::of(director_.stage().instant(), director_.rig(), size()),
                                     size() * devicePixelRatioF(), isFine);
        picture_.setDevicePixelRatio(devicePixelRatioF());
        // From the end of the picture, so that a slow one is not taken for a pause.
        if (isFine) {
            settling_.stop();
        } else {
            settling_.start();
        }
    } catch (const std::exception& error) {
        failure_ = renderer_ ? QString() : messageOf(error);
        setAccessibleDescription(failure_);
    }
}

void Viewport::paintNotice(QPainter& painter) const {
    const QString reason = failure_.isEmpty() ? director_.stage().failure() : failure_;
    painter.fillRect(rect(), palette().window());
    painter.setPen(palette().windowText().color());
    painter.drawText(
        rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap,
        reason.isEmpty()
            ? tr("Building the 3D view…")
            : tr("The 3D view is empty. %1\nEverything else works without it.").arg(reason));
}

void Viewport::paintEvent(QPaintEvent* /*event*/) {
    if (std::exchange(isOutdated_, false)) {
        redraw();
    }
    QPainter painter(this);
    if (picture_.isNull()) {
        paintNotice(painter);
        return;
    }
    painter.drawImage(0, 0, picture_);
    painter.setRenderHint(QPainter::Antialiasing);
    const PlanColours& colours = PlanColours::current();
    if (const QString caption = director_.caption(); !caption.isEmpty()) {
        paintTag({painter, colours}, {width() / 2.0, 20},
                 fontMetrics().elidedText(caption, Qt::ElideMiddle, width() - 40), colours.ink,
                 colours.paper);
    }
    if (!control_.isEmpty()) {
        paintTag({painter, colours}, pointer_ - QPointF(0, 28), control_, colours.accent,
                 Qt::white);
    }
}

void Viewport::nameControl(const QString& name) {
    if (!std::exchange(control_, name).isEmpty() || !name.isEmpty()) {
        if (name.isEmpty()) {
            unsetCursor();
        } else {
            setCursor(Qt::PointingHandCursor);
        }
        update();
    }
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = pointer_ = event->position();
    isClick_ = event->buttons() == Qt::LeftButton;
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    constexpr double degreesPerPixel = 0.3;
    if (event->buttons() == Qt::NoButton) {
        pointer_ = event->position();
        nameControl(director_.controlAt(pointer_));
        Q_EMIT hovered(director_.camera().rayThrough(event->position()));
        return;
    }
    isClick_ = isClick_ && (event->position() - pressedAt_).manhattanLength() <
                               QApplication::startDragDistance() / 2.0;
    if (isClick_) {
        return;
    }
    const QPointF from = std::exchange(pointer_, event->position());
    const QPointF turn = (from - pointer_) * degreesPerPixel;
    const bool slides =
        event->buttons() != Qt::LeftButton || event->modifiers() == Qt::ShiftModifier;
    if (slides && director_.rig().mode() == CameraMode::Orbit) {
        director_.drag(from, pointer_);
    } else {
        director_.turn({turn.x(), turn.y()});
    }
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(isClick_, false) && event->button() == Qt::LeftButton) {
        Q_EMIT clicked(director_.camera().rayThrough(event->position()));
    }
}

void Viewport::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
    if (isClick_ && director_.chooseAt(event->position())) {
        isClick_ = false;
    }
}

void Viewport::wheelEvent(QWheelEvent* event) {
    director_.zoom(std::pow(1.2, event->angleDelta().y() / 120.0), event->position());
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    isHurrying_ = event->modifiers().testFlag(Qt::ShiftModifier);
    if (!movesCamera(*event)) {
        QWidget::keyPressEvent(event);
    } else if (!event->isAutoRepeat()) {
        moveByHeldKeys();
        heldKeys_.insert(event->key());
        keyTicker_.start();
    }
}

void Viewport::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat()) {
        moveByHeldKeys();
        heldKeys_.remove(event->key());
        // With Shift let go first, the key comes up under its other name.
        heldKeys_.remove(event->key() == Qt::Key_Equal ? Qt::Key_Plus : Qt::Key_Equal);
        heldKeys_.remove(event->key() == Qt::Key_Underscore ? Qt::Key_Minus : Qt::Key_Plus);
    }
    isHurrying_ = event->modifiers().testFlag(Qt::ShiftModifier);
    QWidget::keyReleaseEvent(event);
}

void Viewport::moveByHeldKeys() {
    const double seconds =
        heldKeys_.isEmpty() ? 0
                            : std::min(0.25, static_cast<double>(sinceKeyMove_.elapsed()) / 1000);
    sinceKeyMove_.start();
    for (const int key : QSet(heldKeys_)) {
        const auto [travel, turn, zoom] = keyMoves()[key];
        director_.turn({turn.yaw * seconds, turn.pitch * seconds});
        if (zoom != 0) {
            director_.zoom(std::exp(zoom * seconds));
        } else {
            director_.travel(travel * (isHurrying_ ? 3 * seconds : seconds));
        }
    }
    if (heldKeys_.isEmpty()) {
        keyTicker_.stop();
    }
}

} // namespace muster::view3d
