#pragma once

#include "core/routing/places.h"
#include "core/routing/terrain.h"

namespace muster {

/// Whether someone who is where a route has them can see a thing, through the doors and the smoke
/// as they are.
bool sees(const routing::Route& viewer, Vec2 thing, const routing::Terrain& terrain,
          bool shines = false);
/// Open or shut.
bool sees(const routing::Route& viewer, const Line& line, const routing::Terrain& terrain);
bool sees(const routing::Route& viewer, const SignFace& face, const routing::Terrain& terrain);

/// What there is for unfamiliar occupants to see from each place, worked out when it is first asked
/// for.
class Views {
public:
    /// These are in range, but may be hidden: of `Site::lines`, and of `Site::signs`.
    struct View {
        std::vector<std::uint32_t> exits, stairsOut, signs;
    };

    /// It holds until the terrain has a new mesh, or a sign is turned.
    Views(const routing::Terrain& terrain, const routing::Places& places);

    void link(const routing::Terrain& terrain) { terrain_.reset(terrain); }
    [[nodiscard]] const routing::Places& places() const { return places_; }
    [[nodiscard]] routing::PlaceSearch& search() { return search_; }
    const View& from(std::uint32_t place);
    /// Whether a transition on a level is that of a flight towards a level with an exit.
    [[nodiscard]] bool leadsOutwards(const Line& transition) const;
    /// The way onto its flight, if it has one.
    [[nodiscard]] const routing::Portal* portalAt(std::uint32_t transition) const {
        return portals_[transition];
    }
    /// The place just beyond the other end of a transition's flight, or `none`.
    [[nodiscard]] std::uint32_t placeBeyond(const Line& transition) const;
    /// Where a sign's arrow leads: to where the way ends or another branches off, or `none`.
    std::uint32_t placeShownBy(std::uint32_t face);

private:
    /// Across a way, with doors taken as shut.
    [[nodiscard]] double widthAt(Vec2 spot, Vec2 way) const;
    [[nodiscard]] bool canWalk(const Segment& way) const;
    [[nodiscard]] std::optional<Vec2> paceAlong(Vec2 from, Vec2 arrow) const;

    [[nodiscard]] const Site& site() const { return terrain_->site(); }

    Sibling<const routing::Terrain> terrain_;
    const routing::Places& places_;
    routing::PlaceSearch search_;
    std::vector<std::uint32_t> remoteness_;
    /// By line.
    std::vector<const routing::Portal*> portals_;
    std::unordered_map<std::uint32_t, View> views_;
    std::unordered_map<std::uint32_t, std::uint32_t> shownPlaces_;
};

} // namespace muster
