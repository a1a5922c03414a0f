#pragma once

#include "editor/tools/toolbox.h"

#include <QScrollArea>

namespace muster {

/// The tools' buttons, under the names of their groups. Where there is little room, the last groups
/// lose their labels.
class ToolPalette : public QScrollArea {
    Q_OBJECT

public:
    explicit ToolPalette(const Toolbox& toolbox, QWidget* parent = nullptr);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void layOut(qsizetype labelledGroups);

    const Toolbox& toolbox_;
    /// What the buttons need, by how many groups have labels.
    std::vector<int> heights_;
    qsizetype labelledGroups_ = 0;
};

} // namespace muster
