#pragma once

#include <QCoreApplication>

namespace muster {

/// A scenario's text as it is shown: in the user's language if it is of one that comes with Muster,
/// and else as it is. Files keep the English.
inline QString shownText(const QString& stored) {
    return stored.isEmpty() ? stored
                            : QCoreApplication::translate("Samples", stored.toUtf8().constData());
}

} // namespace muster
