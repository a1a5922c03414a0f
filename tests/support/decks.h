#pragma once

#include "core/recording/recording.h"

namespace muster::decks {

/// A file of resources/drills, without its suffix.
Scenario drill(const QString& name);
/// With the orders of its demonstration.
Scenario demonstrated(Scenario scenario);
inline Job jobOf(const Intervention& order) {
    return order.as<acts::Order>()->job;
}
Intervention order(double time, const QString& crew, Job job, const QString& target = {},
                   Vec2 spot = {});
/// The keys of what the log has, in order, but for jobs done and zones that go live or quiet.
QStringList newsOf(const Recording& recording);

} // namespace muster::decks
