#pragma once

#include "core/model/scenario.h"

#include <QStringList>

namespace muster {

/// One trainee's file, and what is amiss with it.
struct HandedIn {
    struct Remark {
        /// In English and without a cause, for files.
        QString plain;
        QString shown;
    };
    /// Throws InputError for a file that cannot be read.
    using Load = std::function<Scenario(const QString&)>;

    QString file;
    QString trainee{};
    std::vector<Remark> remarks{};

    /// `text` is marked for translation.
    void remark(const char* text);
    /// Loads the file for `mark`. An InputError of either becomes a remark.
    void read(const Load& load, const std::function<void(const Scenario&)>& mark);
};

} // namespace muster
