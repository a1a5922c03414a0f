#pragma once

#include "core/model/basics/field.h"

class QWidget;

namespace muster::dialogs {

struct Figure {
    FieldInfo field;
    double value = 0;
};

constexpr FieldInfo knownLength{.key = "length",
                                .label = QT_TRANSLATE_NOOP("Text", "Real length"),
                                .unit = QT_TRANSLATE_NOOP("Text", "m"),
                                .min = 0.01,
                                .max = 100'000};

/// Asks for a few numbers or flags, and says whether the user went through with it. `preview` hears
/// of each change, and throws InputError to refuse it.
bool askFigures(QWidget* parent, const QString& title, const QString& advice,
                std::vector<Figure>& figures, const std::function<void()>& preview = {});

} // namespace muster::dialogs
