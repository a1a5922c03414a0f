#pragma once

#include "editor/tools/toolbox.h"

#include <QScrollArea>

namespace muster {

/// The tools' buttons, three abreast under the names of their groups.
class ToolPalette : public QScrollArea {
    Q_OBJECT

public:
    explicit ToolPalette(const Toolbox& toolbox, QWidget* parent = nullptr);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void layOut(bool withLabels);

    const Toolbox& toolbox_;
    /// What the buttons need with their labels.
    int fullHeight_ = 0;
    bool hasLabels_ = false;
};

} // namespace muster
