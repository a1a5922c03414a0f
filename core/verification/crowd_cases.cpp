#include "core/verification/crowd_cases.h"

namespace muster {

std::vector<VerificationCase> crowdCases() {
    std::vector<VerificationCase> cases;
    for (const auto& ofGuideline : {imoCases(), rimeaCases(), isoCases()}) {
        cases.insert(cases.end(), ofGuideline.begin(), ofGuideline.end());
    }
    return cases;
}

} // namespace muster
