#pragma once

#include "core/systems/deck/deck_pages.h"
#include "editor/layers/overlay.h"

namespace muster {

/// A ship with her gear and crew, at one moment.
class DeckSnapshot : public Overlay {
public:
    /// Null if there is no ship.
    std::shared_ptr<const deck::Layout> layout{};
    deck::State state{};

    /// One with no ship, if they have none.
    static const DeckSnapshot& in(const Overlays& overlays);

    void paint(const Canvas& canvas, Layer layer, std::optional<std::size_t> chosen) const override;
    [[nodiscard]] std::vector<Hazard> hazards() const override;
};

class DeckSnapshotReader : public OverlayReader, public DeckReader {
public:
    using DeckReader::DeckReader;

    std::shared_ptr<const Overlay> at(double time) override;
};

} // namespace muster
