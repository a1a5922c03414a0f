#pragma once

#include "editor/document/document.h"
#include "editor/paint/canvas.h"

namespace muster {

/// The points that can be dragged one by one: its vertices, or those of a vehicle's way.
Points handlesOf(const Element& element);
/// The knob that turns a vehicle, or the arrow of a sign.
std::optional<Vec2> headingHandleOf(const Element& element, double metresPerPixel);

/// Turns a sign, in steps of 15°, or a rest position. False for any other kind.
bool aimAlong(Vec2 way, Element& element);

void paintDrafts(const Canvas& canvas, const std::vector<Element>& drafts);

/// Outlines what is selected. A single element can also show a handle on each vertex.
void paintSelection(const Canvas& canvas, const Document& document, int level, bool withHandles);

} // namespace muster
