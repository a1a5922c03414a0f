#pragma once

#include "editor/tools/picking.h"
#include "editor/tools/snapper.h"

namespace muster {

/// Selects elements and people, moves elements, and edits their vertices.
class SelectTool : public Tool {
public:
    SelectTool(Document& document, const PlanScene& scene, const Snapper& snapper, Player& player);

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    bool key(const QKeyEvent& event, double metresPerPixel) override;
    [[nodiscard]] std::optional<Segment> aim() const override;
    void enter(const TypedPoint& typed, double metresPerPixel) override;
    void cancel() override;
    void paint(const Canvas& canvas) const override;
    [[nodiscard]] Qt::CursorShape cursor() const override { return Qt::ArrowCursor; }

private:
    enum class Drag : std::uint8_t { None, Band, Elements, Vertex, Vehicle, Opening, Heading };

    void startDrag(const Pointer& press);
    void click(const Pointer& pointer);
    void drop();
    /// With the vehicles of a run where they are now, before all else.
    [[nodiscard]] std::vector<Hit> clickableAt(const Pointer& pointer) const;
    [[nodiscard]] Element draggedVehicle(Element vehicle) const;
    void selectInBand(const Box& band, bool adding);
    /// The selected elements as the drag would leave them.
    [[nodiscard]] std::vector<Element> dragged() const;
    void paintDraggedLengths(const Canvas& canvas, const std::vector<Element>& drafts) const;

    Document& document_;
    const PlanScene& scene_;
    const Snapper& snapper_;
    Player& player_;

    std::optional<Pointer> press_;
    Drag drag_ = Drag::None;
    /// The vertex that snaps, or the band's first corner; and where it is now.
    Vec2 anchor_;
    Snap target_;
    Pointer latest_;
    /// The one selected element when the last click began, for a double click to edit.
    std::optional<Element> clicked_;
    QObject listener_;
};

} // namespace muster
