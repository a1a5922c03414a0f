#pragma once

#include "core/navigation/graph_search.h"
#include "core/navigation/place_memo.h"

#include <unordered_map>

namespace muster {

/// What there is to see from each place, worked out when it is first asked for.
class Views {
public:
    struct Sight {
        /// The places in sight and those just beside them, as bits in words of 64. Never one by an
        /// exit, which is known only once it is seen itself.
        std::vector<std::pair<std::uint32_t, std::uint64_t>> seen;
        /// The places in sight that are near enough to follow someone there, the nearest first.
        std::vector<std::uint32_t> near;
    };
    struct View {
        std::shared_ptr<const Sight> sight;
        /// These are in range, but may be hidden: of `Site::lines`, and of `Site::signs`.
        std::vector<std::uint32_t> exits, stairsOut, signs;
    };

    /// `shared` serves until a door changes.
    Views(const Terrain& terrain, const WayGraph& graph, GraphSearch& search,
          PlaceMemo<Sight>* shared);

    const View& from(std::uint32_t place);
    /// After a door has opened or closed, or a sign has been turned.
    void forget();

    [[nodiscard]] bool shows(Vec2 eye, Vec2 thing, bool shines = false) const;
    [[nodiscard]] bool shows(Vec2 eye, const Line& line) const;
    [[nodiscard]] bool shows(Vec2 eye, const SignFace& face) const;

    /// Whether a mouth on a level is that of a flight towards a level with an exit.
    [[nodiscard]] bool leadsOutwards(const Line& mouth) const;
    /// The place just beyond the other end of a mouth's flight, or `none`.
    [[nodiscard]] std::uint32_t placeBeyond(const Line& mouth) const;
    /// Where a sign's arrow leads: to where the way ends or another branches off, or `none`.
    std::uint32_t placeShownBy(std::uint32_t face);

private:
    [[nodiscard]] Sight sightFrom(std::uint32_t place) const;
    [[nodiscard]] const Line& farEndOf(const Line& mouth) const;
    /// Across a way, with doors taken as shut.
    [[nodiscard]] double widthAt(std::uint32_t place, Vec2 way) const;
    GraphSearch::Path strideAlong(std::uint32_t from, Vec2 arrow);

    const Terrain& terrain_;
    const Site& site_;
    const WayGraph& graph_;
    GraphSearch& search_;
    PlaceMemo<Sight>* shared_;

    std::vector<std::uint32_t> remoteness_;
    std::unordered_map<std::uint32_t, View> views_;
    std::unordered_map<std::uint32_t, std::uint32_t> shownPlaces_;
};

} // namespace muster
