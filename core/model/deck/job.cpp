#include "core/model/deck/job.h"

#include "core/text.h"

namespace muster {

QString labelOf(Job job) {
    return Text::tr(jobChoices.at(static_cast<std::size_t>(job)).label);
}

} // namespace muster
