#include "editor/panels/field_editors.h"

#include "core/error.h"
#include "core/model/basics/person_type.h"
#include "core/text.h"
#include "editor/panels/mix_table.h"
#include "editor/panels/points_table.h"
#include "editor/panels/rows_table.h"
#include "editor/panels/steady_combo_box.h"
#include "editor/style/units.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace muster {
namespace {

/// Calls `entered` when the user has changed the text and is done with it.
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
    field->setMinimumWidth(40);
    return field;
}

QGridLayout* makeGrid() {
    auto* grid = new QGridLayout(new QWidget);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    return grid;
}

/// In the unit that is shown. Throws InputError.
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

FieldEditor numberEditor(const FieldInfo& field, const Commit& commit) {
    QGridLayout* grid = makeGrid();
    QWidget* widget = grid->parentWidget();
    QLineEdit* number = makeNumberField([widget, field, commit] {
        commit([&] { return typedNumber(field, widget->findChild<QLineEdit*>()->text()); });
    });
    grid->addWidget(number, 0, 0);
    if (*field.unit != '\0') {
        grid->addWidget(new QLabel(ShownUnit::of(field).label), 0, 1);
    }
    widget->setFocusProxy(number);
    number->setAccessibleName(Text::tr(field.label));
    const auto textOf = [unit = ShownUnit::of(field)](const FieldValue& value) {
        const auto* figure = std::get_if<double>(&value);
        return figure == nullptr ? QString() : unit.figure(*figure);
    };
    return {widget, [number, textOf](const FieldValue& value, const FieldValue& usual) {
                number->setText(textOf(value));
                number->setPlaceholderText(textOf(usual));
            }};
}

FieldEditor vectorEditor(const FieldInfo& field, const Commit& commit) {
    QGridLayout* grid = makeGrid();
    QWidget* widget = grid->parentWidget();
    const ShownUnit unit = ShownUnit::of(field);
    const auto shown = std::make_shared<Vec2>();
    const auto partFor = [&](double Vec2::* axis, int column, const QString& name) {
        QLineEdit* part = makeNumberField([=] {
            commit([=]() -> FieldValue {
                const QString text = widget->findChildren<QLineEdit*>()[column]->text();
                if (field.optional && text.trimmed().isEmpty()) {
                    return Unset{};
                }
                Vec2 value = *shown;
                value.*axis = unit.parse(text);
                return Points{value};
            });
        });
        part->setAccessibleName(name.arg(Text::tr(field.label)));
        part->setToolTip(part->accessibleName());
        grid->addWidget(part, 0, column);
        return part;
    };
    QLineEdit* across = partFor(&Vec2::x, 0, Text::tr("%1 to the right"));
    QLineEdit* up = partFor(&Vec2::y, 1, Text::tr("%1 upwards"));
    grid->addWidget(new QLabel(unit.label), 0, 2);
    widget->setFocusProxy(across);
    return {widget, [=](const FieldValue& value, const FieldValue& /*usual*/) {
                const auto* set = std::get_if<Points>(&value);
                *shown = set != nullptr ? set->front() : Vec2{};
                across->setText(set != nullptr ? unit.figure(shown->x) : QString());
                up->setText(set != nullptr ? unit.figure(shown->y) : QString());
            }};
}

/// A vehicle's destination or path is drawn and dragged on the plan. Here it can be taken away.
FieldEditor wayEditor(const Commit& commit) {
    auto* button = new QPushButton(Text::tr("Remove"));
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QPushButton::clicked, button,
                     [commit] { commit([] { return Points{}; }); });
    return {button, [](const FieldValue& /*value*/, const FieldValue& /*usual*/) {}};
}

FieldEditor textEditor(const FieldInfo& field, const Commit& commit) {
    QGridLayout* grid = makeGrid();
    QWidget* widget = grid->parentWidget();
    QLineEdit* text = makeField([widget, commit] {
        commit([widget] { return widget->findChild<QLineEdit*>()->text().trimmed(); });
    });
    grid->addWidget(text);
    widget->setFocusProxy(text);
    text->setAccessibleName(Text::tr(field.label));
    return {widget, [text](const FieldValue& value, const FieldValue& /*usual*/) {
                text->setText(std::get<QString>(value));
                text->setPlaceholderText({});
                text->setCursorPosition(0);
            }};
}

class ProseEditor : public QPlainTextEdit {
public:
    explicit ProseEditor(Commit commit) : commit_(std::move(commit)) { setTabChangesFocus(true); }

protected:
    void focusOutEvent(QFocusEvent* event) override {
        QPlainTextEdit::focusOutEvent(event);
        if (document()->isModified()) {
            commit_([this] { return toPlainText().trimmed(); });
        }
    }

private:
    Commit commit_;
};

/// A text that is refused stays, to be cut down.
FieldEditor proseEditor(const Commit& commit) {
    auto* text = new ProseEditor(commit);
    return {text, [text](const FieldValue& value, const FieldValue& /*usual*/) {
                if (text->toPlainText().trimmed() == std::get<QString>(value)) {
                    text->document()->setModified(false);
                } else if (!text->document()->isModified()) {
                    text->setPlainText(std::get<QString>(value));
                }
            }};
}

FieldEditor flagEditor(const Commit& commit) {
    auto* box = new QCheckBox;
    // A click leaves the focus, and with it the Space key, with the plan.
    box->setFocusPolicy(Qt::TabFocus);
    QObject::connect(box, &QCheckBox::clicked, box,
                     [commit](bool checked) { commit([checked] { return checked; }); });
    return {box, [box](const FieldValue& value, const FieldValue& /*usual*/) {
                box->setTristate(false);
                box->setCheckState(std::get<bool>(value) ? Qt::Checked : Qt::Unchecked);
            }};
}

FieldEditor choiceEditor(const FieldInfo& field, const Commit& commit) {
    QComboBox* box = new SteadyComboBox;
    for (const Choice& choice : field.choices) {
        box->addItem(Text::tr(choice.label));
    }
    QObject::connect(box, &QComboBox::activated, box, [commit](int index) {
        commit([index] { return static_cast<double>(index); });
    });
    return {box, [box](const FieldValue& value, const FieldValue& /*usual*/) {
                box->setCurrentIndex(static_cast<int>(std::get<double>(value)));
            }};
}

FieldEditor idEditor(const FieldInfo& field, const FieldOptions& options, const Commit& commit) {
    QComboBox* box = new SteadyComboBox;
    const bool isType = field.type == FieldType::TypeId;
    if (!isType) {
        box->addItem(Text::tr(field.ifEmpty), QString(""));
    }
    for (const QString& id :
         isType ? options.typeIds : options.idsByField.value(field.key, options.ids)) {
        box->addItem(isType ? typeLabel(id) : id, id);
    }
    box->setMaxVisibleItems(24);
    QObject::connect(box, &QComboBox::activated, box,
                     [box, commit] { commit([box] { return box->currentData().toString(); }); });
    return {box, [box, isType](const FieldValue& value, const FieldValue& /*usual*/) {
                const PersonType* builtIn =
                    isType ? typeNamed(std::get<QString>(value), {}) : nullptr;
                const QString id = builtIn != nullptr ? builtIn->id : std::get<QString>(value);
                if (box->findData(id) < 0) {
                    box->addItem(Text::tr("%1 (missing)").arg(id), id);
                }
                box->setCurrentIndex(box->findData(id));
            }};
}

/// A distribution of another form with about the same middle, as a start for the user's figures.
Distribution recast(const Distribution& from, Distribution::Form form, const FieldInfo& field) {
    using enum Distribution::Form;
    const double typical = from.form == Uniform     ? (from.first + from.second) / 2
                           : from.form == Lognormal ? std::exp(from.first)
                                                    : from.first;
    const double middle = std::clamp(rounded(typical, 2), field.min, field.max);
    const double spread = rounded(middle / 5, 2);
    switch (form) {
    case Uniform:
        return {form, std::max(field.min, rounded(middle - spread, 2)),
                std::min(field.max, rounded(middle + spread, 2))};
    case Normal:
        return {form, middle, spread};
    case Lognormal:
        return {form, middle > 0 ? rounded(std::log(middle), 2) : 0, 0.2};
    case Constant:
        break;
    }
    return {form, middle};
}

class SpreadEditor : public QWidget {
public:
    SpreadEditor(const FieldInfo& field, const QString& unset, const Commit& commit)
        : unit_(ShownUnit::of(field)), form_(new SteadyComboBox) {
        form_->setAccessibleName(Text::tr(field.label));
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->setSpacing(4);
        form_->addItems({Text::tr("Same for all"), Text::tr("Uniform"), Text::tr("Normal"),
                         Text::tr("Log-normal")});
        if (field.optional) {
            form_->addItem(unset);
        }
        grid->addWidget(form_, 0, 0, 1, 3);
        connect(form_, &QComboBox::activated, this, [this, field, commit](int index) {
            const auto form = static_cast<Distribution::Form>(index);
            commit([&] {
                return index == unsetIndex   ? FieldValue(Unset{})
                       : form == shown_.form ? shown_
                                             : recast(shown_, form, field);
            });
        });
        for (int i = 0; i < 2; ++i) {
            Row& row = rows_.emplace_back(Row{
                new QLabel, makeNumberField([this, commit] { commit([this] { return typed(); }); }),
                new QLabel});
            grid->addWidget(row.label, i + 1, 0);
            grid->addWidget(row.number, i + 1, 1);
            grid->addWidget(row.unit, i + 1, 2);
        }
    }

    /// Where it is unset, the usual one is what a choice of a form starts from.
    void display(const FieldValue& own, const FieldValue& usual) {
        const bool isSet = std::holds_alternative<Distribution>(own);
        const auto* known = std::get_if<Distribution>(isSet ? &own : &usual);
        const Distribution value = known != nullptr ? *known : Distribution{};
        const std::array<QStringList, 4> labels{{{"", ""},
                                                 {Text::tr("from"), Text::tr("to")},
                                                 {Text::tr("mean"), Text::tr("deviation")},
                                                 {Text::tr("mu"), Text::tr("sigma")}}};
        shown_ = value;
        form_->setCurrentIndex(isSet ? static_cast<int>(value.form) : unsetIndex);
        for (qsizetype i = 0; i < rows_.size(); ++i) {
            const Row& row = rows_[i];
            row.label->setText(labels.at(static_cast<std::size_t>(value.form))[i]);
            row.number->setText(textOf(i));
            row.number->setAccessibleName(form_->accessibleName() + ' ' + row.label->text());
            row.unit->setText(value.form == Distribution::Form::Lognormal ? QString()
                                                                          : unit_.label);
            for (QWidget* part : std::initializer_list<QWidget*>{row.label, row.number, row.unit}) {
                part->setVisible(isSet && (i == 0 || value.form != Distribution::Form::Constant));
            }
        }
    }

private:
    static constexpr int unsetIndex = Distribution::keys.size();

    struct Row {
        QLabel* label;
        QLineEdit* number;
        QLabel* unit;
    };

    /// Mu and sigma are those of the unit that files hold.
    [[nodiscard]] ShownUnit unitOfFigures() const {
        return shown_.form == Distribution::Form::Lognormal ? ShownUnit{} : unit_;
    }

    [[nodiscard]] QString textOf(qsizetype row) const {
        return unitOfFigures().figure(row == 0 ? shown_.first : shown_.second);
    }

    /// A figure that was left alone keeps the digits that its conversion does not show.
    [[nodiscard]] double typedIn(qsizetype row) const {
        const QString text = rows_[row].number->text();
        return text != textOf(row) ? unitOfFigures().parse(text)
               : row == 0          ? shown_.first
                                   : shown_.second;
    }

    /// Typing one end of a range past the other takes the other along.
    [[nodiscard]] Distribution typed() const {
        Distribution value{shown_.form, typedIn(0), typedIn(1)};
        if (value.form == Distribution::Form::Uniform && value.first > value.second) {
            value.first = value.second = value.first != shown_.first ? value.first : value.second;
        }
        return value;
    }

    ShownUnit unit_;
    QComboBox* form_;
    QList<Row> rows_;
    Distribution shown_;
};

} // namespace

void showAsVarious(QWidget& editor) {
    auto* choices = qobject_cast<QComboBox*>(&editor);
    choices =
        choices != nullptr ? choices : editor.findChild<QComboBox*>({}, Qt::FindDirectChildrenOnly);
    if (auto* line = qobject_cast<QLineEdit*>(editor.focusProxy())) {
        line->clear();
        line->setPlaceholderText(Text::tr("various"));
    } else if (auto* box = qobject_cast<QCheckBox*>(&editor)) {
        box->setCheckState(Qt::PartiallyChecked);
    } else if (choices != nullptr) {
        choices->setPlaceholderText(Text::tr("various"));
        choices->setCurrentIndex(-1);
    }
}

FieldEditor makeEditor(const FieldInfo& field, const FieldOptions& options, const Commit& commit) {
    switch (field.type) {
    case FieldType::Number:
    case FieldType::Integer:
        return numberEditor(field, commit);
    case FieldType::Flag:
        return flagEditor(commit);
    case FieldType::Text:
        return textEditor(field, commit);
    case FieldType::Prose:
        return proseEditor(commit);
    case FieldType::Choice:
        return choiceEditor(field, commit);
    case FieldType::ElementId:
    case FieldType::TypeId:
        return idEditor(field, options, commit);
    case FieldType::Mix:
        return mixEditor(options.typeIds, commit);
    case FieldType::Position:
    case FieldType::PointList:
        return field.required ? pointsEditor(commit) : wayEditor(commit);
    case FieldType::Vector:
        return vectorEditor(field, commit);
    case FieldType::Table:
        return rowsEditor(field, commit);
    case FieldType::Bytes:
    case FieldType::LineList:
        return {new QWidget, [](const FieldValue& /*value*/, const FieldValue& /*usual*/) {}};
    case FieldType::Spread:
        break;
    }
    auto* editor = new SpreadEditor(
        field, *field.ifEmpty != '\0' ? Text::tr(field.ifEmpty) : options.unset, commit);
    return {editor, [editor](const FieldValue& value, const FieldValue& usual) {
                editor->display(value, usual);
            }};
}

} // namespace muster
