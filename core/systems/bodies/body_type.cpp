#include "core/systems/bodies/body_type.h"

#include "core/io/json_number.h"
#include "core/mechanics/mechanics_checks.h"
#include "core/model/kinds/loose_body.h"
#include "core/model/names.h"
#include "core/simulation/simulation.h"
#include "core/simulation/validation.h"
#include "core/systems/bodies/body_pages.h"
#include "core/systems/bodies/body_summary.h"
#include "core/systems/bodies/body_system.h"
#include "core/systems/traffic/traffic_record.h"
#include "core/text.h"

#include <QLocale>

namespace muster {
namespace {

void transferSample(BodySample& sample, RowCodec& codec) {
    codec("time", sample.time);
    codec("position", sample.position);
    codec("velocity", sample.velocity);
    codec("angle", sample.angle);
    codec("spin", sample.spin);
    codec("force", sample.force);
    codec("kinetic", sample.kinetic);
    codec("potential", sample.potential);
}

void transferResult(BodyResult& result, RowCodec& codec) {
    BodySample landing = result.landing.value_or(BodySample{});
    codec.group("start", [&] { transferSample(result.start, codec); });
    codec.group("end", [&] { transferSample(result.end, codec); });
    codec.group("landing", [&] { transferSample(landing, codec); });
    codec("rebounds", result.rebounds);
    codec("period", result.period);
    result.landing = result.rebounds > 0 ? std::optional(landing) : std::nullopt;
}

OrderedJson bodiesJson(const std::vector<BodySummary>& bodies) {
    const auto number = [](std::optional<double> value) { return jsonNumber(value, 6); };
    const auto pairOf = [&](Vec2 value) { return OrderedJson{number(value.x), number(value.y)}; };
    OrderedJson::object_t all;
    for (const BodySummary& body : bodies) {
        all.emplace_back(
            body.name.toStdString(),
            OrderedJson{
                {"position", pairOf(body.end.position)},
                {"velocity", pairOf(body.end.velocity)},
                {"heading", number(std::remainder(body.end.angle / radiansPerDegree, 360))},
                {"speed", number(length(body.end.velocity))},
                {"rebounds", body.rebounds},
                {"first_rebound", body.landing
                                      ? OrderedJson{{"time", number(body.landing->time)},
                                                    {"position", pairOf(body.landing->position)}}
                                      : OrderedJson(nullptr)},
                {"period", number(body.period)},
                {"closed_form_period",
                 number(body.closedForm ? body.closedForm->period : Box::far)},
                {"energy",
                 {{"start", number(body.start.energy())}, {"end", number(body.end.energy())}}}});
    }
    return all;
}

class BodyType : public SystemType {
public:
    [[nodiscard]] QLatin1String name() const override { return QLatin1String("bodies"); }

    void check(const Scenario& scenario, Validation& validation, const Task& task) const override {
        std::ranges::move(checkMechanics(scenario, task), std::back_inserter(validation.problems));
    }

    [[nodiscard]] std::unique_ptr<System> start(Simulation& simulation, Validation& /*validation*/,
                                                const Task& task) const override {
        return simulation.scenario().has<LooseBody>()
                   ? std::make_unique<BodySystem>(simulation, task)
                   : nullptr;
    }

    [[nodiscard]] std::size_t frameWeight(const Scenario& scenario) const override {
        return 50 * scenario.indicesOf<LooseBody>().size();
    }
    [[nodiscard]] std::vector<TableFormat> tableFormats() const override {
        return {{tables::bodies, transferResult}};
    }

    void verify(const Recording& recording, Tables& /*derived*/, const Task& task) const override {
        const std::size_t bodies = recording.scenario().indicesOf<LooseBody>().size();
        requireOfTables(
            bodyCountOf(recording) == bodies &&
            (bodies == 0 || recording.channel(bodyChannel)->pages == 1) &&
            (bodyResultsOf(recording).size() == bodies || bodyResultsOf(recording).empty()));
        for (std::size_t chunk = 0; chunk < recording.chunkCount() && bodies > 0; ++chunk) {
            task.throwIfCancelled();
            decodeBodyPage(recording.page(bodyChannel, chunk), bodies);
        }
    }

    void addVerdict(const Recording& recording, VerdictText& verdict) const override {
        if (bodyResultsOf(recording).empty()) {
            return;
        }
        if (!vehicleEndsOf(recording).empty()) {
            verdict.remarks << Text::tr("Impacts from loose bodies are not counted.");
        } else if (!recording.scenario().isEvacuation()) {
            verdict.findings << (recording.outcome()->ending == Ending::AtRest
                                     ? Text::tr("All bodies are at rest, or far away, by %1 s.")
                                     : Text::tr("The bodies are still moving at %1 s."))
                                    .arg(QLocale().toString(recording.outcome()->time, 'f', 1));
        }
    }

    void addJson(const Recording& recording, OrderedJson& json) const override {
        json["bodies"] = bodiesJson(BodySummary::of(recording));
    }

    [[nodiscard]] Tracks tracks(const std::shared_ptr<const Recording>& recording) const override {
        Tracks tracks{{},
                      [reader = BodyReader(*recording)](
                          std::size_t frame, std::vector<Tracks::Point>& points) mutable {
                          for (std::size_t index = 0; const BodySample& body : reader.bodiesAt(
                                                          static_cast<double>(frame) * frameTime)) {
                              points.push_back({index++, 0, body.position,
                                                std::remainder(body.angle / radiansPerDegree, 360),
                                                length(body.velocity)});
                          }
                      },
                      true};
        const QStringList names = elementNames(recording->scenario());
        for (const std::uint32_t body : recording->scenario().indicesOf<LooseBody>()) {
            tracks.names << names[body];
        }
        return tracks;
    }
};

} // namespace

const SystemType& bodyType() {
    static const BodyType type;
    return type;
}

} // namespace muster
