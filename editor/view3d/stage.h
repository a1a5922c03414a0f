#pragma once

#include "editor/document/checker.h"
#include "editor/playback/player.h"
#include "editor/view3d/scene/instant.h"

namespace muster::view3d {

/// Follows a document and its player. It builds sets in the background, and only while it is awake.
class Stage : public QObject {
    Q_OBJECT

public:
    Stage(Document& document, Player& player, const Checker& checker);

    void setAwake(bool isAwake);
    void setCutaway(const Cutaway& cutaway);

    /// Null until the first is built. After an edit, the old one stays until the new is ready.
    [[nodiscard]] const std::shared_ptr<const Set>& set() const { return set_; }
    /// Why the latest could not be built.
    [[nodiscard]] const QString& failure() const { return failure_; }
    /// The set is that of the document and the cutaway as they are.
    [[nodiscard]] bool isCurrent() const { return !isStale_ && !isBuilding_; }
    /// At the playhead, or as drawn if there is no run of the scenario as it is. It needs a set.
    const Instant& instant();

Q_SIGNALS:
    void changed();
    /// `isFresh` if it is of another scenario than the one before.
    void setChanged(bool isFresh);

private:
    struct Built {
        std::shared_ptr<const Set> set;
        QString failure{};
    };

    [[nodiscard]] bool showsRun() const;
    void outdateSet();
    void outdateInstant();
    void build();
    void take(const Built& built);
    void addRun(Instant& instant);
    void addAsDrawn(Instant& instant) const;

    Document& document_;
    Player& player_;
    const Checker& checker_;
    Cutaway cutaway_;
    std::shared_ptr<const Set> set_;
    QString failure_;
    std::optional<Instant> instant_;
    bool isAwake_ = false;
    bool isStale_ = true;
    bool isBuilding_ = false;
    bool isReplaced_ = true;
    /// Since the recording was current, and in more than its interventions.
    bool isEdited_ = false;
    BackgroundJob<Built> job_;
};

} // namespace muster::view3d
