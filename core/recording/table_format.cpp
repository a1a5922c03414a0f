#include "core/recording/table_format.h"

#include "core/error.h"
#include "core/model/basics/limits.h"
#include "core/text.h"

namespace muster {

void requireOfTables(bool holds) {
    if (!holds) {
        throw InputError(Text::tr("its tables are damaged"));
    }
}

bool isRunTime(double time) {
    return time >= 0 && time <= limits::duration + 1;
}

QString RowCodec::fullNameOf(const char* column) const {
    QString name;
    for (const char* outer : groups_) {
        name += QString(outer) + '.';
    }
    return name + column;
}

} // namespace muster
