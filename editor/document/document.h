#pragma once

#include "editor/document/census.h"
#include "editor/document/revision.h"

#include <QObject>
#include <QUndoStack>

#include <memory>

namespace muster {

/// A scenario as it stands on disk.
struct StoredFile {
    QString path;
    QByteArray bytes;
    Scenario scenario;

    /// Throws InputError.
    static StoredFile load(const QString& path);
};

/// The scenario being edited, with its undo history, its selection and its file.
class Document : public QObject {
    Q_OBJECT

public:
    Document();
    ~Document() override;

    [[nodiscard]] const Scenario& scenario() const { return scenario_; }
    /// Later edits leave it as it is, so any thread may read it.
    [[nodiscard]] std::shared_ptr<const Revision> revision() const { return revision_; }
    [[nodiscard]] const Census& census() const { return census_; }
    [[nodiscard]] QUndoStack& undoStack() { return undoStack_; }

    /// One step of undo. Gives new elements their keys and selects them. Throws InputError, and
    /// changes nothing, if the result could not be saved and opened again.
    void apply(Patch patch, const QString& description);
    /// It sees each patch before that is applied, and throws InputError to refuse it.
    void setRule(std::function<void(const Patch&)> rule) { rule_ = std::move(rule); }

    /// The edits that follow show at once, but cost no redo history until they are kept.
    void beginTentativeEdits() { tentative_.emplace(); }
    /// Makes each a step of undo, or else takes them all back. False if there were none.
    bool endTentativeEdits(bool keeps);

    [[nodiscard]] const Selection& selection() const { return selection_; }
    /// Ascending.
    [[nodiscard]] const std::vector<std::uint32_t>& selectedIndices() const;
    [[nodiscard]] std::vector<Element> selectedElements() const;
    void select(const Selection& selection);

    /// Ascending, and never empty.
    [[nodiscard]] const std::vector<int>& levels() const { return levels_; }
    /// The one that is being edited. It follows an edit that shows only on another.
    [[nodiscard]] int level() const { return level_; }
    /// What does not show there is no longer selected, unless the selection spans levels.
    void setLevel(int level, bool keepsSelection = false);

    /// Starts afresh, with no file.
    void reset(Scenario scenario, bool modified);
    /// Starts afresh on a file. `unsaved` is later work on it that was never saved.
    void open(StoredFile file, std::optional<Scenario> unsaved = std::nullopt);
    /// Starts afresh on the other's scenario and file.
    void takeOver(const Document& other) {
        start(other.scenario_, other.file_, other.isModified());
    }
    /// Throws Error, and stays modified, if it fails.
    void saveAs(const QString& path);

    [[nodiscard]] QString path() const { return file_ ? file_->path : QString(); }
    [[nodiscard]] bool isModified() const { return !undoStack_.isClean(); }
    /// Of the file as it was when it was opened or saved; empty if there is none.
    [[nodiscard]] QByteArray fileBytes() const { return file_ ? file_->bytes : QByteArray(); }
    /// Whether something else has written the file since it was opened or saved.
    [[nodiscard]] bool changedOnDisk() const;

Q_SIGNALS:
    void changed();
    /// `changed` follows.
    void patched(const muster::Patch& patch);
    /// Another scenario has taken this one's place. `changed` follows.
    void replaced();
    void selectionChanged();
    void levelChanged();
    /// The path, or whether there are unsaved changes.
    void statusChanged();

private:
    class PatchCommand;

    void start(Scenario scenario, std::optional<StoredFile> file, bool modified);
    void perform(const Patch& patch);
    [[nodiscard]] int levelToShow(const Patch& patch) const;

    Scenario scenario_;
    std::shared_ptr<const Revision> revision_ = std::make_shared<const Revision>(scenario_);
    Census census_{scenario_};
    /// Worked out when they are first asked for.
    mutable std::optional<std::vector<std::uint32_t>> selectedIndices_;
    std::vector<int> levels_{0};
    QUndoStack undoStack_;
    Selection selection_;
    int level_ = 0;
    ElementKey lastKey_ = 0;
    std::optional<StoredFile> file_;
    std::function<void(const Patch&)> rule_;
    /// With the name of each.
    std::optional<std::vector<std::pair<Patch, QString>>> tentative_;
};

} // namespace muster
