#include "core/import/file_kind.h"

#include "core/io/files.h"
#include "core/model/basics/limits.h"

#include <QFileInfo>
#include <QHash>

namespace muster {

FileKind kindOfFile(const QString& path) {
    using enum FileKind;
    static const QHash<QString, FileKind> kinds{
        {"wkt", Wkt},      {"dxf", Dxf},     {"dwg", Dxf},     {"osm", Osm},
        {"pbf", Osm},      {"xml", Osm},     {"png", Picture}, {"jpg", Picture},
        {"jpeg", Picture}, {"svg", Picture}, {"pdf", Picture}, {"tif", Picture},
        {"tiff", Picture}, {"bmp", Picture}, {"gif", Picture}, {"webp", Picture}};
    if (hasSuffix(path, ".osm.gz") || hasSuffix(path, ".osm.bz2")) {
        return Osm;
    }
    return kinds.value(QFileInfo(path).suffix().toLower(), Muster);
}

QString titleOfFile(const QString& path) {
    QString title = QFileInfo(path).completeBaseName().simplified().left(limits::textLength);
    return title.removeIf([](QChar c) { return c.category() == QChar::Other_Control; });
}

} // namespace muster
