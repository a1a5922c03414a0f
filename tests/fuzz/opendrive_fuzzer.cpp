#include "core/import/map_import.h"
#include "tests/fuzz/harness.h"
#include "tests/fuzz/text_mutator.h"

using namespace muster;
using namespace muster::fuzz;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    readAsFile(bytesOf(data, size), "map.xodr", [](const QString& path) {
        checkAndRun(ImportedMap::of(path, std::nullopt).scenario);
    });
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room,
                                    unsigned seed) {
    return handBack(mutatedText(bytesOf(data, size), Chance(seed)), data, room);
}
