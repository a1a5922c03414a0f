#pragma once

#include "editor/layers/level_layout.h"
#include "editor/layers/people_painter.h"
#include "editor/playback/player.h"

#include <QGraphicsItem>

namespace muster {

/// Everyone at the playhead, the followed person's path, and the spots of people not yet run.
class PeopleItem : public QGraphicsItem {
public:
    PeopleItem(Player& player, const LevelLayout& layout);

    void setStarts(std::vector<PersonMark> starts) { starts_ = std::move(starts); }

    [[nodiscard]] QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    void paintFollowed(const Canvas& canvas, int level);

    Player& player_;
    const LevelLayout& layout_;
    std::vector<PersonMark> starts_;
    PeoplePainter people_;
};

} // namespace muster
