#include "tests/support/program.h"

#include "core/io/files.h"
#include "core/io/scenario_file.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace muster {

QJsonValue Program::Result::json() const {
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

void Program::start(QProcess& process, const QString& command, const QString& locale,
                    const QString& searchPath) const {
    process.setEnvironment({"LC_ALL=" + locale, "HOME=" + folder_.path(),
                            "XDG_RUNTIME_DIR=" + folder_.path(), "PATH=" + searchPath,
                            "LANGUAGE=" + language});
    process.setWorkingDirectory(folder_.path());
    process.start(MUSTER_PROGRAM, QProcess::splitCommand(command));
}

Program::Result Program::operator()(const QString& command, const QString& locale,
                                    const QString& searchPath) const {
    QProcess process;
    start(process, command, locale, searchPath);
    process.waitForFinished(-1);
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

QByteArray Program::contents(const QString& name) const {
    return readWholeFile(path(name));
}

void Program::store(const QString& name, const Scenario& scenario) const {
    writeWholeFile(path(name), formatScenario(scenario));
}

} // namespace muster
