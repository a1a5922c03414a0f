#pragma once

#include "editor/document/document.h"
#include "editor/panels/field_form.h"

#include <QScrollArea>

namespace muster {

class SignalDiagram;
struct Street;
struct TimedPlan;

/// The fields of what is selected, or else those of the scenario and the level, straight from their
/// tables.
class PropertyPanel : public QScrollArea {
    Q_OBJECT

public:
    /// `street` must follow the document.
    PropertyPanel(Document& document, const Street& street, QWidget* parent = nullptr);

    /// Types over the selection's first number, such as a crowd's count or a door's width.
    void startTyping(const QString& text);
    /// Goes to the text of the selected label.
    void editText();

Q_SIGNALS:
    /// Enter was pressed on a good value, so the keys can go back to the plan.
    void entered();
    void refused(const QString& message);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// All that decides which rows there are.
    struct Outline {
        Selection keys;
        FieldOptions options;
        /// The selection's fields that have an effect.
        std::vector<const Field<Element>*> fields;
        bool hasLevels = false;
        bool isImperial = false;
        /// The keys of the settings that nothing in the scenario heeds.
        QStringList idleSettings{};

        bool operator==(const Outline&) const = default;
    };

    [[nodiscard]] Outline outlineNow() const;
    void rebuild();
    void refresh();
    void addSettings();
    void addField(const Field<Element>& field);
    /// Null unless a signal plan is selected by itself.
    [[nodiscard]] const TimedPlan* timedPlan() const;
    void addPhases(const Field<Element>& field);
    void addElements();
    void addAdvanced(const std::function<void()>& addRows);

    Document& document_;
    const Street& street_;
    Outline outline_;
    bool showsAdvanced_ = false;
    std::vector<Element> elements_;
    FieldForm* form_ = nullptr;
    QLabel* measures_ = nullptr;
    SignalDiagram* diagram_ = nullptr;
};

} // namespace muster
