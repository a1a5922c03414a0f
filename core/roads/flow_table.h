#pragma once

#include "core/model/patch.h"
#include "core/roads/street.h"

#include <map>

namespace muster {

/// A street's traffic in vehicles an hour, with a row for each source and for each entry that has
/// none yet. It refers to the scenario and the street, and holds until they change.
class FlowTable {
public:
    /// The columns are left, straight on and right, or else the destinations.
    enum class Form : std::uint8_t { Turns, Destinations };

    struct Place {
        Leg leg;
        Vec2 point;
        /// From 1. The way in and the way out at one end of a road share it.
        int number = 0;
        /// Towards where its traffic comes from, or goes to.
        Vec2 bearing{};
        /// The element of the source that is there.
        std::optional<std::uint32_t> source{};
    };

    /// A cell is empty if there is no such way.
    using Row = std::vector<std::optional<double>>;

    FlowTable(const Scenario& scenario, const Street& street, Form form);

    [[nodiscard]] const std::vector<Place>& origins() const { return origins_; }
    /// The exits, and then any other place that a source sends traffic to.
    [[nodiscard]] const std::vector<Place>& destinations() const { return destinations_; }
    [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }
    /// The way that the traffic of a cell takes.
    [[nodiscard]] std::vector<Leg> legsOf(std::size_t row, std::size_t column) const;

    /// Changes or adds sources so that these rows hold. Throws InputError if a flow is too large.
    [[nodiscard]] Patch patchFor(const std::map<std::size_t, Row>& rows) const;

private:
    using Rank = std::tuple<bool, double, Leg>;

    /// Free ends first, and clockwise from just short of north. It goes by the road's end, so that
    /// a row stays where it is when it gets a source.
    [[nodiscard]] Rank rankOf(Leg inwards) const;
    void listPlaces(const Street& street);
    void numberPlaces();
    /// Adds a column if there is none for it.
    std::optional<std::size_t> columnAt(Vec2 goal);
    std::map<std::size_t, double> flowsByColumn(const Element& source);
    [[nodiscard]] Row turnsOf(const Place& origin) const;
    [[nodiscard]] Row reachableFrom(const Place& origin) const;
    [[nodiscard]] Element sourceFor(std::size_t index, const Row& row) const;

    const Scenario& scenario_;
    const RoadNetwork& network_;
    Form form_;
    Vec2 middle_;
    std::vector<Place> origins_, destinations_;
    std::vector<Row> rows_;
};

} // namespace muster
