#pragma once

#include "core/recording/file/contents.h"

namespace muster {

/// From just after its number. Throws InputError.
RecordingContents readContentsOfVersion5(QFile& file);

} // namespace muster
