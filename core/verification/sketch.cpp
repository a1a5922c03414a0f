#include "core/verification/sketch.h"
#include "core/model/kinds/counter.h"
#include "core/model/kinds/crowd.h"
#include "core/model/kinds/exit.h"
#include "core/model/kinds/person.h"
#include "core/model/kinds/wall.h"

namespace muster::scenes {

Points rectangle(double left, double bottom, double right, double top) {
    return Box{{left, bottom}, {right, top}}.corners();
}

Element enclosure(Points corners) {
    corners.push_back(corners.front());
    return {Wall{0}, std::move(corners)};
}

Element room(double left, double bottom, double right, double top, double thickness) {
    return {Wall{thickness}, enclosure(rectangle(left, bottom, right, top)).points};
}

Element exitAt(const QString& id, Vec2 from, Vec2 to) {
    return {Exit{}, {from, to}, id};
}

Element counterAt(const QString& id, Vec2 from, Vec2 to) {
    return {Counter{}, {from, to}, id};
}

Element crowdIn(Points area, int count, const QString& id) {
    return {Crowd{{}, count}, std::move(area), id};
}

Element personAt(const QString& id, Vec2 position, double speed, double premovement) {
    Person person;
    person.speed = {.first = speed};
    if (premovement > 0) {
        person.premovement = {.first = premovement};
    }
    return {person, {position}, id};
}

Element onLevel(int level, Element element) {
    element.level = level;
    return element;
}

Element atSpeed(double speed, Element people) {
    peopleOf(people).speed = {.first = speed};
    return people;
}

Element assigned(Element people, const QString& exit) {
    peopleOf(people).exit = exit;
    return people;
}

Scenario titled(const QString& title, std::vector<Element> elements, CrowdProfile profile) {
    return {{.title = title, .crowdProfile = profile}, std::move(elements)};
}

Element& named(Scenario& scenario, const QString& id) {
    return scenario.elements.at(static_cast<std::size_t>(
        std::ranges::find(scenario.elements, id, &Element::id) - scenario.elements.begin()));
}

Occupants& peopleOf(Element& element) {
    return *element.as<Occupants>();
}

Element with(Element people, const std::function<void(Occupants&)>& change) {
    change(peopleOf(people));
    return people;
}

} // namespace muster::scenes
