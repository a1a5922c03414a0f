#include "core/import/map_import.h"
#include "core/model/kinds/road.h"
#include "core/model/kinds/vehicle.h"
#include "tests/fuzz/harness.h"
#include "tests/fuzz/text_mutator.h"

using namespace muster;
using namespace muster::fuzz;

namespace {

/// A driver sets off along each of the first roads.
Scenario withDrivers(Scenario map) {
    constexpr std::size_t drivers = 3;
    std::vector<std::uint32_t> roads = map.indicesOf<Road>();
    roads.resize(std::min(roads.size(), drivers));
    for (const std::uint32_t road : roads) {
        const Points& line = map.elements[road].points;
        const Segment start{line[0], line[1]};
        Vehicle car;
        car.speed = 10;
        car.heading = degreesOf(start.direction());
        car.route = Route::Left;
        map.elements.push_back({car, {start.at(0.5) - leftOf(start.direction())}});
    }
    return map;
}

} // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    readAsFile(bytesOf(data, size), "map.osm", [](const QString& path) {
        checkAndRun(withDrivers(ImportedMap::of(path, std::nullopt).scenario));
    });
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room,
                                    unsigned seed) {
    return handBack(mutatedText(bytesOf(data, size), Chance(seed)), data, room);
}
