#pragma once

#include "core/model/kinds/backdrop.h"

namespace muster {

/// From a PNG, JPEG or SVG file, or a page of a PDF, counted from 1. Only pixels and lines are
/// kept, so nothing else of the file travels with the scenario. Throws InputError, naming the file.
Backdrop readBackdrop(const QString& path, int page = 1);

/// 1 for any file that is not a PDF of several pages.
int pageCountOf(const QString& path);

} // namespace muster
