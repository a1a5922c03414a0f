#pragma once

#include "core/import/osm_tags.h"

#include <set>

namespace muster {

/// Where the ways of a map let a car go from node to node, with its turn restrictions.
class OsmPaths {
public:
    /// From one node to the next.
    using Step = std::pair<OsmMap::Id, OsmMap::Id>;

    struct Arrows {
        /// From left to right.
        QStringList lanes;
        /// The last node of the way that has them.
        OsmMap::Id end = 0;
    };

    struct Reach {
        std::set<Step> exits;
        std::set<OsmMap::Id> nodes;
        /// False if there were too many paths to try.
        bool isComplete = true;
    };

    explicit OsmPaths(const OsmMap& map);

    [[nodiscard]] Arrows arrowsOn(Step step) const;
    /// Follows each lawful path from `entry` until it takes one of `exits`.
    Reach follow(Step entry, const std::set<Step>& exits);
    /// Those that the map does not hold whole, or that no call of `follow` has seen whole.
    [[nodiscard]] int unheededRestrictions() const;

private:
    struct Rule {
        /// From the last step of the way that it starts on to the first of the way that it ends on.
        std::vector<OsmMap::Id> nodes;
        bool isOnly = false;
        std::size_t restriction = 0;
    };

    void addRules(const OsmMap::Restriction& restriction,
                  const std::multimap<OsmMap::Id, const OsmMap::Way*>& ways);
    bool allowsLastStep(const std::vector<OsmMap::Id>& path);
    void extend(std::vector<OsmMap::Id>& path, const std::set<Step>& exits, Reach& reach,
                int& stepsLeft);

    std::map<Step, Arrows> steps_;
    /// By their first step.
    std::multimap<Step, Rule> rules_;
    std::vector<bool> isHeeded_;
};

} // namespace muster
