#include "core/verification/crowd_references.h"

#include <algorithm>

namespace muster {

double weidmannSpeed(double density) {
    return std::max(0.0, 1.34 * (1 - std::exp(-1.913 * (1 / density - 1 / 5.4))));
}

double sfpe::speedAt(double density) {
    return 1.4 * (1 - 0.266 * std::max(density, 0.54));
}

double sfpe::flow(double width) {
    return 1.316 * (width - 0.3);
}

double sfpe::stairFlow(double width, double going, double rise) {
    return 0.863 * std::sqrt(going / rise) / 1.064 * (width - 0.3);
}

double sfpe::time(double way, int people, double flow) {
    return way / speedAt(0) + people / flow;
}

} // namespace muster
