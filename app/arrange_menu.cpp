#include "app/arrange_menu.h"

#include "app/workflows/dialogs.h"
#include "app/workflows/figures_dialog.h"
#include "editor/document/arranging.h"
#include "editor/document/edits.h"

#include <QScopeGuard>

namespace muster {
namespace {

FieldInfo countField(const char* key, const char* label) {
    return {.key = key, .label = label, .type = FieldType::Integer, .min = 1, .max = 1000};
}

FieldInfo lengthField(const char* key, const char* label) {
    return {.key = key,
            .label = label,
            .unit = QT_TRANSLATE_NOOP("Text", "m"),
            .min = -1000,
            .max = 1000};
}

FieldInfo angleField(const char* label) {
    return {.key = "angle",
            .label = label,
            .unit = QT_TRANSLATE_NOOP("Text", "°"),
            .min = -360,
            .max = 360};
}

} // namespace

ArrangeMenu::ArrangeMenu(Document& document, PlanView& view, QWidget& window)
    : QMenu(tr("&Arrange"), &window), document_(document), view_(view) {
    addChange(*this, tr("Rotate &Left"), Qt::CTRL | Qt::Key_R, 1, tr("Rotate"),
              [](auto elements) { return rotated(std::move(elements), 90); });
    addChange(*this, tr("Rotate &Right"), Qt::CTRL | Qt::SHIFT | Qt::Key_R, 1, tr("Rotate"),
              [](auto elements) { return rotated(std::move(elements), -90); });
    addEdit(*this, tr("Rotate by An&gle…"), Qt::CTRL | Qt::Key_T, 1, [this] { rotateByAngle(); });
    addChange(*this, tr("&Mirror Left to Right"), Qt::CTRL | Qt::Key_M, 1, tr("Mirror"),
              [](auto elements) { return mirrored(std::move(elements), Qt::Horizontal); });
    addChange(*this, tr("Mirror &Top to Bottom"), Qt::CTRL | Qt::SHIFT | Qt::Key_M, 1, tr("Mirror"),
              [](auto elements) { return mirrored(std::move(elements), Qt::Vertical); });
    addAlignments();
    addEdit(*this, tr("Arra&y…"), Qt::CTRL | Qt::Key_D, 1, [this] { makeArray(); });
    addSeparator();
    addSwitches();
}

QAction* ArrangeMenu::addEdit(QMenu& menu, const QString& label, const QKeySequence& key,
                              qsizetype least, const std::function<void()>& edit) {
    QAction* action = menu.addAction(label, key, this, [this, edit] {
        dialogs::finishTyping();
        try {
            edit();
        } catch (const InputError& error) {
            Q_EMIT notice(error.message());
        }
    });
    const auto enable = [this, action, least] {
        action->setEnabled(document_.selection().size() >= least);
    };
    connect(&document_, &Document::selectionChanged, action, enable);
    enable();
    return action;
}

void ArrangeMenu::addChange(QMenu& menu, const QString& label, const QKeySequence& key,
                            qsizetype least, const QString& description, const Change& change) {
    addEdit(menu, label, key, least, [this, description, change] {
        edits::replace(document_, change(movable()), description);
    });
}

void ArrangeMenu::addAlignments() {
    QMenu* menu = addMenu(tr("&Align"));
    const auto add = [this, menu](const QString& label, qsizetype least, const Change& change) {
        addChange(*menu, label, {}, least, tr("Align"), [change](auto elements) {
            return change(withoutOpeningsOfWalls(std::move(elements)));
        });
    };
    const std::array labels{tr("&Left Edges"),   tr("&Centres, in a Column"), tr("&Right Edges"),
                            tr("&Bottom Edges"), tr("Centres, in a Ro&w"),    tr("&Top Edges")};
    for (std::size_t i = 0; i < labels.size(); ++i) {
        add(labels[i], 2, [i](auto elements) {
            return aligned(std::move(elements), i < 3 ? Qt::Horizontal : Qt::Vertical,
                           static_cast<double>(i % 3) / 2);
        });
        if (i % 3 == 2) {
            menu->addSeparator();
        }
    }
    add(tr("Space Evenly &Across"), 3,
        [](auto elements) { return distributed(std::move(elements), Qt::Horizontal); });
    add(tr("Space Evenly &Up"), 3,
        [](auto elements) { return distributed(std::move(elements), Qt::Vertical); });
}

void ArrangeMenu::addSwitches() {
    const auto everything = [this] {
        Selection keys;
        for (const Element& element : document_.scenario().elements) {
            keys.insert(element.key);
        }
        return keys;
    };
    addEdit(*this, tr("&Hide or Show"), Qt::CTRL | Qt::Key_H, 1, [this] {
        const std::vector<Element> selected = document_.selectedElements();
        if (std::ranges::none_of(selected, edits::canBeHidden)) {
            throw InputError(tr("Roads, their lines and vehicles cannot be hidden."));
        }
        edits::setHidden(document_, Selection(document_.selection()),
                         !std::ranges::all_of(selected, &Element::hidden));
    });
    addEdit(*this, tr("&Show All"), Qt::CTRL | Qt::SHIFT | Qt::Key_H, 0,
            [this, everything] { edits::setHidden(document_, everything(), false); });
    addEdit(*this, tr("Loc&k or Unlock"), Qt::CTRL | Qt::Key_K, 1, [this] {
        edits::setLocked(document_, document_.selection(), !movableSelection(document_).empty());
    });
    addEdit(*this, tr("&Unlock All"), Qt::CTRL | Qt::SHIFT | Qt::Key_K, 0,
            [this, everything] { edits::setLocked(document_, everything(), false); });
}

std::vector<Element> ArrangeMenu::movable() const {
    std::vector<Element> elements = movableSelection(document_);
    if (elements.empty()) {
        throw InputError(tr("The selection is locked. Press Ctrl+K to unlock it."));
    }
    return elements;
}

void ArrangeMenu::rotateByAngle() {
    const std::vector<Element> elements = movable();
    std::vector<dialogs::Figure> figures{{angleField(QT_TRANSLATE_NOOP("Text", "Angle")), 45}};
    const auto cleanUp = qScopeGuard([this] { view_.showDrafts({}); });
    if (dialogs::askFigures(&view_, tr("Rotate"),
                            tr("Anticlockwise, about the middle of the selection."), figures,
                            [&] { view_.showDrafts(rotated(elements, figures.front().value)); })) {
        edits::replace(document_, rotated(elements, figures.front().value), tr("Rotate"));
    }
}

void ArrangeMenu::makeArray() {
    constexpr double gapBetweenSeatRows = 0.6;
    const std::vector<Element> elements = document_.selectedElements();
    const Vec2 size = rounded(Scenario{.elements = elements}.drawnBounds().size(), 2);
    const bool isRow = size.x > 2 * size.y;
    std::vector<dialogs::Figure> figures{
        {countField("rows", QT_TRANSLATE_NOOP("Text", "Rows")), size.y > 2 * size.x ? 1.0 : 5.0},
        {lengthField("row_pitch", QT_TRANSLATE_NOOP("Text", "Row spacing")),
         rounded(size.y + gapBetweenSeatRows, 2)},
        {countField("columns", QT_TRANSLATE_NOOP("Text", "Columns")), isRow ? 1.0 : 5.0},
        {lengthField("column_pitch", QT_TRANSLATE_NOOP("Text", "Column spacing")),
         rounded(size.x + (isRow ? 1.2 : gapBetweenSeatRows), 2)},
        {lengthField("stagger", QT_TRANSLATE_NOOP("Text", "Offset of alternate rows")), 0},
        {angleField(QT_TRANSLATE_NOOP("Text", "Row angle")), 0}};
    const auto copies = [&] {
        return arrayed(elements, {static_cast<int>(figures[2].value),
                                  static_cast<int>(figures[0].value),
                                  {figures[3].value, figures[1].value},
                                  figures[5].value,
                                  figures[4].value});
    };
    const auto cleanUp = qScopeGuard([this] { view_.showDrafts({}); });
    if (dialogs::askFigures(
            &view_, tr("Array"),
            tr("Copies go up and to the right. A negative distance goes the other way."), figures,
            [&] { view_.showDrafts(copies()); })) {
        const Selection originals = document_.selection();
        edits::addCopies(document_, copies(), tr("Array"));
        document_.select(document_.selection() + originals);
    }
}

} // namespace muster
