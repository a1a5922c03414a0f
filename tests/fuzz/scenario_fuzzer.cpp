#include "core/io/scenario_file.h"
#include "tests/fuzz/harness.h"
#include "tests/fuzz/scenario_mutator.h"

using namespace muster;
using namespace muster::fuzz;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    readAsFile(bytesOf(data, size), "plan.muster",
               [](const QString& path) { checkAndRun(loadScenario(path)); });
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room,
                                    unsigned seed) {
    return handBack(mutatedScenario(bytesOf(data, size), Chance(seed)), data, room);
}

std::size_t LLVMFuzzerCustomCrossOver(const std::uint8_t* first, std::size_t firstSize,
                                      const std::uint8_t* second, std::size_t secondSize,
                                      std::uint8_t* out, std::size_t room, unsigned seed) {
    return handBack(
        crossedScenarios(bytesOf(first, firstSize), bytesOf(second, secondSize), Chance(seed)), out,
        room);
}
