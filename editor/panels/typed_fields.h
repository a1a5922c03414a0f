#pragma once

#include "core/model/basics/field.h"

class QLineEdit;

namespace muster {

/// Calls `entered` when the user has changed the text and is done with it.
QLineEdit* makeField(const std::function<void()>& entered);
QLineEdit* makeNumberField(const std::function<void()>& entered);

/// Reads a figure in the unit that is shown. Throws InputError.
FieldValue typedNumber(const FieldInfo& field, const QString& text);

} // namespace muster
