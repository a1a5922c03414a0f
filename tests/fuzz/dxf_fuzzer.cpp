#include "core/import/drawing_import.h"
#include "core/import/drawing_scale.h"
#include "core/import/dxf_reader.h"
#include "tests/fuzz/harness.h"
#include "tests/fuzz/text_mutator.h"

using namespace muster;
using namespace muster::fuzz;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    readAsFile(bytesOf(data, size), "plan.dxf", [size](const QString& path) {
        // Blocks can make a short file into a drawing that rightly takes long.
        constexpr std::size_t mostStrokes = 500;
        const Drawing drawing = readDxf(path);
        if (drawing.strokes.size() > mostStrokes) {
            return;
        }
        ImportOptions options{.roles = guessRoles(drawing),
                              .gaps = static_cast<GapTreatment>(size % 3)};
        options.unit =
            ScaleEvidence::of(drawing, options.roles).likelyUnit(drawing.unit).value_or(1);
        if (size % 5 == 0) {
            options.crop = Box{{1, -1}, {9, 5}};
        }
        ImportedPlan plan = ImportedPlan::of(drawing, options);
        plan.fitInto({});
        checkAndRun(inhabited({.elements = std::move(plan.elements)}));
    });
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room,
                                    unsigned seed) {
    return handBack(mutatedText(bytesOf(data, size), Chance(seed)), data, room);
}
