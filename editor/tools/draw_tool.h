#pragma once

#include "editor/tools/snapper.h"

namespace muster {

/// How points become an element. Every kind is drawn in one of these ways.
enum class Gesture : std::uint8_t {
    /// A click.
    Point,
    /// A drag, or two clicks.
    Segment,
    /// A click for each point; a drag gives a single stretch.
    Polyline,
    /// A click for each corner; a drag gives a rectangle.
    Polygon,
    /// A closed line round a rectangle: a drag, or two clicks.
    Enclosure,
    /// A spot and the way from it: a drag, or two clicks.
    Arrow,
};

/// Draws elements like `blank`, with other points.
class DrawTool : public Tool {
public:
    DrawTool(Document& document, const Snapper& snapper, Element blank, Gesture gesture,
             QString description, std::function<void()> leave);

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    bool key(const QKeyEvent& event, double metresPerPixel) override;
    [[nodiscard]] std::optional<Segment> aim() const override;
    void finish() override;
    void cancel() override;
    void paint(const Canvas& canvas) const override;
    [[nodiscard]] Qt::CursorShape cursor() const override { return Qt::CrossCursor; }
    [[nodiscard]] bool isIdle() const { return clicks_.empty(); }
    /// It is called after each element that is added.
    void setFollowUp(std::function<void()> followUp) { followUp_ = std::move(followUp); }

private:
    [[nodiscard]] bool spansRectangle() const {
        return gesture_ == Gesture::Enclosure || (gesture_ == Gesture::Polygon && dragging_);
    }
    /// The element, were the gesture to end with these clicks.
    [[nodiscard]] Element elementOf(Points clicks) const;
    void addPoint(Vec2 point);

    Document& document_;
    const Snapper& snapper_;
    Element blank_;
    Gesture gesture_;
    QString description_;
    std::function<void()> leave_, followUp_;

    Points clicks_;
    std::optional<Snap> hover_;
    /// The press of the first point, while the button is down.
    std::optional<Pointer> firstPress_;
    bool dragging_ = false;
};

} // namespace muster
