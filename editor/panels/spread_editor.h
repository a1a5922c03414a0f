#pragma once

#include "editor/panels/field_editors.h"

namespace muster {

/// For a distribution: its form, its figures and a small plot. `unset` is what no value is called.
FieldEditor spreadEditor(const FieldInfo& field, const QString& unset, const Commit& commit);

} // namespace muster
