#include "core/roads/road_links.h"

#include "core/error.h"
#include "core/geometry/clusters.h"

#include <map>

namespace muster {
namespace {

constexpr double shortestLink = 0.1;

/// Where along a road it takes part in a meeting.
struct Stop {
    double along = 0;
    std::uint32_t meeting = 0;
    /// Half the width of the widest road that meets here.
    double reach = 0;

    auto operator<=>(const Stop&) const = default;
};

bool areOneJunction(const Stop& a, const Stop& b) {
    return b.along - a.along < a.reach + b.reach + 2;
}

/// Rounding decides the order of stops at one place, and so must not decide which reach counts.
void shareReaches(std::vector<Stop>& sorted) {
    const auto share = [](const Stop& from, Stop& to) {
        if (std::abs(to.along - from.along) < 1e-3) {
            to.reach = std::max(to.reach, from.reach);
        }
    };
    for (std::size_t i = 1; i < sorted.size(); ++i) {
        share(sorted[i - 1], sorted[i]);
    }
    for (std::size_t i = sorted.size(); i-- > 1;) {
        share(sorted[i], sorted[i - 1]);
    }
}

struct Course {
    std::uint32_t element = 0;
    Road road;
    Polyline centre;
    std::vector<Stop> stops{};
    /// As it was drawn.
    Points points{};
    /// The meetings that connecting roads make at its start and its end.
    std::array<std::optional<std::uint32_t>, 2> mouths{};

    [[nodiscard]] double halfWidth() const { return road.carriageway() / 2; }
    [[nodiscard]] bool isClosed() const {
        return distance(centre.points().front(), centre.points().back()) < 1e-3;
    }
};

/// A short straight part of a course.
struct Piece {
    std::uint32_t course = 0;
    double from = 0;
    Segment line;
};

/// The start or the end of a road, for finding those that a connecting road touches.
struct Tip {
    Course* course = nullptr;
    std::size_t side = 0;
    /// It faces away from its road.
    Pose pose;

    /// Whether the two lie across each other, face to face.
    [[nodiscard]] bool abuts(const Tip& other) const {
        constexpr double slack = 1, leastOverlap = 0.5;
        const Vec2 local = turnedBack(other.pose.position - pose.position, pose.forward);
        return dot(pose.forward, other.pose.forward) < 0 && std::abs(local.x) < slack &&
               std::abs(local.y) < course->halfWidth() + other.course->halfWidth() - leastOverlap;
    }
};

class Splitter {
public:
    explicit Splitter(const Scenario& scenario) {
        for (const std::uint32_t index : scenario.indicesOf<Road>()) {
            const Element& element = scenario.elements[index];
            if (Polyline centre = centreLineOf(element); centre.length() > shortestLink) {
                (element.as<Road>()->connecting ? connectors_ : courses_)
                    .push_back({index, *element.as<Road>(), std::move(centre), {}, element.points});
            }
        }
        indexPieces();
        findMouths();
        findCrossings();
        findEnds();
    }

    RoadLinks split() {
        Clusters clusters(meetings_);
        for (Course& course : courses_) {
            std::ranges::sort(course.stops);
            shareReaches(course.stops);
            if (course.isClosed() && !course.stops.empty()) {
                course.stops.push_back(course.stops.front());
                course.stops.back().along += course.centre.length();
            }
            for (std::size_t i = 1; i < course.stops.size(); ++i) {
                if (areOneJunction(course.stops[i - 1], course.stops[i])) {
                    clusters.join(course.stops[i - 1].meeting, course.stops[i].meeting);
                }
            }
        }
        for (const Course& course : courses_) {
            addLinksOf(course, clusters);
        }
        return numbered(clusters);
    }

private:
    void indexPieces() {
        constexpr double longestPiece = 30;
        std::vector<Box> bounds;
        for (std::uint32_t course = 0; course < courses_.size(); ++course) {
            const Polyline& centre = courses_[course].centre;
            for (std::size_t i = 1; i < centre.points().size(); ++i) {
                const Segment edge{centre.points()[i - 1], centre.points()[i]};
                const double parts = std::ceil(edge.length() / longestPiece);
                for (int part = 0; part < parts; ++part) {
                    const Segment line{edge.at(part / parts), edge.at((part + 1) / parts)};
                    pieces_.push_back(
                        {course, centre.alongOf(i - 1) + distance(edge.a, line.a), line});
                    bounds.push_back(Box::around({line.a, line.b}).grown(1e-3));
                }
            }
        }
        grid_ = BoxGrid(std::move(bounds), longestPiece);
    }

    void meet(std::uint32_t first, double alongFirst, std::uint32_t second, double alongSecond) {
        const double reach = std::max(courses_[first].halfWidth(), courses_[second].halfWidth());
        const double apart = std::abs(alongFirst - alongSecond);
        const double roundTheBack =
            courses_[first].isClosed() ? courses_[first].centre.length() - apart : Box::far;
        if (first == second && std::min(apart, roundTheBack) < 4 * reach + 2) {
            return;
        }
        if (meetings_ == limits::roadMeetings) {
            throw InputError(Text::tr("Roads meet in more than %1 places, which is the limit.")
                                 .arg(limits::roadMeetings));
        }
        const std::uint32_t meeting = meetings_++;
        courses_[first].stops.push_back({alongFirst, meeting, reach});
        courses_[second].stops.push_back({alongSecond, meeting, reach});
    }

    std::vector<Tip> tips() {
        std::vector<Tip> all;
        for (std::vector<Course>* courses : {&courses_, &connectors_}) {
            for (Course& course : *courses) {
                const Polyline& centre = course.centre;
                const double length = centre.length();
                all.push_back({&course, 0, {centre.at(0), centre.directionAt(0) * -1}});
                all.push_back({&course, 1, {centre.at(length), centre.directionAt(length)}});
            }
        }
        return all;
    }

    /// Connecting roads join the ends that they touch, also by way of each other.
    void findMouths() {
        if (connectors_.empty()) {
            return;
        }
        const std::vector<Tip> all = tips();
        const auto firstConnecting = static_cast<std::uint32_t>(2 * courses_.size());
        std::vector<Box> bounds;
        std::ranges::transform(all, std::back_inserter(bounds), [](const Tip& tip) {
            return Box{tip.pose.position, tip.pose.position}.grown(tip.course->halfWidth());
        });
        const BoxGrid grid(std::move(bounds), 30);
        Clusters groups(all.size());
        for (std::uint32_t own = firstConnecting; own < all.size(); ++own) {
            groups.join(own, own ^ 1U);
            for (const std::uint32_t other : grid.overlapping(grid[own])) {
                if (all[other].abuts(all[own])) {
                    groups.join(own, other);
                }
            }
        }
        std::map<std::uint32_t, std::vector<const Tip*>> mouths;
        for (std::uint32_t tip = 0; tip < firstConnecting; ++tip) {
            mouths[groups.groupOf(tip)].push_back(&all[tip]);
        }
        std::erase_if(mouths, [](const auto& group) { return group.second.size() < 2; });
        for (const auto& [group, members] : mouths) {
            for (const Tip* tip : members) {
                tip->course->mouths.at(tip->side) = laidOut_;
            }
            laidOut_ = ++meetings_;
        }
    }

    void findCrossings() {
        for (std::uint32_t index = 0; index < pieces_.size(); ++index) {
            const Piece& one = pieces_[index];
            for (const std::uint32_t found : grid_.overlapping(grid_[index])) {
                const Piece& other = pieces_[found];
                // A little longer, so that no rounding lets a road slip between two pieces.
                const Vec2 slack = one.line.direction() * 1e-6;
                const Vec2 otherSlack = other.line.direction() * 1e-6;
                const Segment longer{other.line.a - otherSlack, other.line.b + otherSlack};
                const auto share = Segment{one.line.a - slack, one.line.b + slack}.metBy(longer);
                if (found > index && share &&
                    courses_[one.course].road.layer == courses_[other.course].road.layer &&
                    std::abs(cross(one.line.direction(), other.line.direction())) > 1e-3) {
                    meet(one.course, one.from + distance(one.line.a, longer.at(*share)),
                         other.course, other.from + other.line.length() * *share);
                }
            }
        }
    }

    /// A road that ends anywhere on another's carriageway joins it.
    void findEnds() {
        constexpr double slack = 0.5;
        double widest = 0;
        for (const Course& course : courses_) {
            widest = std::max(widest, course.halfWidth());
        }
        for (std::uint32_t index = 0; index < courses_.size(); ++index) {
            const Course& course = courses_[index];
            for (const double end : {0.0, course.centre.length()}) {
                if (course.mouths.at(end == 0 ? 0 : 1)) {
                    continue;
                }
                const Vec2 point = course.centre.at(end);
                const auto isAtOwnEnd = [&](Vec2 other) {
                    return distance(other, end == 0 ? course.points.front()
                                                    : course.points.back()) < slack;
                };
                std::map<std::uint32_t, Polyline::Foot> nearest;
                for (const std::uint32_t found :
                     grid_.overlapping(Box{point, point}.grown(widest + slack))) {
                    const Piece& piece = pieces_[found];
                    const Vec2 foot = piece.line.closestTo(point);
                    const double along = piece.from + distance(piece.line.a, foot);
                    const bool isOwnEnd =
                        piece.course == index && std::abs(along - end) < 4 * course.halfWidth() + 2;
                    if (!isOwnEnd && distance(foot, point) < nearest[piece.course].aside) {
                        nearest[piece.course] = {along, distance(foot, point)};
                    }
                }
                for (const auto& [other, foot] : nearest) {
                    if (!course.isClosed() && foot.aside < courses_[other].halfWidth() + slack &&
                        (courses_[other].road.layer == course.road.layer ||
                         std::ranges::any_of(courses_[other].points, isAtOwnEnd))) {
                        meet(index, end, other, foot.along);
                    }
                }
            }
        }
    }

    void addLinksOf(const Course& course, Clusters& clusters) {
        Polyline centre = course.centre;
        const double length = centre.length();
        const bool isRoundabout = course.isClosed() && course.road.lanesBackward == 0;
        const auto add = [&](const Stop* from, const Stop* to) {
            Link& link = links_.emplace_back(Link{
                course.element, course.road,
                centre.slice(from != nullptr ? from->along : 0, to != nullptr ? to->along : length),
                isRoundabout});
            const auto junctionOf = [&](const Stop* stop, std::size_t side) {
                const auto meeting = stop != nullptr ? stop->meeting : course.mouths.at(side);
                return meeting ? std::optional(clusters.groupOf(*meeting)) : std::nullopt;
            };
            link.startJunction = junctionOf(from, 0);
            link.endJunction = junctionOf(to, 1);
        };
        if (course.stops.empty()) {
            add(nullptr, nullptr);
            return;
        }
        // An end that was drawn a little past the other road is no arm.
        const auto isArm = [&](const Stop& stop, double stub) {
            return !course.isClosed() && stub > stop.reach + 3;
        };
        if (course.isClosed()) {
            centre.append(course.centre);
        }
        if (isArm(course.stops.front(), course.stops.front().along) ||
            (course.mouths[0] && course.stops.front().along > shortestLink)) {
            add(nullptr, &course.stops.front());
        }
        for (std::size_t i = 1; i < course.stops.size(); ++i) {
            if (!areOneJunction(course.stops[i - 1], course.stops[i])) {
                add(&course.stops[i - 1], &course.stops[i]);
            }
        }
        if (isArm(course.stops.back(), length - course.stops.back().along) ||
            (course.mouths[1] && length - course.stops.back().along > shortestLink)) {
            add(&course.stops.back(), nullptr);
        }
    }

    /// Turns groups of meetings into junctions, where at least two links end.
    RoadLinks numbered(Clusters& clusters) {
        constexpr int mostArms = 16;
        std::map<std::uint32_t, int> arms;
        for (const Link& link : links_) {
            for (const auto& group : {link.startJunction, link.endJunction}) {
                if (group && ++arms[*group] > mostArms) {
                    throw InputError(
                        Text::tr("More than %1 roads lead into one junction, which is the limit.")
                            .arg(mostArms));
                }
            }
        }
        std::map<std::uint32_t, std::uint32_t> numbers;
        for (Link& link : links_) {
            for (std::optional<std::uint32_t>* end : {&link.startJunction, &link.endJunction}) {
                *end = *end && arms[**end] > 1
                           ? std::optional(numbers.try_emplace(**end, numbers.size()).first->second)
                           : std::nullopt;
            }
        }
        std::vector<bool> isLaidOut(numbers.size());
        for (std::uint32_t meeting = 0; meeting < laidOut_; ++meeting) {
            if (const auto found = numbers.find(clusters.groupOf(meeting));
                found != numbers.end()) {
                isLaidOut[found->second] = true;
            }
        }
        return {std::move(links_), std::move(isLaidOut)};
    }

    std::vector<Course> courses_, connectors_;
    std::uint32_t meetings_ = 0;
    /// How many of the first meetings are made by connecting roads.
    std::uint32_t laidOut_ = 0;
    std::vector<Piece> pieces_;
    BoxGrid grid_;
    std::vector<Link> links_;
};

} // namespace

Polyline centreLineOf(const Element& road) {
    constexpr double innerRadius = 8;
    const Road& build = *road.as<Road>();
    const Polyline line =
        build.curved ? curveThrough(road.points)
                     : withRoundCorners(road.points, build.carriageway() / 2 + innerRadius);
    return build.offset == 0 || line.points().size() < 2 ? line : line.shiftedLeft(build.offset);
}

RoadLinks RoadLinks::of(const Scenario& scenario) {
    return Splitter(scenario).split();
}

} // namespace muster
