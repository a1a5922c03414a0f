#include "app/cli/outputs.h"

#include "core/study/study_folder.h"

#include <filesystem>

namespace muster::cli {
namespace {

/// Through all links, also to a file that is not there yet.
QString destinationOf(const QString& path) {
    namespace fs = std::filesystem;
    constexpr int mostLinks = 40;
    std::error_code error;
    fs::path place = fs::absolute(QFile::encodeName(path).toStdString(), error);
    for (int link = 0; link < mostLinks && fs::is_symlink(place, error); ++link) {
        place = place.parent_path() / fs::read_symlink(place, error);
    }
    const fs::path resolved = fs::weakly_canonical(place, error);
    return QDir::cleanPath(QFile::decodeName((error ? place : resolved).c_str()));
}

bool isStudyFileIn(const QString& folder, const QString& destination) {
    const QFileInfo file(destination);
    return file.path() == folder && StudyFolder::isOwnName(file.fileName());
}

} // namespace

QCommandLineOption forceOption() {
    return {"force", Text::tr("Replace an output even if work would be lost.")};
}

Outputs::Outputs(const Arguments& arguments) : arguments_(arguments) {
    std::ranges::transform(arguments.inputs(), std::back_inserter(inputs_), destinationOf);
}

void Outputs::reserveForStudy(const QString& folder) {
    studyFolder_ = destinationOf(folder);
    for (const QString& input : inputs_) {
        if (isForced() && isStudyFileIn(studyFolder_, input)) {
            throw InputError(
                Text::tr("--%1: %2 is the input file, and would be lost").arg("output", input));
        }
    }
}

OutputFile* Outputs::open(const QString& option, const OutputKind& kind) {
    if (!arguments_.has(option)) {
        return nullptr;
    }
    const QString path = arguments_.text(option);
    claimPath(option, path);
    requireNothingLost(path, kind);
    return &files_.emplace_back(path);
}

void Outputs::claim(const QString& option, const QString& path, const OutputKind& kind,
                    const QByteArray& content) {
    claimPath(option, path);
    requireNothingLost(path, kind, content);
    // It is never committed, and only shows that the path can be written to.
    const OutputFile trial(path);
}

void Outputs::claimToExtend(const QString& option) {
    claimPath(option, arguments_.text(option));
}

void Outputs::claimPath(const QString& option, const QString& path) {
    const QString destination = destinationOf(path);
    const auto wouldBeLost = [&destination](const QString& input) {
        return (input == destination && !QFileInfo(input).isDir()) ||
               isStudyFileIn(input, destination);
    };
    if (std::ranges::any_of(inputs_, wouldBeLost)) {
        throw InputError(
            Text::tr("--%1: %2 is the input file, and would be lost").arg(option, path));
    }
    if (isStudyFileIn(studyFolder_, destination)) {
        optionsByPath_[destination] = "output";
    }
    if (const auto [other, isNew] = optionsByPath_.try_emplace(destination, option); !isNew) {
        throw InputError(Text::tr("--%1 and --%2 name the same file").arg(other->second, option));
    }
    if (const QString folder = QFileInfo(destination).path();
        !isForced() && StudyFolder::holdsStudy(folder) && isStudyFileIn(folder, destination)) {
        throw InputError(
            Text::tr("%1 belongs to a study. Name another file, or add --force.").arg(path));
    }
}

void Outputs::requireNothingLost(const QString& path, const OutputKind& kind,
                                 const QByteArray& content) const {
    constexpr qint64 headBytes = 8192;
    const QFileInfo target(path);
    if (isForced() || !target.isFile() || target.size() == 0) {
        return;
    }
    QFile file(path);
    const QByteArray head = file.open(QIODevice::ReadOnly)
                                ? file.read(std::max<qint64>(headBytes, content.size() + 1))
                                : QByteArray();
    if (head.isEmpty() || (head != content && !kind.describes(head.toStdString()))) {
        throw InputError(
            Text::tr("%1 may hold work that would be lost. Add --force to replace it.").arg(path));
    }
}

} // namespace muster::cli
