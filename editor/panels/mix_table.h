#pragma once

#include "editor/panels/field_editors.h"

namespace muster {

/// A row for each type of a mix, with its share.
FieldEditor mixEditor(const QStringList& typeIds, const Commit& commit);

} // namespace muster
