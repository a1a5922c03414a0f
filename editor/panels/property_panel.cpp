#include "editor/panels/property_panel.h"

#include "core/geometry/polygon.h"
#include "core/model/flight_shape.h"
#include "core/model/levels.h"
#include "core/model/schema.h"
#include "core/text.h"
#include "editor/document/edits.h"
#include "editor/document/level_edits.h"
#include "editor/panels/labels.h"
#include "editor/style/numbers.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollBar>
#include <QTimer>
#include <QToolButton>

namespace muster {
namespace {

/// Not stored: it moves the two ends, about the point at this share of the way between them.
Field<Element> spanField(const char* key, const char* label, const char* help, double fixedShare) {
    return {{.key = key,
             .label = label,
             .unit = QT_TRANSLATE_NOOP("Text", "m"),
             .min = 0.01,
             .max = limits::extent,
             .help = help},
            [](const Element& element) { return rounded(element.ends().length(), 3); },
            [fixedShare](Element& element, const FieldValue& value) {
                const Vec2 fixed = element.ends().at(fixedShare);
                const Vec2 span =
                    unitAt(degreesOf(element.ends().direction())) * std::get<double>(value);
                element.points = {rounded(fixed - span * fixedShare, 6),
                                  rounded(fixed + span * (1 - fixedShare), 6)};
            }};
}

const Field<Element> widthOfLine =
    spanField("width", QT_TRANSLATE_NOOP("Text", "Width"),
              QT_TRANSLATE_NOOP("Text", "From end to end. It changes about its middle."), 0.5);
const Field<Element> lengthOfFlight =
    spanField("length", QT_TRANSLATE_NOOP("Text", "Length"),
              QT_TRANSLATE_NOOP("Text", "In plan, from its foot, which stays where it is."), 0);

QString measuresOf(const Element& element, const Settings& settings) {
    const Shape shape = kindOf(element).shape;
    if (element.is<Flight>()) {
        return Text::tr("Rises %1 m to %2, at %3°")
            .arg(localNumber(elevationOf(element.topLevel(), settings) -
                                 elevationOf(element.level, settings),
                             2),
                 levelName(element.topLevel(), settings),
                 localNumber(degreesOf({1, gradientOf(element, settings)}), 0));
    }
    if (const auto* sign = element.as<Sign>()) {
        return Text::tr("Can be read from %1 m in clear air")
            .arg(localNumber(rounded(sign->range(), 1)));
    }
    if (shape == Shape::Polyline) {
        return Text::tr("%1 m long").arg(localNumber(polylineLength(element.points), 2));
    }
    return shape == Shape::Polygon ? Text::tr("%1 m² within the outline")
                                         .arg(localNumber(polygonArea(element.points), 1))
                                   : QString();
}

/// With what follows from its class or its type written out.
Element filledIn(Element element, const Settings& settings) {
    if (auto* vehicle = element.as<Vehicle>()) {
        *vehicle = withBuildFilledIn(*vehicle);
    } else if (auto* flight = element.as<Flight>()) {
        flight->landing.reset();
        flight->landing = flight->landingDepth();
    } else if (auto* people = element.as<Occupants>()) {
        const PersonType* type = typeNamed(people->type, settings.types);
        const PersonType usual = type != nullptr ? *type : PersonType{};
        people->speed = usual.speed;
        people->speedDown = usual.speedDown;
        people->speedUp = usual.speedUp;
        people->premovement = usual.premovement.value_or(Distribution{});
    }
    return element;
}

} // namespace

PropertyPanel::PropertyPanel(Document& document, QWidget* parent)
    : QScrollArea(parent), document_(document) {
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const auto signal :
         {&Document::selectionChanged, &Document::changed, &Document::levelChanged}) {
        connect(&document, signal, this, &PropertyPanel::refresh);
    }
    refresh();
}

void PropertyPanel::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape) {
        refresh();
    }
    if (event->key() == Qt::Key_Escape || (enter && !form_->hasComplaint())) {
        Q_EMIT entered();
    }
}

void PropertyPanel::startTyping(const QString& text) {
    const QList<QLineEdit*> fields = form_->findChildren<QLineEdit*>();
    const auto number = std::ranges::find_if(fields, [](const QLineEdit* field) {
        return field->isVisible() && field->inputMethodHints() == Qt::ImhFormattedNumbersOnly;
    });
    if (!elements_.empty() && number != fields.end()) {
        (*number)->setFocus();
        (*number)->selectAll();
        (*number)->insert(text);
    }
}

PropertyPanel::Outline PropertyPanel::outlineNow() const {
    const Scenario& scenario = document_.scenario();
    Outline outline{document_.selection(),
                    {.unset = tr("As the type")},
                    {},
                    levelsOf(scenario) != std::vector{0}};
    if (elements_.empty()) {
        return outline;
    }
    for (const Field<Element>& field : kindOf(elements_.front()).fields) {
        if (elements_.front().heeds(field.key)) {
            outline.fields.push_back(&field);
        }
    }
    if (elements_.front().is<Occupants>()) {
        outline.options.typeIds = typeIds(scenario.settings.types);
        for (const Element& element : scenario.elements) {
            if (element.is<Exit>() && !element.id.isEmpty()) {
                outline.options.exitIds.push_back(element.id);
            }
        }
    }
    return outline;
}

void PropertyPanel::refresh() {
    elements_ = document_.selectedElements();
    if (form_ == nullptr || outline_ != outlineNow()) {
        rebuild();
    }
    form_->refresh();
    measures_->setText(elements_.size() == 1
                           ? measuresOf(elements_.front(), document_.scenario().settings)
                           : QString());
}

void PropertyPanel::rebuild() {
    const bool isSameSelection =
        std::exchange(outline_, outlineNow()).keys == document_.selection();
    const Vehicle* vehicle = elements_.empty() ? nullptr : elements_.front().as<Vehicle>();
    showsAdvanced_ = showsAdvanced_ || (!isSameSelection && vehicle != nullptr &&
                                        (!vehicle->controls.empty() || vehicle->brake > 0));
    const int scrolled = isSameSelection ? verticalScrollBar()->value() : 0;

    form_ = new FieldForm(outline_.options);
    measures_ = faintLabel();
    elements_.empty() ? addSettings() : addElements();
    form_->addWidget(measures_);
    form_->replaceIn(*this);
    QTimer::singleShot(0, form_, [this, scrolled] { verticalScrollBar()->setValue(scrolled); });
}

void PropertyPanel::addSettings() {
    if (outline_.hasLevels) {
        form_->addWidget(plainLabel(tr("This level"), true));
    }
    // Its number is chosen, not typed.
    for (const Field<Level>& field :
         std::span(fieldsOf<Level>()).last(outline_.hasLevels ? fieldsOf<Level>().size() - 1 : 0)) {
        form_->addField(
            field, [this, &field] { return field.get(edits::currentLevel(document_)); },
            [this] { return elevationOf(document_.level(), document_.scenario().settings); },
            [this, &field](const FieldValue& value) {
                edits::setLevelField(document_, field, value);
            });
    }
    form_->addWidget(plainLabel(tr("Scenario"), true));
    const auto add = [this](const Field<Settings>& field) {
        form_->addField(
            field, [this, &field] { return field.get(document_.scenario().settings); },
            [this, &field] {
                Settings usual = document_.scenario().settings;
                usual.friction.reset();
                usual.friction = usual.grip();
                return field.get(usual);
            },
            [this, &field](const FieldValue& value) {
                edits::setSetting(document_, field, value);
            });
    };
    add(titleField());
    std::ranges::for_each(fieldsOf<Settings>(), add);
}

void PropertyPanel::addElements() {
    const Kind& kind = kindOf(elements_.front());
    const int count = static_cast<int>(elements_.size());
    const auto add = [this](const Field<Element>& field) {
        form_->addField(
            field, [this, &field] { return field.get(elements_.front()); },
            [this, &field] {
                return field.get(filledIn(elements_.front(), document_.scenario().settings));
            },
            [this, &field, keys = outline_.keys](const FieldValue& value) {
                edits::setField(document_, keys, field, value);
            });
    };
    const bool isMixed = std::ranges::any_of(
        elements_, [&](const Element& element) { return &kindOf(element) != &kind; });
    form_->addWidget(plainLabel(isMixed      ? tr("%n element(s)", nullptr, count)
                                : count == 1 ? Text::tr(kind.label)
                                             : tr("%1 × %2").arg(Text::tr(kind.label)).arg(count),
                                true));
    const auto addOwn = [&](bool advanced) {
        for (const Field<Element>* field : outline_.fields) {
            if (field != &kind.geometry() && field != &kind.level() &&
                field->advanced == advanced && (count == 1 || field->type != FieldType::Text)) {
                add(*field);
            }
        }
    };

    if (!isMixed) {
        addOwn(false);
        if (std::ranges::any_of(outline_.fields, &FieldInfo::advanced)) {
            addAdvanced([&] { addOwn(true); });
        }
        if (kind.shape == muster::Shape::Segment) {
            add(elements_.front().is<Flight>() ? lengthOfFlight : widthOfLine);
        }
    }
    if (outline_.hasLevels && std::ranges::none_of(elements_, &Element::belongsToTheStreet)) {
        add(kind.level());
    }
    if (count == 1) {
        add(kind.geometry());
    }
    form_->addWidget(
        faintLabel(isMixed      ? tr("Select elements of one kind to edit them together.")
                   : count == 1 ? Text::tr(kind.help)
                                : tr("These are the first one's values. A change goes to all.")));
}

void PropertyPanel::addAdvanced(const std::function<void()>& addRows) {
    auto* fold = new QToolButton;
    fold->setObjectName("more");
    fold->setText(elements_.front().is<Vehicle>() ? tr("Timed controls, build and more")
                                                  : tr("Stairs and traffic"));
    fold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    fold->setArrowType(showsAdvanced_ ? Qt::DownArrow : Qt::RightArrow);
    fold->setAutoRaise(true);
    connect(fold, &QToolButton::clicked, this, [this] {
        showsAdvanced_ = !showsAdvanced_;
        rebuild();
        refresh();
    });
    form_->addWidget(fold);
    if (showsAdvanced_) {
        addRows();
    }
}

} // namespace muster
