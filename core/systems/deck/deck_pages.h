#pragma once

#include "core/deck/state.h"
#include "core/recording/recording.h"

namespace muster {

constexpr QLatin1String deckChannel("deck");

inline bool hasDeck(const Recording& recording) {
    return recording.channel(deckChannel) != nullptr;
}

/// A state for each frame of a chunk.
QByteArray encodeDeckPage(std::span<const deck::State> states);
/// Throws InputError if it is damaged, or is not of that layout.
std::vector<deck::State> decodeDeckPage(const QByteArray& page, const deck::Layout& layout,
                                        std::size_t frames);

/// Reads the deck of a recording that has one. It keeps the chunks that it last read.
class DeckReader {
public:
    explicit DeckReader(const Recording& recording);

    [[nodiscard]] const std::shared_ptr<const deck::Layout>& layout() const { return layout_; }
    /// The reference holds until frames of two other chunks have been asked for.
    const deck::State& frame(std::size_t index);
    /// The time is held to what exists.
    deck::State stateAt(double time);

private:
    const Recording& recording_;
    std::shared_ptr<const deck::Layout> layout_;
    std::map<std::size_t, std::vector<deck::State>> chunks_;
};

} // namespace muster
