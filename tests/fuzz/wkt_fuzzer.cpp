#include "core/import/wkt_import.h"
#include "tests/fuzz/harness.h"
#include "tests/fuzz/text_mutator.h"

using namespace muster;
using namespace muster::fuzz;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    readAsFile(bytesOf(data, size), "plan.wkt", [](const QString& path) {
        const Scenario drawing = readWkt(path);
        const auto* unit = std::ranges::find_if(
            lengthUnits, [&](const LengthUnit& each) { return isPlausible(drawing, each); });
        if (unit == lengthUnits.end()) {
            unit = lengthUnits.begin();
        }
        checkAndRun(inhabited(inMetres(drawing, *unit, path)));
    });
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room,
                                    unsigned seed) {
    return handBack(mutatedText(bytesOf(data, size), Chance(seed)), data, room);
}
