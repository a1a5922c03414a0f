#pragma once

#include "editor/canvas/plan_scene.h"
#include "editor/canvas/tool.h"

#include <QDeadlineTimer>
#include <QGraphicsView>

namespace muster {

class TypingBox;

/// Shows the plan, zooms and pans it, and hands all other input to the active tool.
class PlanView : public QGraphicsView {
    Q_OBJECT

public:
    PlanView(PlanScene& scene, Document& document, Player& player, const Checker& checker);

    void setTool(Tool* tool);
    [[nodiscard]] const Tool* tool() const { return tool_; }
    void setPanKeyHeld(bool held);

    [[nodiscard]] double metresPerPixel() const { return 1 / pixelsPerMetre_; }
    /// Of a point of the current level.
    [[nodiscard]] QPointF pixelOf(Vec2 point) const {
        return transform().map(toQt(point + scene_.offset()));
    }
    /// Where the pointer is on the current level, if it is over the plan.
    [[nodiscard]] std::optional<Vec2> pointerPosition() const { return hover_; }

    /// What is in sight of the current level.
    [[nodiscard]] muster::Box visibleArea() const;
    /// What an edit that is being set up would give.
    void showDrafts(std::vector<Element> drafts);

    /// It is painted over each level, under the tool.
    void setOverlay(std::function<void(const Canvas&, int level)> overlay) {
        overlay_ = std::move(overlay);
    }
    /// Keeps the whole plan in view as the window is resized, until the user zooms, pans or edits.
    void fitAll();
    /// What `fitAll` shows from now on, in place of all that is drawn.
    void setHome(muster::Box home) {
        home_ = home;
        fitAll();
    }
    /// Brings a place of the current level to the middle, close enough to see it, and rings it.
    void pointOut(Vec2 place);
    void look(Vec2 centre, double pixelsPerMetre);
    void panBy(QPointF pixels);
    void zoomBy(double factor, std::optional<QPointF> about = std::nullopt);

Q_SIGNALS:
    void pointerMoved(muster::Vec2 position);
    /// The user has zoomed or panned.
    void steered(muster::Vec2 centre, double pixelsPerMetre);
    /// An edit could not be made.
    void refused(const QString& message);
    /// A digit that the tool had no use for.
    void digitTyped(const QString& digit);
    /// There is no pointer if it was asked for with the keyboard.
    void wantsContextMenu(const std::optional<muster::Pointer>& pointer, QPoint onScreen);

protected:
    void drawBackground(QPainter* painter, const QRectF& rect) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;
    void resizeEvent(QResizeEvent* event) override;
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Outlook {
        Vec2 centre;
        double pixelsPerMetre;
    };

    /// Shows this many metres round a place; without one, goes back to the view before.
    void closeIn(std::optional<Vec2> place, double metres);
    [[nodiscard]] Vec2 planPointOf(QPointF pixel) const {
        return fromQt(transform().inverted().map(pixel));
    }
    [[nodiscard]] Pointer pointerOf(const QMouseEvent& event) const;
    void useTool(const std::function<void(Tool&)>& use);
    void updateCursor();
    void enterTyped(const QString& text, Qt::KeyboardModifiers modifiers);
    /// Brings a place of the current level into sight, if it is not.
    void reveal(Vec2 place);

    void paintLevel(const Canvas& canvas, int level) const;

    PlanScene& scene_;
    Document& document_;
    Player& player_;
    const Checker& checker_;
    Tool* tool_ = nullptr;

    Vec2 centre_;
    double pixelsPerMetre_ = 1;
    bool fitted_ = true;
    bool panKeyHeld_ = false;
    /// The last right click finished a shape, so it opens no menu.
    bool endedGesture_ = false;
    std::optional<QPointF> panFrom_;
    std::optional<Vec2> hover_;
    std::optional<Vec2> pointedOut_;
    std::optional<Outlook> beforeClosingIn_;
    std::optional<muster::Box> home_;
    std::vector<Element> drafts_;
    std::function<void(const Canvas&, int level)> overlay_;
    TypingBox* typing_;
    /// What a typed offset starts from when no gesture is under way.
    Vec2 lastPoint_;
    /// The full stop and the comma step a run, but may also turn out to have begun a number.
    QDeadlineTimer afterSeparator_;
};

} // namespace muster
