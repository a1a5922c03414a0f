#pragma once

#include "core/io/files.h"
#include "core/study/study.h"

namespace muster {

/// What `study --json` and `merge --json` print. The study has a run of each variant.
QByteArray formatStudyJson(const Study& study);

/// A row for each run; and for each place and kind of incident. Both throw Error.
void saveRuns(const Study& study, OutputFile& file);
void savePlaces(const Study& study, OutputFile& file);

} // namespace muster
