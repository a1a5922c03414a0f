#include "editor/view3d/models/street.h"

#include "core/geometry/polygon.h"
#include "editor/kinds/sign_painter.h"
#include "editor/view3d/models/signs.h"

namespace muster::view3d {
namespace {

constexpr double paintWidth = 0.14;
constexpr double lampSpacing = 0.32;

/// Vehicles drive at one height, so a bridge lies only just clear of all that is on the layer
/// below.
double liftOf(int layer) {
    return 0.07 * std::max(0, layer);
}

double liftAt(const Street& street, Vec2 point) {
    int layer = 0;
    for (const LanePlace& place : street.network.lanesAt(point)) {
        layer = std::max(layer, street.network.roadOf(place.lane).layer);
    }
    return liftOf(layer);
}

/// A post at the kerb, with what it carries facing along `forward`.
struct Post {
    Pose pose;
    /// Of the lowest lamp, or the middle of a sign.
    double height = 2.5;

    [[nodiscard]] Vec3 lamp(int fromBelow, double ground) const {
        return raised(pose.position + pose.forward * 0.11,
                      ground + height + lampSpacing * fromBelow);
    }
};

Post postOf(const ControlLine& line, const Street& street) {
    const Vec2 facing = facingOf(line);
    return {{line.ends.at(0.5) +
                 leftOf(facing) * (street.network.kerbSide * (line.ends.length() / 2 + 0.6)),
             facing * -1}};
}

std::array<Post, 2> postsOf(const Crosswalk& crossing) {
    const OrientedBox& area = crossing.area;
    const Vec2 corner = area.half + Vec2{0.4, 0.2};
    return {{{{area.toWorld(corner), area.forward * -1}, 2.1},
             {{area.toWorld(corner * -1), area.forward}, 2.1}}};
}

void addPost(Works& works, const Post& post, double ground, int lamps) {
    const Vec2 spot = post.pose.position;
    works.mesh.rod(raised(spot, ground - 0.1), raised(spot, ground + post.height), 0.05,
                   {0x858b92});
    works.blocks.push_back({{spot}, 0.05, ground, ground + post.height});
    if (lamps > 0) {
        works.mesh.box({spot, post.pose.forward, {0.11, 0.19}}, post.lamp(0, ground).z - 0.2,
                       post.lamp(lamps - 1, ground).z + 0.2, {0x23272d});
    }
    for (int lamp = 0; lamp < lamps; ++lamp) {
        works.mesh.ball(post.lamp(lamp, ground), {0.1, 0.1, 0.1}, {0x41464d}, 6);
    }
}

void addRoadSurface(Mesh& mesh, const RoadSurface& surface, const RoadColours& colours,
                    double height) {
    for (const Points& median : surface.medians) {
        mesh.prism(median, height - 0.02, height + 0.005, {colours.kerb.rgb()},
                   {colours.verge.rgb()});
    }
    for (const Points& carriageway : surface.carriageways) {
        mesh.sheet(carriageway, height - 0.015, Finish{colours.asphalt.rgb()}.shaded(0.86));
    }
    for (const Points& carriageway : surface.carriageways) {
        mesh.stripe(closedLine(carriageway), 0.4, height - 0.03, {colours.kerb.rgb()});
    }
    for (const Points& paved : surface.paved) {
        mesh.sheet(paved, height - 0.045,
                   Finish{.colour = colours.footway.rgb(), .pattern = 1}.shaded(0.94));
    }
}

/// A dark band between the land and the roads that cross it.
void addTunnels(Mesh& mesh, const RoadSurface& surface, const RoadColours& colours, double height) {
    for (const Points& carriageway : surface.carriageways) {
        mesh.sheet(carriageway, height - 0.062, Finish{colours.asphalt.rgb()}.shaded(0.5));
    }
}

/// Low, since the traffic below passes through it.
void addParapet(Mesh& mesh, const Points& edge, const RoadColours& colours, double height) {
    for (const auto& [from, to] : polylineEdges(edge)) {
        mesh.beam(raised(from, height + 0.05), raised(to, height + 0.05), 0.35, 0.25,
                  Finish{colours.kerb.rgb()}.shaded(0.55));
    }
}

void addMarkings(Mesh& mesh, const RoadMarkings& markings, const Finish& paint, double height,
                 const RoadColours& colours) {
    for (const auto& [middle, width] : markings.cycleLanes) {
        mesh.stripe(middle.points(), width, height - 0.008, {colours.cycleLane().rgb()});
    }
    for (const Points& line : markings.solidLines) {
        mesh.stripe(line, paintWidth, height, paint);
    }
    for (const Points& points : markings.dashedLines) {
        const Polyline line(points);
        for (double from = 0; from < line.length(); from += dashLength + dashGap) {
            mesh.stripe(line.slice(from, std::min(from + dashLength, line.length())).points(),
                        paintWidth, height, paint);
        }
    }
    for (const Points& head : markings.arrowHeads) {
        mesh.sheet(head, height, paint);
    }
}

void addControlLines(Works& works, const Street& street, const Finish& paint, double height) {
    std::map<Control, Mesh> signs;
    for (const ControlLine& line : street.lines) {
        const double surface = height + liftAt(street, line.ends.at(0.25));
        if (line.control == Control::GiveWay) {
            for (const Points& tooth : teethOf(line)) {
                works.mesh.sheet(tooth, surface, paint);
            }
        } else {
            works.mesh.stripe({line.ends.a, line.ends.b}, 0.45, surface, paint);
        }
        const Post post = postOf(line, street);
        addPost(works, post, height, line.control == Control::Signal ? 3 : 0);
        if (line.control != Control::Signal) {
            if (!signs.contains(line.control)) {
                signs.emplace(line.control, roadSignModel(line.control));
            }
            works.mesh.place(signs.at(line.control), post.lamp(0, height), post.pose.forward, 0.45);
        }
    }
}

void addCrossing(Works& works, const Crosswalk& crossing, const Finish& paint, double height,
                 double lift) {
    const Segment across = crossing.middle();
    const double bars = std::clamp(std::round(across.length()), 1.0, 500.0);
    for (int bar = 0; bar < bars; ++bar) {
        works.mesh.stripe({across.at((bar + 0.25) / bars), across.at((bar + 0.75) / bars)},
                          2 * crossing.area.half.y, height + lift + 0.01, paint);
    }
    for (const Post& post : postsOf(crossing)) {
        if (crossing.signal) {
            addPost(works, post, height, 2);
        }
    }
}

} // namespace

void addStreet(Works& works, const StreetPainter& painter, Weather weather, double height) {
    const RoadColours colours = coloursIn(weather, PlanColours::light());
    const Finish paint = Finish{colours.marking.rgb()}.shaded(0.95);
    addControlLines(works, painter.street(), paint, height);
    for (const Crosswalk& crossing : painter.street().crosswalks) {
        addCrossing(works, crossing, paint, height,
                    liftAt(painter.street(), crossing.middle().at(0.25)));
    }
    for (const auto& [number, layer] : painter.layers()) {
        if (number < 0) {
            addTunnels(works.mesh, layer.surface, colours, height);
            continue;
        }
        const double surface = height + liftOf(number);
        for (const Points& edge : layer.edges) {
            addParapet(works.mesh, edge, colours, surface);
        }
        addMarkings(works.mesh, layer.markings, paint, surface, colours);
        addRoadSurface(works.mesh, layer.surface, colours, surface);
    }
}

void addSignalLamps(Mesh& mesh, const Instant& instant) {
    const Street& street = instant.set->street;
    const auto light = [&](const Post& post, int fromBelow, Light colour) {
        mesh.ball(post.lamp(fromBelow, instant.streetHeight()), {0.14, 0.14, 0.14},
                  {lampColour(colour).rgb(), 1}, 8);
    };
    for (const ControlLine& line : street.lines) {
        if (line.control == Control::Signal) {
            const Light colour = instant.traffic.signalClock.lightOf(line.signal);
            light(postOf(line, street), static_cast<int>(colour), colour);
        }
    }
    for (const Crosswalk& crossing : street.crosswalks) {
        if (crossing.signal) {
            const bool mayCross =
                instant.traffic.signalClock.lightOf(*crossing.signal) == Light::Green;
            for (const Post& post : postsOf(crossing)) {
                light(post, mayCross ? 0 : 1, mayCross ? Light::Green : Light::Red);
            }
        }
    }
}

} // namespace muster::view3d
