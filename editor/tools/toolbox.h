#pragma once

#include "editor/canvas/plan_view.h"
#include "editor/tools/fitting_tool.h"

#include <QActionGroup>

namespace muster {

/// All the tools, each with an action that makes it the view's.
class Toolbox : public QObject {
    Q_OBJECT

public:
    struct Group {
        QString title;
        /// Streets lie on level 0.
        bool isForStreets = false;
        QList<QAction*> actions{};
    };

    Toolbox(Document& document, const PlanScene& scene, PlanView& view, Player& player);
    ~Toolbox() override;

    [[nodiscard]] const QList<Group>& groups() const { return groups_; }
    [[nodiscard]] Snapper& snapper() { return snapper_; }
    void chooseSelectTool() const;
    /// The one that scales a backdrop by two clicks.
    [[nodiscard]] QAction* scaleAction() const { return scaleAction_; }

    /// The tools that are added from then on go into it.
    void addGroup(const Group& group) { groups_.push_back(group); }
    void addDrawTool(const Details& details, const QKeySequence& key, const QString& hint);
    /// For a kind that is aimed. `description` names the step of undo.
    void addArrowTool(const Details& details, const QString& description, const QKeySequence& key,
                      const QString& hint);

Q_SIGNALS:
    /// One line on how to use the tool that was chosen.
    void hintChanged(const QString& hint);
    /// A label has been placed.
    void wantsText();
    /// Two points of a backdrop have been clicked, whose distance the user knows.
    void scaleMeasured(muster::Segment span);

private:
    void addBuildingTools();
    void addDraftingTools();
    void addMechanicsTools();
    void addPeopleTools();
    void addStreetTools();
    void addVehicleTools();
    void add(std::unique_ptr<Tool> tool, const QString& picture, const QString& label,
             const QKeySequence& key, const QString& hint);
    std::unique_ptr<DrawTool> drawTool(const Details& details, const QString& label);
    void addFittingTool(const Details& details, const QString& picture, const QString& label,
                        const QKeySequence& key, const QString& hint, FittingTool::Fit fit);

    Document& document_;
    const PlanScene& scene_;
    PlanView& view_;
    Snapper snapper_;
    QActionGroup actions_;
    QList<Group> groups_;
    QAction* scaleAction_ = nullptr;
    std::vector<std::unique_ptr<Tool>> tools_;
    std::function<void()> leave_ = [this] { chooseSelectTool(); };
};

} // namespace muster
