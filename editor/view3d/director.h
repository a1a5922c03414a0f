#pragma once

#include "editor/view3d/render/rig.h"
#include "editor/view3d/stage.h"

namespace muster::view3d {

/// Which levels an orbiting camera sees.
enum class LevelView : std::uint8_t { UpToCurrent, Apart, Whole };

/// Joins the camera to the stage: whom it follows, where it stands, and how the building is opened
/// for it.
class Director : public QObject {
    Q_OBJECT

public:
    Director(Document& document, Player& player, const Checker& checker);

    [[nodiscard]] Stage& stage() { return stage_; }
    [[nodiscard]] const Rig& rig() const { return rig_; }
    [[nodiscard]] Camera camera() const { return rig_.camera(size_); }
    /// The level that the camera is on or looks at. It needs a set.
    [[nodiscard]] int level() const;
    /// Whether there is anyone to follow, or anything to sit in.
    [[nodiscard]] bool allows(CameraMode mode);
    /// Says whom the camera is with, and that they have gone.
    [[nodiscard]] QString caption();
    /// The name of the ship's control at a pixel, if there is one.
    [[nodiscard]] QString controlAt(QPointF pixel);

    void setSize(QSizeF size);
    void setLevelView(LevelView view);
    /// With the person or the vehicle that is chosen on the plan, or else the nearest.
    void setMode(CameraMode mode);
    void chooseNextSubject();
    /// Follows the person at a pixel, or sits in the vehicle there. False if there is neither,
    /// and on a ship, where clicks give orders.
    bool chooseAt(QPointF pixel);
    void showWhole();
    void goTo(Vec2 place);
    /// Closes in on a place of the current level, now or once there is a picture. A camera that is
    /// with a person or a vehicle stays there.
    void pointOut(Vec2 place);
    /// Stands where someone would read it, now or once there is a picture.
    void standBefore(const Element& sign);
    void standAt(Vec2 place, int level);

    void turn(Gaze by);
    void zoom(double factor, std::optional<QPointF> about = std::nullopt);
    void travel(Vec2 seconds);
    /// Slides the ground with the pointer.
    void drag(QPointF from, QPointF to);

Q_SIGNALS:
    /// The picture is out of date.
    void changed();

private:
    /// Does nothing while there is no set.
    void moveRig(const std::function<void(const Instant&)>& move);
    /// Makes the move now, and again for each new set until the camera is moved otherwise.
    void holdShot(const std::function<void(const Instant&)>& move);
    void takeSet(bool isFresh);
    void keepUp();
    void followChosenFigure();
    void openBuilding();
    [[nodiscard]] std::optional<Setting::Pick> pickAt(QPointF pixel);
    [[nodiscard]] Vec3 spotOnLevel(Vec2 place, int level) const;
    [[nodiscard]] QString nameOfSubject(const Instant& instant) const;

    Document& document_;
    Player& player_;
    Stage stage_;
    Rig rig_;
    QSizeF size_{640, 480};
    LevelView levelView_ = LevelView::UpToCurrent;
    /// The camera is as `showWhole` left it, and stays so as the widget or the cutaway changes.
    bool showsWhole_ = true;
    std::function<void(const Instant&)> heldShot_;
    std::shared_ptr<const Set> lastSet_;
    std::optional<std::size_t> lastChosenFigure_;
};

} // namespace muster::view3d
