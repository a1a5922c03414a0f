#include "core/study/study_folder.h"

#include "core/io/files.h"
#include "core/io/json_document.h"
#include "core/io/scenario_file.h"
#include "core/model/kinds/label.h"
#include "core/roads/compass.h"
#include "core/systems/crowd/judgement_json.h"

#include <QCryptographicHash>

namespace muster {
namespace {

using Json = nlohmann::json;

constexpr const char* planName = "study.json";
constexpr const char* journalPattern = "shard-*.jsonl";
constexpr const char* format = "muster-study";
constexpr int studyVersion = 1;
constexpr std::size_t mostDesigns = 2;

QString designName(std::size_t index) {
    return QStringLiteral("design-%1.muster").arg(index + 1);
}

/// Without what has no effect on a run. The rest keeps its indices, as random numbers go by those.
Scenario essenceOf(Scenario scenario) {
    scenario.settings = scenario.settings.essence();
    while (!scenario.elements.empty() && scenario.elements.back().isAnnotation()) {
        scenario.elements.pop_back();
    }
    for (Element& element : scenario.elements) {
        element = element.isAnnotation()
                      ? Element{Label{}, {Vec2{}}}
                      : Element{element.details, element.points, element.id, element.level};
    }
    return scenario;
}

Json sweepOf(const StudyPlan& plan) {
    if (!plan.parameter) {
        return nullptr;
    }
    Json owners = Json::array();
    for (const QString& owner : plan.parameter->owners) {
        owners.push_back(owner.toStdString());
    }
    return {
        {"owners", owners}, {"key", plan.parameter->key.toStdString()}, {"values", plan.values}};
}

QByteArray lineOf(const RunReport& report, const QString& fingerprint) {
    const RunResult& result = report.result;
    Json incidents = Json::array();
    for (const Incident& incident : report.incidents) {
        incidents.push_back({incident.place.x, incident.place.y, incident.kind, incident.severity});
    }
    nlohmann::ordered_json line{
        {"study", fingerprint.toStdString()},
        {"variant", result.id.variant},
        {"run", result.id.run},
        {"ending", result.ending},
        {"people", result.people},
        {"remaining", result.remaining},
        {"safe_time", result.safeTime ? Json(*result.safeTime) : Json(nullptr)},
        {"vehicles", result.vehicles},
        {"held_back", result.heldBack},
        {"hardest_blow", result.highestDeltaV},
        {"incidents", incidents}};
    for (const MovementFigures& each : report.movements) {
        line["movements"].push_back(
            {each.place.x, each.place.y, each.junction.toStdString(), each.from.road.toStdString(),
             each.from.side, each.to.road.toStdString(), each.to.side, each.hasSignal,
             std::llround(each.vehicles), each.delay, std::llround(each.queue95)});
    }
    if (result.smoke) {
        line["in_smoke"] = smokeJson(*result.smoke);
    }
    return QByteArray::fromStdString(line.dump() + '\n');
}

template <class Value>
Value upTo(const Json& value, Value most) {
    if (!value.is_number_unsigned() || value > static_cast<std::uint64_t>(most)) {
        throw InputError(Text::tr("a figure is out of range"));
    }
    return value.get<Value>();
}

Vec2 placeIn(const Json& list) {
    const auto coordinate = [&list](std::size_t axis) {
        return std::clamp(list.at(axis).get<double>(), -limits::coordinate, limits::coordinate);
    };
    return {coordinate(0), coordinate(1)};
}

SmokeExposure exposureIn(const Json& smoke) {
    if (smoke.is_null()) {
        return {};
    }
    return {upTo<std::uint32_t>(smoke.at("people"), limits::people),
            std::clamp(smoke.at("time").get<double>(), 0.0, limits::duration),
            placeIn(smoke.at("position")),
            static_cast<int>(std::clamp<double>(smoke.at("level").get<double>(),
                                                limits::lowestLevel, limits::highestLevel)),
            std::clamp(smoke.at("least_visibility").get<double>(), 0.0,
                       SmokeExposure::visibilityLimit)};
}

MovementFigures movementIn(const Json& row) {
    const auto text = [&row](std::size_t index) {
        return QString::fromStdString(row.at(index).get<std::string>());
    };
    const auto armAt = [&](std::size_t index) {
        return Movement::Arm{text(index),
                             upTo<std::uint8_t>(row.at(index + 1), compassPoints.size() - 1)};
    };
    const auto count = [&row](std::size_t index) {
        return static_cast<double>(upTo<std::uint32_t>(row.at(index), limits::studyRuns));
    };
    return {{text(2), armAt(3), armAt(5), row.at(7).get<bool>(), placeIn(row)},
            count(8),
            std::clamp(row.at(9).get<double>(), 0.0, limits::duration),
            count(10)};
}

RunReport reportOf(const Json& line) {
    const auto count = [&line](const char* key) {
        return upTo<std::uint32_t>(line.at(key), limits::studyRuns);
    };
    RunReport report{
        {{count("variant"), count("run")},
         upTo(line.at("ending"), Ending::Gridlock),
         count("people"),
         count("remaining"),
         line.at("safe_time").is_null()
             ? std::nullopt
             : std::optional(std::clamp(line.at("safe_time").get<double>(), 0.0, limits::duration)),
         count("vehicles"),
         count("held_back"),
         {},
         line.at("hardest_blow")}};
    if (line.contains("in_smoke")) {
        report.result.smoke = exposureIn(line.at("in_smoke"));
    }
    for (const Json& incident : line.at("incidents")) {
        report.incidents.push_back({placeIn(incident), upTo(incident.at(2), IncidentKind::Object),
                                    upTo(incident.at(3), Severity::Crash)});
        report.result.incidents.add(report.incidents.back().severity);
    }
    for (const Json& row : line.value("movements", Json::array())) {
        report.movements.push_back(movementIn(row));
    }
    return report;
}

/// Turns what is wrong with a file's JSON into an InputError that names the place.
void reading(const QString& place, const std::function<void()>& read) {
    try {
        read();
    } catch (const std::exception& error) {
        throw InputError(
            Text::tr("%1: this is not a valid study file: %2").arg(place, messageOf(error)));
    }
}

void writeIfChanged(const QString& path, const QByteArray& bytes) {
    if (!QFile::exists(path) || readWholeFile(path) != bytes) {
        writeWholeFile(path, bytes);
    }
}

} // namespace

StudyFolder::StudyFolder(const QString& path, StudyPlan plan, std::uint32_t shards)
    : folder_(path), plan_(std::move(plan)), shards_(shards), fingerprint_(fingerprintOf(plan_)) {}

bool StudyFolder::holdsStudy(const QString& path) {
    return QFileInfo(path).isDir() && QDir(path).exists(planName);
}

bool StudyFolder::isOwnName(const QString& fileName) {
    return QDir::match({planName, designName(0), designName(1), journalPattern}, fileName);
}

QString StudyFolder::fingerprintOf(const StudyPlan& plan) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const Design& design : plan.designs) {
        hash.addData(formatScenario(essenceOf(*design.scenario)));
    }
    hash.addData(QByteArray::fromStdString(sweepOf(plan).dump()));
    return QString::fromLatin1(hash.result().toHex().left(16));
}

StudyFolder StudyFolder::open(const QString& path) {
    const QString file = QDir(path).filePath(planName);
    if (!holdsStudy(path)) {
        throw InputError(
            Text::tr("%1: this is not a study folder: it has no %2").arg(path, planName));
    }
    const JsonDocument document(decodeText(readWholeFile(file), file), file);
    const Json& root = document.root();
    if (!root.is_object() || root.value("format", Json()) != format ||
        root.value("version", Json()) != studyVersion) {
        throw InputError(Text::tr("%1: this study is not in format version %2, which is the "
                                  "version this Muster reads")
                             .arg(file, QString::number(studyVersion)));
    }
    StudyPlan plan;
    std::uint32_t shards = 1;
    reading(file, [&] {
        plan.version = QString::fromStdString(root.at("muster")).left(limits::textLength);
        plan.runs = std::max(1U, upTo<std::uint32_t>(root.at("runs"), limits::runs));
        shards = std::max(1U, upTo<std::uint32_t>(root.at("shards"), limits::shards));
        for (std::size_t i = 0;
             i < std::clamp<std::size_t>(root.at("designs").size(), 1, mostDesigns); ++i) {
            plan.designs.push_back(
                {QString::fromStdString(root.at("designs").at(i)).left(limits::textLength),
                 nullptr});
        }
        if (const Json& sweep = root.at("sweep"); !sweep.is_null()) {
            ParameterName& parameter =
                plan.parameter.emplace(ParameterName{{}, QString::fromStdString(sweep.at("key"))});
            for (const Json& owner : sweep.at("owners")) {
                parameter.owners.push_back(QString::fromStdString(owner));
            }
            plan.values = sweep.at("values").get<std::vector<double>>();
            if (parameter.owners.isEmpty() || plan.values.empty() ||
                plan.values.size() > limits::sweptValues || plan.runCount() > limits::studyRuns) {
                throw InputError(Text::tr("its sweep is empty or too large"));
            }
        }
    });
    for (std::size_t i = 0; i < plan.designs.size(); ++i) {
        plan.designs[i].scenario =
            std::make_shared<const Scenario>(loadScenario(QDir(path).filePath(designName(i))));
    }
    reading(file, [&plan] {
        for (std::uint32_t variant = 0; variant < plan.variantCount(); ++variant) {
            std::ignore = plan.scenarioOf({variant, 0});
        }
    });
    return {path, std::move(plan), shards};
}

std::optional<QString> StudyFolder::objectionTo(const StudyPlan& plan) const {
    if (fingerprint_ != fingerprintOf(plan)) {
        return Text::tr("%1 holds a study of another scenario, seed or sweep. Name another folder.")
            .arg(path());
    }
    if (plan_.version != MUSTER_VERSION) {
        return Text::tr("%1 was begun with Muster %2, whose runs may differ from those of this "
                        "one. Read it with \"muster merge\", or name another folder.")
            .arg(path(), plan_.version);
    }
    return std::nullopt;
}

StudyFolder StudyFolder::begin(const QString& path, const StudyPlan& plan,
                               std::optional<std::uint32_t> shards, bool replaces) {
    StudyFolder folder(path, plan, shards.value_or(1));
    if (replaces && holdsStudy(path) && open(path).objectionTo(plan)) {
        for (const QString& name : folder.folder_.entryList(QDir::Files)) {
            if (isOwnName(name) && !folder.folder_.remove(name)) {
                throw Error(Text::tr("%1 cannot be removed").arg(folder.folder_.filePath(name)));
            }
        }
    }
    if (holdsStudy(path)) {
        const StudyFolder before = open(path);
        if (const std::optional<QString> objection = before.objectionTo(plan)) {
            throw InputError(*objection);
        }
        folder.shards_ = shards.value_or(before.shards_);
        // A run that is done never drops out of the results: it may be the one that failed.
        const Study done = plan.runs < before.plan_.runs ? before.read() : Study({plan.designs, 0});
        for (std::uint32_t variant = 0; variant < done.plan().variantCount(); ++variant) {
            for (const RunResult& result : done.resultsOf(variant)) {
                folder.plan_.runs = std::max(folder.plan_.runs, result.id.run + 1);
            }
        }
    } else if (!QDir().mkpath(path)) {
        throw Error(Text::tr("%1: the folder cannot be made").arg(path));
    }
    Json names = Json::array();
    for (const Design& design : plan.designs) {
        const QString file = folder.folder_.filePath(designName(names.size()));
        const QByteArray bytes = formatScenario(*design.scenario);
        if (!replaces && QFile::exists(file) && !holdsStudy(path) && readWholeFile(file) != bytes) {
            throw InputError(
                Text::tr(
                    "%1 already exists, and its contents would be lost. Choose another folder.")
                    .arg(file));
        }
        writeIfChanged(file, bytes);
        names.push_back(design.name.toStdString());
    }
    const nlohmann::ordered_json root{{"format", format},
                                      {"version", studyVersion},
                                      {"muster", plan.version.toStdString()},
                                      {"designs", names},
                                      {"sweep", sweepOf(plan)},
                                      {"runs", folder.plan_.runs},
                                      {"shards", folder.shards_}};
    writeIfChanged(folder.folder_.filePath(planName),
                   QByteArray::fromStdString(root.dump(2) + '\n'));
    return folder;
}

Study StudyFolder::read() const {
    Study study(plan_);
    for (const QFileInfo& entry :
         folder_.entryInfoList({journalPattern}, QDir::Files, QDir::Name)) {
        QFile file(entry.filePath());
        openToRead(file);
        for (int number = 1; !file.atEnd(); ++number) {
            const QByteArray text = file.readLine();
            const QString place =
                Text::tr("%1, line %2").arg(file.fileName(), QString::number(number));
            const Json line = Json::parse(text.begin(), text.end(), nullptr, false);
            // A kill can cut a line short. Its run is then missing, and is done again.
            if (line.is_discarded()) {
                continue;
            }
            if (line.is_object() && line.value("study", Json()) != fingerprint_.toStdString()) {
                throw InputError(Text::tr("%1: this run is of another study, or the study's "
                                          "scenario has been changed since")
                                     .arg(place));
            }
            reading(place, [&] { study.add(reportOf(line)); });
        }
    }
    return study;
}

void StudyFolder::complete(Study& study, Shard shard, int threads, const Task& task,
                           const std::function<void(const RunReport&)>& onResult) const {
    const std::vector<RunId> missing = study.missing(shard);
    QFile journal(folder_.filePath(
        QStringLiteral("shard-%1-of-%2.jsonl").arg(shard.number).arg(shard.count)));
    const auto require = [&journal](bool holds) {
        if (!holds) {
            throw Error(Text::tr("%1 cannot be written: %2")
                            .arg(journal.fileName(), journal.errorString()));
        }
    };
    if (missing.empty()) {
        return;
    }
    require(journal.open(QIODevice::Append | QIODevice::Unbuffered));
    // It ends any line that a kill has cut short.
    require(journal.size() == 0 || journal.putChar('\n'));
    runStudy(
        plan_, missing, threads,
        [&](const RunReport& report) {
            const QByteArray line = lineOf(report, fingerprint_);
            require(journal.write(line) == line.size());
            study.add(report);
            if (onResult) {
                onResult(report);
            }
        },
        task);
}

} // namespace muster
