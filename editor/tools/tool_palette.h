#pragma once

#include "editor/tools/toolbox.h"

#include <QScrollArea>

namespace muster {

/// The workspace's tools, each with its label, under the names of their groups.
class ToolPalette : public QScrollArea {
    Q_OBJECT

public:
    explicit ToolPalette(const Toolbox& toolbox, QWidget* parent = nullptr);

protected:
    /// It makes its buttons only then, since the start page has no need of them.
    void showEvent(QShowEvent* event) override;

private:
    void layOut();

    const Toolbox& toolbox_;
};

} // namespace muster
