#pragma once

#include "core/import/opendrive_survey.h"
#include "core/import/skipped.h"

#include <set>

namespace muster::opendrive {

/// How the end of a road meets others that are in no junction.
struct Joint {
    bool meetsARoad = false;
    /// For how many stations its lanes lie on those of a road that it parts from or merges with.
    std::size_t overlap = 0;
};

/// Which lanes of a map lead into which.
class LaneLinks {
public:
    /// One lane of one section, in one direction.
    struct Run {
        std::size_t road = 0, section = 0;
        int lane = 0;
        /// Towards greater `s`.
        bool forward = true;

        auto operator<=>(const Run&) const = default;
    };

    LaneLinks(const Map& map, const std::vector<SurveyedRoad>& roads, Skipped& skipped);

    /// For its start and its end.
    [[nodiscard]] std::array<Joint, 2> jointsOf(std::size_t road) const;
    [[nodiscard]] std::vector<Run> after(const Run& run) const;

private:
    /// The start (0) or the end (1) of a lane section.
    struct End {
        std::size_t road = 0, section = 0, side = 0;

        auto operator<=>(const End&) const = default;
    };
    using LaneEnd = std::pair<End, int>;

    [[nodiscard]] End endOf(std::size_t road, std::size_t side) const;
    [[nodiscard]] double sOf(const End& end) const;
    [[nodiscard]] std::map<int, Vec2> middlesAt(const End& end) const;
    [[nodiscard]] std::optional<End> find(const RoadLink& link, std::optional<End> from) const;
    [[nodiscard]] std::size_t overlapOf(const End& one, const End& other) const;
    [[nodiscard]] bool isEntry(const LaneEnd& end) const;
    void join(const End& one, const End& other, const std::vector<std::pair<int, int>>& lanes);
    void joinByOwnLinks(const End& one, const End& other);
    bool joinAtJunction(const JunctionLink& link);

    const std::vector<SurveyedRoad>& roads_;
    QHash<QString, std::size_t> indices_;
    /// Both hold each pair both ways round.
    std::map<End, std::set<End>> touching_;
    std::map<LaneEnd, std::set<LaneEnd>> linked_;
};

} // namespace muster::opendrive
