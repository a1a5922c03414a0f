#pragma once

#include "core/crowd/person_sample.h"

#include <QByteArray>

#include <span>

namespace muster {

/// The people from `first`, `count` of them. A page holds their samples over a run of frames.
struct PageRange {
    std::size_t first = 0;
    std::size_t count = 0;

    static PageRange of(std::size_t page, std::size_t perPage, std::size_t people) {
        return {page * perPage, std::min(perPage, people - page * perPage)};
    }
};

/// Stores each value as its difference from what the frames before suggest, and compresses that.
QByteArray encodePage(std::span<const Frame> frames, PageRange people);

/// Fills in the samples at `into` in every frame. Throws InputError if the
/// page is damaged or has another shape.
void decodePage(const QByteArray& page, std::span<Frame> frames, PageRange into);

} // namespace muster
