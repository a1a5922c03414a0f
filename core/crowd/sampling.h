#pragma once

#include "core/crowd/walker.h"
#include "core/model/scenario.h"

#include <QStringList>

namespace muster {

/// Each has random numbers of its own, so that a change to one moves nothing else.
enum Purpose : std::uint8_t { Spots, Speeds, Premovements, Types, Familiarity };

/// The people of a crowd, person or source, without their spots. Types and unfamiliar occupants
/// come in their exact shares, as near as whole numbers allow, and in random order.
std::vector<Walker> castOf(const Scenario& scenario, std::uint32_t element, std::uint32_t stream);

/// A single person's name, or a crowd's with the person's number: "audience.17".
QString personName(const Scenario& scenario, const QStringList& elementNames, const Walker& walker);

} // namespace muster
