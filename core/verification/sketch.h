#pragma once

#include "core/geometry/box.h"
#include "core/model/kinds/occupants.h"
#include "core/model/scenario.h"

/// Elements in a few words, for scenes that are made in code.
namespace muster::scenes {

Points rectangle(double left, double bottom, double right, double top);
/// A thin wall all the way round.
Element enclosure(Points corners);
Element room(double left, double bottom, double right, double top, double thickness = 0);
Element exitAt(const QString& id, Vec2 from, Vec2 to);
Element counterAt(const QString& id, Vec2 from, Vec2 to);
Element crowdIn(Points area, int count, const QString& id = {});
Element personAt(const QString& id, Vec2 position, double speed, double premovement = 0);
Element onLevel(int level, Element element);
Element atSpeed(double speed, Element people);
Element assigned(Element people, const QString& exit);
Scenario titled(const QString& title, std::vector<Element> elements,
                CrowdProfile profile = CrowdProfile::Design);

/// The element must be there.
Element& named(Scenario& scenario, const QString& id);
/// Of a crowd, a person or a source.
Occupants& peopleOf(Element& element);
Element with(Element people, const std::function<void(Occupants&)>& change);

} // namespace muster::scenes
