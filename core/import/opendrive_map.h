#pragma once

#include "core/geometry/vec2.h"
#include "core/model/settings.h"
#include "core/task.h"

#include <array>
#include <map>
#include <optional>

/// An ASAM OpenDRIVE file as it is written. `s` is the distance along a road's reference line, and
/// `t` the distance to the left of it.
namespace muster::opendrive {

struct Cubic {
    std::array<double, 4> factors{};

    [[nodiscard]] double at(double x) const {
        return factors[0] + x * (factors[1] + x * (factors[2] + x * factors[3]));
    }
    [[nodiscard]] double slopeAt(double x) const {
        return factors[1] + x * (2 * factors[2] + x * 3 * factors[3]);
    }
};

/// Records by the `s` from which each holds.
template <class Record>
using Along = std::map<double, Record>;

/// The first record also holds before its start. There must be one.
template <class Record>
auto recordAt(const Along<Record>& records, double s) {
    const auto next = records.upper_bound(s);
    return next == records.begin() ? next : std::prev(next);
}

/// 0 if there are no records.
inline double valueAt(const Along<Cubic>& profile, double s) {
    if (profile.empty()) {
        return 0;
    }
    const auto& [start, cubic] = *recordAt(profile, s);
    return cubic.at(std::max(0.0, s - start));
}

/// One piece of a reference line.
struct Geometry {
    /// Lines and arcs are spirals whose curvature does not change.
    enum class Shape : std::uint8_t { Spiral, Poly3, ParamPoly3 };

    qint64 line = 0;
    Vec2 start{};
    double heading = 0;
    double length = 0;
    Shape shape = Shape::Spiral;
    double startCurvature = 0, endCurvature = 0;
    /// Ahead and to the left.
    Cubic u{}, v{};
    double lastParameter = 1;
};

enum class LaneUse : std::uint8_t { Other, Footway, Driving, Reversed, BothWays };

struct LaneRecord {
    LaneUse use = LaneUse::Other;
    /// It has one or the other. A border is its outer edge.
    Along<Cubic> widths{}, borders{};
    /// In m/s; 0 for none.
    Along<double> speeds{};
    /// The lanes that its start and its end touch.
    std::array<std::vector<int>, 2> links{};
};

struct LaneSection {
    double s = 0;
    /// By id, which counts up to the left of the reference line and down to its right.
    std::map<int, LaneRecord> lanes{};
};

/// What one end of a road touches.
struct RoadLink {
    QString id;
    bool isJunction = false;
    /// 0 for the other road's start, and 1 for its end.
    std::optional<std::size_t> end{};
};

/// A signal, a sign or a crosswalk.
struct Fixture {
    enum class Kind : std::uint8_t { Light, WalkLight, Stop, GiveWay, Crosswalk, Other };

    Kind kind = Kind::Other;
    double s = 0;
    /// 1 if it is for traffic towards greater `s`, -1 for the other way, and 0 for both.
    int facing = 0;
    QString id{};
    /// It repeats the signal with that id.
    bool isReference = false;
};

struct RoadRecord {
    qint64 line = 0;
    QString id{};
    bool isInJunction = false;
    TrafficSide side = TrafficSide::Right;
    /// Of its geometries together.
    double length = 0;
    std::array<std::optional<RoadLink>, 2> links{};
    std::vector<Geometry> geometries{};
    Along<Cubic> elevation{}, laneOffset{};
    /// In m/s.
    Along<double> speeds{};
    /// In order, and at least one.
    std::vector<LaneSection> sections{};
    std::vector<Fixture> fixtures{};
};

/// From a road that leads into a junction to one within it or, in a direct junction, beyond it.
struct JunctionLink {
    QString junction, incoming;
    RoadLink onward;
    std::vector<std::pair<int, int>> lanes{};
};

struct Map {
    QString path;
    std::vector<RoadRecord> roads;
    std::vector<JunctionLink> junctionLinks;

    /// Throws InputError with the file, the line and the cause.
    static Map read(const QString& path, const Task& task);

    [[noreturn]] void fail(qint64 line, const QString& cause) const;
};

} // namespace muster::opendrive
