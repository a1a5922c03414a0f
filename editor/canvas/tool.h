#pragma once

#include "editor/canvas/typed_point.h"
#include "editor/paint/canvas.h"

class QKeyEvent;

namespace muster {

struct Pointer {
    Vec2 at;
    Qt::KeyboardModifiers modifiers;
    double metresPerPixel = 1;
    /// Then nothing snaps it.
    bool isTyped = false;

    [[nodiscard]] double metres(double pixels) const { return pixels * metresPerPixel; }
    /// Whether a press here, now at `later`, has become a drag.
    [[nodiscard]] bool isDraggedTo(const Pointer& later) const {
        return distance(at, later.at) > metres(5);
    }
};

/// Turns gestures into edits. A gesture changes the document only when it ends, and any change to
/// the document cancels it, so undo is safe at every moment.
class Tool {
public:
    Tool() = default;
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;
    virtual ~Tool() = default;

    virtual void press(const Pointer& pointer) = 0;
    virtual void move(const Pointer& pointer) = 0;
    virtual void release(const Pointer& pointer) = 0;
    virtual void doubleClick(const Pointer& pointer) = 0;
    /// Whether the tool had a use for it.
    virtual bool key(const QKeyEvent& event, double metresPerPixel) = 0;
    /// From the last point towards the pointer, while a gesture waits for its next point.
    [[nodiscard]] virtual std::optional<Segment> aim() const { return std::nullopt; }
    /// It stands for a click.
    virtual void enter(const TypedPoint& typed, double metresPerPixel) {
        const Pointer pointer{typed.point, typed.modifiers, metresPerPixel, true};
        press(pointer);
        release(pointer);
    }
    /// Ends the gesture with what it has so far.
    virtual void finish() { cancel(); }
    virtual void cancel() = 0;
    virtual void paint(const Canvas& canvas) const = 0;
    [[nodiscard]] virtual Qt::CursorShape cursor() const = 0;
};

} // namespace muster
