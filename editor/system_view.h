#pragma once

#include "core/model/intervention.h"

#include <QString>

class QWidget;

namespace muster {

class Chapter;
class Overlay;
class OverlayReader;
class Player;
class Recording;
class SystemTool;
class Toolbox;
struct Canvas;
struct Viewing;
namespace view3d {
class Setting;
}

/// What `muster run` prints, while the systems put it together.
struct RunText {
    /// Those that are worth a line each.
    std::vector<Intervention> interventions{};
    /// Whole lines before the verdict.
    QString conditions{};
    /// The line itself, without its end.
    QString verdict{};
    /// Whole lines after it.
    QString remarks{}, tables{};
};

/// How a system shows in words, on the plan and in the window. A system that has none is shown by
/// its `SystemType::section`.
class SystemView {
public:
    struct Charts {
        QWidget* widget = nullptr;
        QString title{};
        bool (*suits)(const Scenario&) = nullptr;
    };

    virtual ~SystemView() = default;

    /// That of its `SystemType`.
    [[nodiscard]] virtual QLatin1String name() const = 0;
    virtual void addText(const Recording& recording, RunText& text) const = 0;
    /// For the window, after the verdict.
    [[nodiscard]] virtual QString scoreOf(const Recording& /*recording*/) const { return {}; }
    [[nodiscard]] virtual std::unique_ptr<Chapter> chapter() const = 0;

    /// False unless it is of a kind that this one paints.
    [[nodiscard]] virtual bool paint(const Canvas& /*canvas*/, const Element& /*element*/,
                                     const Viewing& /*viewing*/) const {
        return false;
    }
    /// Each of the rest is null if it has none.
    [[nodiscard]] virtual std::shared_ptr<const Overlay>
    overlayAtStartOf(const Scenario& /*scenario*/) const {
        return nullptr;
    }
    [[nodiscard]] virtual std::shared_ptr<OverlayReader>
    overlayReader(const Recording& /*recording*/) const {
        return nullptr;
    }
    [[nodiscard]] virtual std::shared_ptr<const view3d::Setting>
    settingFor(const Overlay& /*start*/) const {
        return nullptr;
    }

    virtual void addTools(Toolbox& /*toolbox*/) const {}
    /// `leave` gives the view its usual tool back, and `intervene` makes the branch.
    [[nodiscard]] virtual std::shared_ptr<SystemTool>
    interventionTool(Player& /*player*/, QWidget& /*window*/,
                     const std::function<void()>& /*leave*/,
                     const std::function<void(Intervention)>& /*intervene*/) const {
        return nullptr;
    }
    [[nodiscard]] virtual Charts charts(Player& /*player*/) const { return {}; }
};

/// One for each system, in the order in which their results are told.
const std::vector<const SystemView*>& systemViews();

} // namespace muster
