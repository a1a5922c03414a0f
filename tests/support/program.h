#pragma once

#include "core/model/scenario.h"

#include <QJsonValue>
#include <QTemporaryDir>

class QProcess;

namespace muster {

/// Calls the program in a folder of its own, with no display at all.
class Program {
public:
    struct Result {
        int status = 0;
        QString out;
        QString errors;

        [[nodiscard]] QJsonValue json() const;
    };

    QString language = "en";

    /// By default, it finds no other program.
    Result operator()(const QString& command, const QString& locale = "C.UTF-8",
                      const QString& searchPath = "/nowhere") const;
    void start(QProcess& process, const QString& command, const QString& locale = "C.UTF-8",
               const QString& searchPath = "/nowhere") const;

    [[nodiscard]] QString path(const QString& name) const { return folder_.filePath(name); }
    [[nodiscard]] QByteArray contents(const QString& name) const;
    void store(const QString& name, const Scenario& scenario) const;

private:
    QTemporaryDir folder_;
};

} // namespace muster
