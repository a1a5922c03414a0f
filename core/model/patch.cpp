#include "core/model/patch.h"

namespace muster {

Patch Patch::adding(const Scenario& scenario, std::vector<Element> elements) {
    Patch patch;
    for (Element& element : elements) {
        patch.inserted.push_back(
            {scenario.elements.size() + patch.inserted.size(), std::move(element)});
    }
    return patch;
}

Patch Patch::removing(const Scenario& scenario, const std::function<bool(const Element&)>& doomed) {
    Patch patch;
    for (std::size_t i = 0; i < scenario.elements.size(); ++i) {
        if (doomed(scenario.elements[i])) {
            patch.removed.push_back({i, scenario.elements[i]});
        }
    }
    return patch;
}

Patch Patch::editing(const Scenario& scenario, const std::function<void(Element&)>& edit) {
    Patch patch;
    for (std::size_t i = 0; i < scenario.elements.size(); ++i) {
        Element edited = scenario.elements[i];
        edit(edited);
        if (edited != scenario.elements[i]) {
            patch.removed.push_back({i, scenario.elements[i]});
            patch.inserted.push_back({i, std::move(edited)});
        }
    }
    return patch;
}

Patch Patch::changingSettings(const Scenario& scenario, const Settings& settings) {
    Patch patch;
    patch.changeSettings(scenario, settings);
    return patch;
}

void Patch::changeSettings(const Scenario& scenario, const Settings& after) {
    if (after != scenario.settings) {
        settings = {scenario.settings, after};
    }
}

Patch Patch::inverse() const {
    Patch patch{inserted, removed, std::nullopt};
    if (settings) {
        patch.settings = {settings->after, settings->before};
    }
    return patch;
}

void Patch::applyTo(Scenario& scenario) const {
    if (settings) {
        scenario.settings = settings->after;
    }
    rearrange(scenario.elements, std::identity());
}

} // namespace muster
