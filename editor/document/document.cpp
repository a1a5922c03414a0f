#include "editor/document/document.h"

#include "core/error.h"
#include "core/io/files.h"
#include "core/io/scenario_file.h"
#include "core/io/scenario_schema.h"
#include "core/model/checks.h"
#include "core/model/schema.h"

#include <QFileInfo>

namespace muster {

class Document::PatchCommand : public QUndoCommand {
public:
    PatchCommand(Document& document, Patch patch, const QString& description, bool isDone = false)
        : QUndoCommand(description), document_(document), patch_(std::move(patch)),
          isDone_(isDone) {}

    void redo() override {
        if (!std::exchange(isDone_, false)) {
            document_.perform(patch_);
        }
    }
    void undo() override { document_.perform(patch_.inverse()); }

private:
    Document& document_;
    Patch patch_;
    /// It had been performed before it came onto the stack.
    bool isDone_;
};

StoredFile StoredFile::load(const QString& path) {
    const QByteArray bytes = readWholeFile(path);
    return {QFileInfo(path).absoluteFilePath(), bytes, parseScenario(bytes, path)};
}

Document::Document() {
    connect(&undoStack_, &QUndoStack::cleanChanged, this, &Document::statusChanged);
}

// A dying undo stack announces that it is clean, which nobody should hear.
Document::~Document() {
    undoStack_.disconnect();
}

void Document::apply(Patch patch, const QString& description) {
    if (patch.isEmpty()) {
        return;
    }
    for (auto& [index, element] : patch.inserted) {
        for (const Field<Element>& field : kindOf(element).fields) {
            require(field, field.get(element));
        }
        element.key = element.key == 0 ? ++lastKey_ : element.key;
    }
    if (const std::optional<QString> excess = census_.excessAfter(patch)) {
        throw InputError(*excess);
    }
    if (rule_) {
        rule_(patch);
    }
    if (tentative_) {
        tentative_->emplace_back(patch, description);
        perform(patch);
    } else {
        undoStack_.push(new PatchCommand(*this, std::move(patch), description));
    }
}

bool Document::endTentativeEdits(bool keeps) {
    auto made =
        std::exchange(tentative_, std::nullopt).value_or(decltype(tentative_)::value_type{});
    if (keeps) {
        for (auto& [patch, description] : made) {
            undoStack_.push(new PatchCommand(*this, std::move(patch), description, true));
        }
    } else {
        std::for_each(made.rbegin(), made.rend(),
                      [this](const auto& edit) { perform(edit.first.inverse()); });
    }
    return !made.empty();
}

void Document::perform(const Patch& patch) {
    patch.applyTo(scenario_);
    census_.follow(patch);
    revision_ = std::make_shared<const Revision>(*revision_, patch);
    selectedIndices_.reset();
    levels_ = census_.levels(scenario_.settings);
    Selection removed;
    for (const Patch::Placed& placed : patch.removed) {
        removed.insert(placed.element.key);
    }
    Selection added;
    for (const Patch::Placed& placed : patch.inserted) {
        if (!removed.remove(placed.element.key)) {
            added.insert(placed.element.key);
        }
    }
    const Selection before =
        std::exchange(selection_, added.isEmpty() ? selection_ - removed : added);
    const int levelBefore = std::exchange(level_, levelToShow(patch));
    Q_EMIT patched(patch);
    Q_EMIT changed();
    if (selection_ != before) {
        Q_EMIT selectionChanged();
    }
    if (level_ != levelBefore) {
        setLevel(std::exchange(level_, levelBefore));
    }
}

int Document::levelToShow(const Patch& patch) const {
    const std::vector<Patch::Placed>& changed =
        patch.inserted.empty() ? patch.removed : patch.inserted;
    const bool showsHere = patch.settings || changed.empty() ||
                           std::ranges::any_of(changed, [this](const Patch::Placed& placed) {
                               return placed.element.touchesLevel(level_);
                           });
    const int wanted = showsHere ? level_ : changed.front().element.level;
    return std::ranges::min(levels_, {}, [wanted](int level) { return std::abs(level - wanted); });
}

void Document::setLevel(int level, bool keepsSelection) {
    const int before = std::exchange(level_, level);
    if (before == level) {
        return;
    }
    Selection shown;
    for (const std::uint32_t index : selectedIndices()) {
        const Element& element = scenario_.elements[index];
        keepsSelection = keepsSelection || !element.touchesLevel(before);
        if (element.touchesLevel(level)) {
            shown.insert(element.key);
        }
    }
    select(keepsSelection ? selection_ : shown);
    Q_EMIT levelChanged();
}

const std::vector<std::uint32_t>& Document::selectedIndices() const {
    if (!selectedIndices_) {
        selectedIndices_ = census_.indicesOf(selection_);
    }
    return *selectedIndices_;
}

std::vector<Element> Document::selectedElements() const {
    std::vector<Element> selected;
    selected.reserve(selectedIndices().size());
    for (const std::uint32_t index : selectedIndices()) {
        selected.push_back(scenario_.elements[index]);
    }
    return selected;
}

void Document::select(const Selection& selection) {
    if (selection != selection_) {
        selection_ = selection;
        selectedIndices_.reset();
        Q_EMIT selectionChanged();
    }
}

void Document::reset(Scenario scenario, bool modified) {
    start(std::move(scenario), std::nullopt, modified);
}

void Document::open(StoredFile file, std::optional<Scenario> unsaved) {
    const bool modified = unsaved.has_value();
    Scenario scenario = std::move(unsaved).value_or(file.scenario);
    start(std::move(scenario), std::move(file), modified);
}

void Document::start(Scenario scenario, std::optional<StoredFile> file, bool modified) {
    for (Element& element : scenario.elements) {
        element.key = ++lastKey_;
    }
    scenario_ = std::move(scenario);
    // So that the first edit of a large plan does not have to move it all.
    constexpr std::size_t spare = 4096;
    scenario_.elements.reserve(scenario_.elements.size() + spare);
    census_ = Census(scenario_);
    revision_ = std::make_shared<const Revision>(scenario_);
    selectedIndices_.reset();
    levels_ = census_.levels(scenario_.settings);
    file_ = std::move(file);
    selection_.clear();
    level_ = 0;
    level_ = levelToShow({});
    undoStack_.clear();
    if (modified) {
        undoStack_.resetClean();
    }
    Q_EMIT replaced();
    Q_EMIT changed();
    Q_EMIT selectionChanged();
    Q_EMIT statusChanged();
}

void Document::saveAs(const QString& path) {
    // A file that someone laid out by hand keeps its layout until the scenario changes.
    const QByteArray bytes = file_ && file_->scenario == scenario_
                                 ? file_->bytes
                                 : withSchemaOf(fileBytes(), formatScenario(scenario_));
    writeWholeFile(path, bytes);
    file_ = {QFileInfo(path).absoluteFilePath(), bytes, scenario_};
    undoStack_.setClean();
    Q_EMIT statusChanged();
}

bool Document::changedOnDisk() const {
    QFile file(path());
    return file_ && file.open(QIODevice::ReadOnly) &&
           file.read(file_->bytes.size() + 1) != file_->bytes;
}

} // namespace muster
