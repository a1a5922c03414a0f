#include "editor/document/autosave.h"

#include "core/error.h"
#include "core/io/files.h"
#include "core/io/scenario_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace muster {
namespace {

QDir recoveryFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

QString fingerprintOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

} // namespace

SideFile::SideFile()
    : SideFile(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128))) {}

SideFile::SideFile(const QString& stem) : stem_(stem), lock_(stem + ".lock") {
    // A lock then goes stale only with its process, never with age.
    lock_.setStaleLockTime(0);
}

std::vector<std::unique_ptr<SideFile>> SideFile::abandoned() {
    std::vector<std::unique_ptr<SideFile>> found;
    for (const QFileInfo& entry :
         recoveryFolder().entryInfoList({"*.muster"}, QDir::Files, QDir::Time)) {
        std::unique_ptr<SideFile> sideFile(
            new SideFile(entry.dir().filePath(entry.completeBaseName())));
        if (sideFile->lock_.tryLock()) {
            found.push_back(std::move(sideFile));
        }
    }
    return found;
}

QString SideFile::origin() const {
    return note().section(' ', 1);
}

bool SideFile::originIsUnchanged() const {
    return QFileInfo(origin()).isFile() &&
           fingerprintOf(readWholeFile(origin())) == note().section(' ', 0, 0);
}

QString SideFile::note() const {
    QFile file(stem_ + ".origin");
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

void SideFile::write(const Scenario& scenario, const QString& origin,
                     const QByteArray& originBytes) {
    recoveryFolder().mkpath(".");
    QFile::setPermissions(recoveryFolder().path(),
                          QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    if (!lock_.isLocked()) {
        lock_.tryLock();
    }
    writeWholeFile(stem_ + ".origin", (fingerprintOf(originBytes) + ' ' + origin).toUtf8());
    writeWholeFile(path(), formatScenario(scenario));
}

void SideFile::remove() {
    QFile::remove(path());
    QFile::remove(stem_ + ".origin");
}

Autosave::Autosave(Document& document)
    : document_(document), sideFile_(std::make_unique<SideFile>()) {
    writer_.setMaxThreadCount(1);
    delay_.setSingleShot(true);
    delay_.setInterval(std::chrono::seconds(1));
    connect(&delay_, &QTimer::timeout, this, &Autosave::write);
    connect(&document, &Document::changed, this, &Autosave::follow);
    connect(&document, &Document::statusChanged, this, &Autosave::follow);
    if (document.isModified()) {
        delay_.start();
    }
}

void Autosave::follow() {
    if (!document_.isModified()) {
        discard();
    } else if (!delay_.isActive()) {
        delay_.start();
    }
}

void Autosave::write() {
    writer_.clear();
    writer_.start([this, revision = document_.revision(), origin = document_.path(),
                   bytes = document_.fileBytes()] {
        try {
            sideFile_->write(*revision->scenario(), origin, bytes);
        } catch (const std::exception& error) {
            Q_EMIT failed(tr("Autosave failed. %1").arg(messageOf(error)));
        }
    });
}

void Autosave::recover(std::unique_ptr<SideFile> sideFile) {
    Scenario scenario = loadScenario(sideFile->path());
    // Work on a file that has since changed or gone comes back untitled, so it overwrites nothing.
    if (sideFile->originIsUnchanged()) {
        document_.open(StoredFile::load(sideFile->origin()), std::move(scenario));
    } else {
        document_.reset(std::move(scenario), true);
    }
    writer_.waitForDone();
    sideFile_->remove();
    sideFile_ = std::move(sideFile);
}

void Autosave::discard() {
    delay_.stop();
    writer_.clear();
    const auto remove = [this] { sideFile_->remove(); };
    if (writer_.activeThreadCount() > 0) {
        writer_.start(remove);
    } else {
        remove();
    }
}

} // namespace muster
