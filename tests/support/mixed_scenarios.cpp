#include "tests/support/mixed_scenarios.h"

#include "core/io/scenario_file.h"
#include "core/mechanics/mechanics_checks.h"
#include "core/model/random.h"
#include "core/traffic/vehicle_checks.h"
#include "core/verification/sketch.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace muster::scenes {
namespace {

/// The street runs along y = 0, with the building to its north and the quay to its south. It is
/// written as a file, so that the reader vouches for each range.
class Draft {
public:
    Draft(int seed, std::uint32_t attempt) : random_(seed, attempt, 0), seed_(seed) {
        duration_ = between(8, 20);
        degrees_ = oneIn(2) ? 0 : between(-180, 180);
        origin_ = oneIn(4) ? Vec2{512'345.6, 5'412'345.6} : Vec2{};
        house_ = {{0, 7}, {between(11, 15), between(14, 17)}};
        const int levels = upTo(3);
        for (int level = 0; level < levels; ++level) {
            addStorey(level, levels);
            addPeople(level);
            addSignsAndSmoke(level);
        }
        addWaysOut();
        if (!oneIn(4)) {
            addStreet();
            addVehicles();
        }
        if (oneIn(2)) {
            addLooseBodies();
        }
        if (oneIn(2)) {
            addDeck();
            addOrders();
        }
    }

    Scenario scenario() {
        const QJsonObject settings{{"seed", seed_},
                                   {"duration", duration_},
                                   {"crowd_profile", among({"design", "measured"})},
                                   {"weather", among({"dry", "dry", "rain", "snow", "ice"})},
                                   {"gravity", vectorUpTo(oneIn(4) ? 3 : 0)}};
        const QJsonObject file{{"format", scenarioFormat},
                               {"version", scenarioVersion},
                               {"settings", settings},
                               {"elements", elements_},
                               {"interventions", interventions_}};
        return parseScenario(QJsonDocument(file).toJson(), "mixed");
    }

private:
    double between(double low, double high) {
        return rounded(std::lerp(low, high, random_.share()), 2);
    }
    int upTo(std::size_t most) { return 1 + static_cast<int>(random_.below(most)); }
    bool oneIn(std::size_t count) { return random_.below(count) == 0; }
    QString among(const QStringList& words) {
        return words[upTo(static_cast<std::size_t>(words.size())) - 1];
    }
    double someTime() { return between(0, duration_); }
    QJsonArray vectorUpTo(double most) { return {between(-most, most), between(-most, most)}; }
    Vec2 spotIn(const Box& box) {
        return {between(box.min.x, box.max.x), between(box.min.y, box.max.y)};
    }
    Points patchIn(const Box& box, double side) {
        const Vec2 corner = spotIn({box.min, box.max - Vec2{side, side}});
        return Box{corner, corner + Vec2{side, side}}.corners();
    }
    /// Clear of the flights, which lie along the west and the north wall.
    [[nodiscard]] Box rooms() const {
        return {house_.min + Vec2{3.4, 0.4}, house_.max - Vec2{0.4, 2.2}};
    }

    [[nodiscard]] QJsonArray at(Vec2 point) const {
        const double angle = degrees_ * radiansPerDegree;
        const Vec2 east{std::cos(angle), std::sin(angle)};
        const Vec2 place = rounded(origin_ + east * point.x + leftOf(east) * point.y, 4);
        return {place.x, place.y};
    }
    [[nodiscard]] QJsonArray along(const Points& points) const {
        QJsonArray list;
        for (const Vec2 point : points) {
            list.push_back(at(point));
        }
        return list;
    }
    [[nodiscard]] double heading(double degrees) const {
        return std::remainder(degrees + degrees_, 360);
    }

    void add(const char* kind, const Points& points, QJsonObject fields = {}, int level = 0) {
        fields["kind"] = kind;
        fields["level"] = level;
        if (points.size() == 1) {
            fields["position"] = at(points.front());
        } else {
            fields["points"] = along(points);
        }
        elements_.push_back(fields);
    }

    void intervene(const char* act, QJsonObject fields) {
        fields["do"] = act;
        fields["time"] = someTime();
        interventions_.push_back(fields);
    }

    void addOpening(const char* kind, const QString& id, const Points& ends, int level = 0) {
        const bool startsClosed = oneIn(8);
        QJsonObject fields{{"id", id}, {"closed", startsClosed}};
        if (startsClosed || oneIn(3)) {
            const double shut = someTime();
            fields["events"] =
                QJsonArray{QJsonObject{{"time", shut}, {"closed", true}},
                           QJsonObject{{"time", shut + between(0.1, 8)}, {"closed", false}}};
        }
        add(kind, ends, fields, level);
        for (const char* act : {"block", "open"}) {
            if (oneIn(4)) {
                intervene(act, {{"target", id}});
            }
        }
    }

    void addStorey(int level, int levels) {
        Points outline = house_.corners();
        if (level > 0) {
            add("floor", outline, {}, level);
        }
        outline.push_back(outline.front());
        add("wall", outline, {{"thickness", oneIn(3) ? 0 : 0.2}}, level);
        const double x = between(6, house_.max.x - 2.5);
        const double y = between(7.5, 10);
        add("wall", {{x, 7}, {x, house_.max.y - 2}, {house_.max.x, house_.max.y - 2}},
            {{"thickness", oneIn(2) ? 0 : 0.15}}, level);
        addOpening("door", QString("inner %1").arg(level), {{x, y}, {x, y + between(0.7, 1.6)}},
                   level);
        add("obstacle", patchIn(rooms(), between(0.3, 1.5)), {{"low", oneIn(2)}}, level);
        add("pole", {spotIn(rooms())}, {{"radius", between(0.05, 0.4)}}, level);
        if (level > 0 && oneIn(2)) {
            add("refuge", patchIn(rooms(), 2), {}, level);
        }
        if (level + 1 == levels) {
            return;
        }
        if (level == 0) {
            add("stair", {{0.9, 9}, {0.9, 11.8}},
                {{"shape", "u_right"}, {"width", between(0.9, 1.3)}}, level);
        } else {
            const double north = house_.max.y - 1;
            add(oneIn(3) ? "ramp" : "stair", {{4.5, north}, {9.5, north}},
                {{"width", between(0.9, 1.5)}}, level);
        }
    }

    QJsonObject occupants(int most) {
        QJsonObject fields{{"count", upTo(static_cast<std::size_t>(most))},
                           {"type", among({"adult", "adult", "public", "imo", "wheelchair"})},
                           {"familiarity", oneIn(2) ? 1 : between(0, 1)},
                           {"heeds_traffic", !oneIn(3)}};
        if (oneIn(4)) {
            fields[among({"exit", "entrance"})] = among({"back", "far side"});
        }
        if (oneIn(4)) {
            fields["speed"] = between(0.5, 3);
        }
        return fields;
    }

    void addCrowd(const Points& area, int most, int level) {
        QJsonObject crowd = occupants(most);
        crowd["premovement"] = QJsonObject{{"uniform", QJsonArray{0, between(0.1, 4)}}};
        crowd["family_size"] = oneIn(3) ? upTo(4) : 1;
        add("crowd", area, crowd, level);
    }

    void addPeople(int level) {
        addCrowd(rooms().corners(), 20, level);
        if (oneIn(3)) {
            QJsonObject source = occupants(10);
            source["rate"] = between(0.5, 5);
            source["start"] = someTime();
            add("source", patchIn(rooms(), 3), source, level);
        }
    }

    void addSignsAndSmoke(int level) {
        const QString sign = QString("sign %1").arg(level);
        add("sign", {spotIn(rooms())},
            {{"id", sign}, {"heading", between(-180, 180)}, {"flashing", oneIn(2)}}, level);
        if (oneIn(3)) {
            intervene("turn", {{"target", sign}, {"heading", between(-180, 180)}});
        }
        if (oneIn(3)) {
            const QJsonArray rows{QJsonObject{{"time", 0}, {"extinction", between(0, 1)}},
                                  QJsonObject{{"time", 8}, {"extinction", between(0, 8)}}};
            add("smoke", patchIn(house_, between(2, 6)), {{"density", rows}}, level);
        }
        if (oneIn(4)) {
            intervene("smoke", {{"points", along(patchIn(house_, 4))},
                                {"level", level},
                                {"build_up", between(0, 5)}});
        }
        if (oneIn(3)) {
            add("zone", patchIn(house_, 3), {{"cause", "always"}, {"from", someTime()}}, level);
        }
    }

    void addWaysOut() {
        // Routes over the open ground would take most of the time.
        if (!oneIn(20)) {
            add("floor", rectangle(-4, -7, house_.max.x + 1, house_.max.y + 0.5));
        }
        const double x = between(3.4, 4.4);
        const double y = between(8, 10);
        addOpening("door", "front", {{x, 7}, {x + between(0.8, 1.5), 7}});
        addOpening("exit", "back", {{house_.max.x, y}, {house_.max.x, y + between(0.7, 1.5)}});
        addOpening("exit", "far side", {{2, -6.5}, {between(3, 8), -6.5}});
        addCrowd(rectangle(-4, 3.8, 10, 6.5), 12, 0);
    }

    void addStreet() {
        add("road", {{-26, 0}, {28, 0}}, {{"speed_limit", between(6, 14)}, {"footway", 0}});
        if (oneIn(2)) {
            add("road", {{-10, 0}, {-10, 22}}, {{"footway", 0}});
            add("stop_line", {{-13.5, 8}, {-10, 8}},
                {{"control", among({"give_way", "stop", "signal"})}});
            add("vehicle", {{-11.75, 17}},
                {{"heading", heading(-90)}, {"speed", between(0, 8)}, {"route", "left"}});
        }
        add("signal", {{-3, 5}}, {{"offset", between(0, 50)}});
        if (oneIn(2)) {
            const double x = between(2, 10);
            add("crossing", {{x, -3.5}, {x, 3.5}}, {{"phase", upTo(3) - 1}});
        }
        if (oneIn(3)) {
            add("patch", patchIn({{-10, -4}, {20, 4}}, 6), {{"friction", between(0.05, 0.5)}});
        }
        if (oneIn(3)) {
            add("barrier", {{between(-2, 4), -4.2}, {between(5, 14), -4.2}});
        }
        add("tree", {{between(12, 20), 5}});
        add("zone", patchIn({{-5, -5}, {15, 5}}, 5), {{"cause", "vehicle"}});
    }

    QJsonObject vehicle(const QString& id, double degrees) {
        return {{"id", id},
                {"heading", heading(degrees)},
                {"speed", between(0, 14)},
                {"class", among({"car", "car", "suv", "van", "truck", "bus"})},
                {"driver", among({"careful", "reckless", "distracted", "runs_red"})}};
    }

    void addVehicles() {
        QJsonObject driven = vehicle("driven", 180);
        driven["route"] = "straight";
        add("vehicle", {{between(18, 24), 1.75}}, driven);
        if (oneIn(3)) {
            intervene("brake", {{"target", "driven"}, {"for", between(0.5, 4)}});
        }
        if (oneIn(3)) {
            intervene("swerve", {{"target", "driven"}, {"aside", between(-5, 5)}});
        }
        if (oneIn(2)) {
            add("vehicle", {{between(-12, 4), -1.75}}, vehicle("runaway", between(-10, 50)));
        }
        if (oneIn(2)) {
            add("traffic_source", {{-24, -1.75}},
                {{"flow", between(200, 1200)}, {"reckless", between(0, 50)}});
        }
    }

    QJsonObject looseBody() {
        return {{"mass", between(1, 80)},      {"velocity", vectorUpTo(4)},
                {"spin", between(-200, 200)},  {"restitution", between(0, 1)},
                {"friction", between(0, 0.8)}, {"floor_friction", between(0, 0.3)}};
    }

    void addLooseBodies() {
        const Box street{{-4, -4}, {12, 6}};
        const Vec2 centre = spotIn(oneIn(2) ? rooms() : street);
        QJsonObject disc = looseBody();
        disc["radius"] = between(0.1, 0.6);
        add("body", {centre}, disc);
        if (oneIn(2)) {
            add(oneIn(2) ? "rod" : "spring", {centre + Vec2{between(0.8, 2), 0.5}, centre});
        }
        if (oneIn(2)) {
            add("body", patchIn(oneIn(2) ? rooms() : street, between(0.3, 1)), looseBody());
        }
    }

    void addDeck() {
        const QJsonArray wind{
            QJsonObject{{"speed", between(0, 30)}, {"towards", between(-180, 180)}}};
        add("quay", rectangle(-10, -11, 24, -7.5));
        add("bollard", {{between(0, 20), -10}});
        add("ship", {{2, -25}, {14, -25}, {20, -19}, {14, -13}, {2, -13}},
            {{"heading", heading(0)},
             {"length", 40},
             {"beam", 12},
             {"displacement", between(500, 3000)},
             {"depth", between(8, 30)},
             {"freeboard", between(2, 6)},
             {"wind", wind},
             {"current", vectorUpTo(1)}});
        add("windlass", {{11, -21.5}, {15.5, -21.5}},
            {{"id", "windlass"}, {"shackles_out", oneIn(2) ? 0 : between(0.1, 4)}});
        add("fairlead", {{6, -13.5}});
        add("winch", {{6, -17.5}},
            {{"id", "winch"},
             {"heading", heading(90)},
             {"made_fast", oneIn(2)},
             {"breaking_load", between(10, 600)},
             {"material", among({"wire", "hmpe", "polypropylene", "nylon"})}});
        add("crew", {{10, -18.5}}, {{"id", "bosun"}, {"role", "bosun"}});
        add("crew", {{3.5, -21}}, {{"id", "seaman"}});
        add("zone", rectangle(9, -24, 16, -17), {{"cause", among({"chain", "line"})}});
    }

    void addOrders() {
        for (int left = upTo(10); left > 0; --left) {
            const auto job = static_cast<Job>(random_.below(jobChoices.size()));
            QJsonObject order{{"crew", among({"bosun", "seaman"})},
                              {"job", jobChoices.at(static_cast<std::size_t>(job)).key}};
            if (needsWindlass(job)) {
                order["target"] = "windlass";
            } else if (needsWinch(job)) {
                order["target"] = "winch";
            } else if (needsMachine(job)) {
                order["target"] = among({"windlass", "winch"});
            }
            if (job == Job::Walk) {
                order["spot"] = at(spotIn({{3, -24}, {14, -14}}));
            } else if (job == Job::Throw) {
                order["spot"] = at(spotIn({{0, -10.5}, {15, -8}}));
            }
            intervene("order", order);
        }
    }

    Random random_;
    int seed_;
    double duration_ = 0;
    double degrees_ = 0;
    Vec2 origin_;
    Box house_;
    QJsonArray elements_;
    QJsonArray interventions_;
};

} // namespace

Scenario mixedScenario(int seed) {
    // Vehicles and loose bodies are put anywhere, so some drafts have them in a wall.
    constexpr std::uint32_t mostAttempts = 50;
    for (std::uint32_t attempt = 0; attempt < mostAttempts; ++attempt) {
        Scenario scenario = Draft(seed, attempt).scenario();
        if (!anyBlocking(checkTraffic(scenario, {})) &&
            !anyBlocking(checkMechanics(scenario, {}))) {
            return scenario;
        }
    }
    throw Error("No draft can run.");
}

} // namespace muster::scenes
