#pragma once

#include "core/model/element.h"

#include <QListWidget>

namespace muster {

/// A list of remarks, each a click away from its place on the plan.
class PlaceList : public QListWidget {
    Q_OBJECT

public:
    explicit PlaceList(QWidget* parent = nullptr);

    /// `key` is 0 for a remark on no element.
    void add(const QString& picture, const QString& text, std::optional<Vec2> place = std::nullopt,
             std::optional<int> level = std::nullopt, ElementKey key = 0);

Q_SIGNALS:
    void chosen(muster::Vec2 place, std::optional<int> level, muster::ElementKey key);
};

} // namespace muster
