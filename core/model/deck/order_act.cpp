#include "core/model/deck/order_act.h"

#include "core/text.h"

namespace muster::acts {

QString Order::describe() const {
    return needsMachine(job) ? Text::tr("%1 is ordered: %2, %3").arg(crew, labelOf(job), target)
                             : Text::tr("%1 is ordered: %2").arg(crew, labelOf(job));
}

} // namespace muster::acts
