#pragma once

#include "editor/view3d/director.h"
#include "editor/view3d/view3d.h"
#include "tests/support/user.h"

namespace muster {

/// The template of a mooring deck.
Scenario mooringDeck();
/// A file of resources/drills, without its suffix, with the orders of its demonstration.
Scenario demonstratedDrill(const QString& name);

/// A user who has opened a scenario, and then the 3D view.
class Viewer : public User {
public:
    explicit Viewer(const Scenario& scenario);

    [[nodiscard]] View3D& view() const { return window().view3d(); }
    [[nodiscard]] view3d::Director& director() const { return view().director(); }
    [[nodiscard]] const view3d::Instant& instant() const { return director().stage().instant(); }
    [[nodiscard]] Vec3 eye() const { return director().camera().eye(); }

    /// Until the view has caught up with the document.
    void settle() const;
    void runAndPauseAt(double time) const;
    /// Clicks a button of the camera's bar.
    void chooseCamera(const QString& name) const;
    void clickSmallPlan(Vec2 place) const;
    /// Turns towards a point.
    void lookAt(Vec3 point) const;
};

} // namespace muster
