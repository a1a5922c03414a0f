#pragma once

#include "core/model/evidence.h"
#include "editor/paint/canvas.h"

namespace muster {

/// What a piece of evidence covers: for a rest position, the outline of its vehicle in `scenario`.
OrientedBox outlineOfEvidence(const Element& evidence, const Scenario* scenario);

void paintEvidence(const Canvas& canvas, const Element& evidence, const Scenario* scenario);

/// Such as "car-1 found here".
QString tagOfEvidence(const Element& evidence, const QFontMetricsF& metrics);

} // namespace muster
