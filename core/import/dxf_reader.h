#pragma once

#include "core/import/drawing.h"
#include "core/task.h"

namespace muster {

/// Its model space, seen from above. Throws InputError, naming the file.
Drawing readDxf(const QString& path, const Task& task = {});

} // namespace muster
