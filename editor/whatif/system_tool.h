#pragma once

#include "core/model/intervention.h"
#include "editor/canvas/tool.h"

namespace muster {

struct Ray;

/// A system's own way to intervene, on level 0.
class SystemTool {
public:
    virtual ~SystemTool() = default;

    [[nodiscard]] virtual Act act() const = 0;
    /// In the menu.
    [[nodiscard]] virtual QString label() const = 0;
    /// To the run that is shown.
    [[nodiscard]] virtual bool applies() const = 0;
    /// It has been chosen.
    virtual void begin() = 0;
    virtual Tool& tool() = 0;
    /// A click in the 3D view.
    virtual void click(const Ray& ray) = 0;
};

} // namespace muster
