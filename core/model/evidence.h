#pragma once

#include "core/model/kinds/evidence.h"
#include "core/model/scenario.h"

namespace muster {

inline bool isEvidence(const Element& element) {
    return element.is<RestPosition>() || element.is<PersonRest>() || element.is<RoadMark>() ||
           element.is<RecorderData>();
}

/// The id that a piece of evidence speaks of.
inline const QString& subjectOf(const Element& evidence) {
    return evidence.is<RestPosition>() ? evidence.as<RestPosition>()->vehicle
           : evidence.is<PersonRest>() ? evidence.as<PersonRest>()->of
           : evidence.is<RoadMark>()   ? evidence.as<RoadMark>()->vehicle
                                       : evidence.as<RecorderData>()->vehicle;
}

inline bool hasEvidence(const Scenario& scenario) {
    return std::ranges::any_of(scenario.elements, isEvidence);
}

} // namespace muster
