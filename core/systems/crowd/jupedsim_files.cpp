#include "core/systems/crowd/jupedsim_files.h"

#include "core/io/csv.h"
#include "core/io/output_kinds.h"
#include "core/io/temporary_folder.h"
#include "core/model/levels.h"
#include "core/navigation/level_ground.h"
#include "core/navigation/solids.h"
#include "core/systems/crowd/frame_reader.h"

#include <QDir>

#include <sqlite3.h>

namespace muster {
namespace {

using Visit = std::function<void(std::size_t frame, std::size_t id, Vec2 position, Vec2 heading)>;

/// Ids count from 1, in the order of the table of people.
void forEachSample(const std::shared_ptr<const Recording>& recording, int level, const Task& task,
                   const Visit& visit) {
    FrameReader reader(recording);
    const Vec2 origin = recording->origin();
    bool isEmpty = true;
    for (std::size_t index = 0, frames = recording->frameCount(); index < frames; ++index) {
        task.report(index, frames);
        const Frame& frame = reader.frame(index);
        for (std::size_t person = 0; person < frame.size(); ++person) {
            if (const PersonSample& sample = frame[person];
                sample.isPresent() && sample.level == level) {
                visit(index, person + 1, rounded(sample.position() + origin, 3),
                      rounded(unitAt(sample.heading()), 3));
                isEmpty = false;
            }
        }
    }
    if (isEmpty) {
        throw InputError(
            Text::tr("Nobody is ever on level %1, so there are no trajectories to write.")
                .arg(level));
    }
}

/// Those parts of it that have one of the spots. A thin wall becomes a slot a centimetre wide.
std::vector<PolygonWithHoles> walkableArea(const Scenario& scenario, int level, const Points& spots,
                                           const Task& task) {
    const Scenario part = LevelPart::of(scenario, level).scenario;
    std::vector<Points> thin;
    for (const Segment& wall : Solids::of(part, task).thin) {
        thin.push_back({wall.a, wall.b});
    }
    std::vector<PolygonWithHoles> polygons = LevelGround::of(part, level, {}, false, task)
                                                 .walkable.minus(Region::around(thin, 0.005))
                                                 .polygons();
    std::erase_if(polygons, [&spots](const PolygonWithHoles& polygon) {
        const Box bounds = Box::around(polygon.outline);
        const Region region = Region::of(polygon);
        return std::ranges::none_of(
            spots, [&](Vec2 spot) { return bounds.contains(spot) && region.contains(spot); });
    });
    return polygons;
}

std::string wktOf(const std::vector<PolygonWithHoles>& polygons) {
    const auto ringOf = [](const Points& ring) {
        QStringList points;
        for (const Vec2 point : ring.front() == ring.back() ? ring : closedLine(ring)) {
            points.push_back(plainNumber(point.x) + ' ' + plainNumber(point.y));
        }
        return QString('(' + points.join(", ") + ')');
    };
    QStringList parts;
    for (const PolygonWithHoles& polygon : polygons) {
        QStringList rings{ringOf(polygon.outline)};
        std::ranges::transform(polygon.holes, std::back_inserter(rings), ringOf);
        parts.push_back('(' + rings.join(", ") + ')');
    }
    return (parts.size() == 1 ? "POLYGON " + parts.front()
                              : "MULTIPOLYGON (" + parts.join(", ") + ')')
        .toStdString();
}

class Database {
public:
    explicit Database(const QString& path) {
        sqlite3* opened = nullptr;
        const int status = sqlite3_open(qUtf8Printable(path), &opened);
        handle_.reset(opened);
        require(status == SQLITE_OK);
    }

    void execute(const char* sql) const {
        require(sqlite3_exec(handle_.get(), sql, nullptr, nullptr, nullptr) == SQLITE_OK);
    }

    /// A function that takes the values of a row.
    [[nodiscard]] auto inserter(const char* sql) const {
        sqlite3_stmt* prepared = nullptr;
        require(sqlite3_prepare_v2(handle_.get(), sql, -1, &prepared, nullptr) == SQLITE_OK);
        return [this, statement = std::shared_ptr<sqlite3_stmt>(prepared, sqlite3_finalize)](
                   const auto&... values) {
            int column = 0;
            (bind(statement.get(), ++column, values), ...);
            require(sqlite3_step(statement.get()) == SQLITE_DONE);
            sqlite3_reset(statement.get());
        };
    }

private:
    static void bind(sqlite3_stmt* statement, int column, std::size_t value) {
        sqlite3_bind_int64(statement, column, static_cast<sqlite3_int64>(value));
    }
    static void bind(sqlite3_stmt* statement, int column, double value) {
        sqlite3_bind_double(statement, column, value);
    }
    static void bind(sqlite3_stmt* statement, int column, const std::string& text) {
        sqlite3_bind_text(statement, column, text.c_str(), -1, SQLITE_TRANSIENT);
    }

    void require(bool holds) const {
        if (!holds) {
            throw Error(Text::tr("The database cannot be written in %1: %2")
                            .arg(QDir::tempPath(), sqlite3_errmsg(handle_.get())));
        }
    }

    std::unique_ptr<sqlite3, decltype(&sqlite3_close)> handle_{nullptr, sqlite3_close};
};

/// The tables of version 2 of the format.
void fill(const Database& database, const std::shared_ptr<const Recording>& recording, int level,
          const Task& task) {
    database.execute(
        "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; BEGIN;"
        "CREATE TABLE trajectory_data(frame INTEGER NOT NULL, id INTEGER NOT NULL, pos_x REAL NOT "
        "NULL, pos_y REAL NOT NULL, ori_x REAL NOT NULL, ori_y REAL NOT NULL);"
        "CREATE TABLE metadata(key TEXT NOT NULL UNIQUE PRIMARY KEY, value TEXT NOT NULL);"
        "CREATE TABLE geometry(hash INTEGER NOT NULL, wkt TEXT NOT NULL);"
        "CREATE TABLE frame_data(frame INTEGER NOT NULL, geometry_hash INTEGER NOT NULL);");
    const auto addSample =
        database.inserter("INSERT INTO trajectory_data VALUES (?, ?, ?, ?, ?, ?)");
    Points firstSpots;
    std::vector<bool> isSeen(walkersOf(*recording).size() + 1);
    forEachSample(recording, level, task,
                  [&](std::size_t frame, std::size_t id, Vec2 position, Vec2 heading) {
                      addSample(frame, id, position.x, position.y, heading.x, heading.y);
                      if (!isSeen[id]) {
                          isSeen[id] = true;
                          firstSpots.push_back(position);
                      }
                  });
    const std::vector<PolygonWithHoles> area =
        walkableArea(recording->scenario(), level, firstSpots, task);
    constexpr std::size_t geometryKey = 1;
    database.inserter("INSERT INTO geometry VALUES (?, ?)")(geometryKey, wktOf(area));
    const auto addFrame = database.inserter("INSERT INTO frame_data VALUES (?, ?)");
    for (std::size_t frame = 0; frame < recording->frameCount(); ++frame) {
        addFrame(frame, geometryKey);
    }
    Box bounds;
    for (const PolygonWithHoles& polygon : area) {
        bounds.include(Box::around(polygon.outline));
    }
    const auto addFact = database.inserter("INSERT INTO metadata VALUES (?, ?)");
    for (const auto& [key, value] :
         std::initializer_list<std::pair<std::string, double>>{{"version", 2},
                                                               {"fps", 1 / frameTime},
                                                               {"xmin", bounds.min.x},
                                                               {"xmax", bounds.max.x},
                                                               {"ymin", bounds.min.y},
                                                               {"ymax", bounds.max.y}}) {
        addFact(key, csvFigure(value));
    }
    database.execute("CREATE UNIQUE INDEX geometry_hash ON geometry(hash); CREATE INDEX "
                     "frame_id_idx ON trajectory_data(frame, id); COMMIT;");
}

} // namespace

int levelToExport(const Scenario& scenario, std::optional<int> level) {
    const std::vector<int> levels = levelsOf(scenario);
    if (scenario.headcount() == 0) {
        throw InputError(
            Text::tr("JuPedSim's formats hold only people, and the scenario has none."));
    }
    if (level ? std::ranges::count(levels, *level) == 0 : levels.size() > 1) {
        throw InputError(
            Text::tr("JuPedSim's formats hold one level. Name one from %1 to %2 with --level.")
                .arg(levels.front())
                .arg(levels.back()));
    }
    return level.value_or(levels.front());
}

void saveJupedsimDatabase(const std::shared_ptr<const Recording>& recording,
                          std::optional<int> level, OutputFile& file, const Task& task) {
    const TemporaryFolder folder;
    const QString path = folder.filePath("trajectories.sqlite");
    fill(Database(path), recording, levelToExport(recording->scenario(), level), task);
    file.commitCopyOf(path);
}

void saveJupedsimText(const std::shared_ptr<const Recording>& recording, std::optional<int> level,
                      OutputFile& file, const Task& task) {
    const int number = levelToExport(recording->scenario(), level);
    const double elevation = elevationOf(number, recording->scenario().settings);
    // Readers search the comments for units, so none of the user's text goes there.
    file.write(outputs::jupedsimText.start);
    file.write(MUSTER_VERSION "\n#framerate: " + csvFigure(1 / frameTime) +
               "\n#ID\tFR\tX/m\tY/m\tZ/m\n");
    std::string row;
    forEachSample(recording, number, task,
                  [&](std::size_t frame, std::size_t id, Vec2 position, Vec2 /*heading*/) {
                      row.clear();
                      appendNumber(row, static_cast<double>(id), 0, '\t');
                      appendNumber(row, static_cast<double>(frame), 0, '\t');
                      appendNumber(row, position.x, 3, '\t');
                      appendNumber(row, position.y, 3, '\t');
                      appendNumber(row, elevation, 2, '\n');
                      file.write(row);
                  });
    file.commit();
}

} // namespace muster
