#pragma once

#include <QString>

#include <optional>

/// The values of OpenStreetMap's tags, which are in lower case here.
namespace muster::osm {

/// The figure above 0 that a value starts with.
std::optional<double> figureOf(const QString& value);

/// Such as "7.5", "7.5 m", "25 ft" or 19'11", in metres.
std::optional<double> lengthOf(const QString& value);

/// Such as "50", "30 mph", "walk", "de:rural" or "de:zone30", in m/s.
std::optional<double> speedOf(const QString& value);

/// Such as "270" or "nw", in degrees clockwise from north.
std::optional<double> bearingOf(const QString& value);

} // namespace muster::osm
