#pragma once

#include "editor/canvas/plan_view.h"
#include "editor/exercise/attempt_session.h"
#include "editor/tools/snapper.h"

#include <QScrollArea>

class QButtonGroup;
class QLabel;
class QVBoxLayout;

namespace muster {

class FieldForm;

/// A trainee's briefing, and the tools and fields that the rules give them.
class TaskPanel : public QScrollArea {
    Q_OBJECT

public:
    TaskPanel(AttemptSession& session, const PlanScene& scene, PlanView& view, Player& player);
    ~TaskPanel() override;

private:
    void addTool(std::unique_ptr<Tool> tool, const QString& picture, const QString& hint);
    void addRule(const Allowance& rule);
    void chooseTool(int number);
    void refresh();
    void rebuildForm();
    void addField(const Element& element, const Field<Element>& field);

    AttemptSession& session_;
    Document& draft_;
    PlanView& view_;
    Snapper snapper_;
    QVBoxLayout* column_;
    QButtonGroup* buttons_;
    QLabel *hint_, *refusal_;
    FieldForm* form_ = nullptr;
    /// By the ids of their buttons. The first selects.
    std::vector<std::unique_ptr<Tool>> tools_;
    QStringList hints_;
    /// By rule: its button or its label.
    QList<QWidget*> rows_;
};

} // namespace muster
