#pragma once

#include "core/model/basics/field.h"

#include <QSize>

class QSvgRenderer;

namespace muster {

/// Throws InputError for a drawing that would take in another file, or whose copies of copies
/// would never end. Qt's renderer guards against neither.
void requirePlainSvg(const QByteArray& bytes);

/// The outlines of its shapes as a backdrop holds them, if there are not too many. `size` has its
/// aspect.
Lines linesOf(QSvgRenderer& renderer, QSize size);

} // namespace muster
