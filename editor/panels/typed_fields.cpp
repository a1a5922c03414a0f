#include "editor/panels/typed_fields.h"

#include "core/error.h"
#include "core/text.h"
#include "editor/style/units.h"

#include <QLineEdit>

namespace muster {

QLineEdit* makeField(const std::function<void()>& entered) {
    auto* field = new QLineEdit;
    QObject::connect(field, &QLineEdit::editingFinished, field, [field, entered] {
        if (field->isModified()) {
            field->setModified(false);
            entered();
        }
    });
    return field;
}

QLineEdit* makeNumberField(const std::function<void()>& entered) {
    QLineEdit* field = makeField(entered);
    field->setInputMethodHints(Qt::ImhFormattedNumbersOnly);
    field->setAlignment(Qt::AlignRight);
    field->setMinimumWidth(field->fontMetrics().horizontalAdvance(Text::tr("various")) + 10);
    return field;
}

FieldValue typedNumber(const FieldInfo& field, const QString& text) {
    if (field.optional && text.trimmed().isEmpty()) {
        return Unset{};
    }
    const ShownUnit unit = ShownUnit::of(field);
    const double value = unit.parse(text);
    if (unit.factor != 1 && (value < field.min || value > field.max)) {
        const QByteArray label = unit.label.toUtf8();
        throw InputError(objectionTo({.unit = label.constData(),
                                      .min = rounded(field.min * unit.factor, 3),
                                      .max = rounded(field.max * unit.factor, 3)},
                                     rounded(value * unit.factor, 3))
                             .value_or(Text::tr("it is just out of range")));
    }
    return value;
}

} // namespace muster
