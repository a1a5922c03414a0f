#pragma once

#include "core/traffic/vehicle_track.h"

#include <QByteArray>

#include <span>

namespace muster {

struct TrafficPage {
    std::vector<VehicleTrack> tracks;
    /// Its dents are shares of a shorter crush space.
    bool isVersion5 = false;
};

/// Every vehicle's track over one chunk of frames, compressed.
QByteArray encodeTrafficPage(std::span<const VehicleTrack> tracks);

/// `particles` is the size of each vehicle's shell. Throws InputError if the page is damaged or
/// has another shape.
TrafficPage decodeTrafficPage(const QByteArray& page, std::span<const std::size_t> particles);

} // namespace muster
