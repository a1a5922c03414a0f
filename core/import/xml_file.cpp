#include "core/import/xml_file.h"

#include "core/model/basics/limits.h"

namespace muster {

XmlFile::XmlFile(QString path, const QByteArray& bytes, const Task& task)
    : path_(std::move(path)), task_(task), xml_(bytes) {
    if (bytes.startsWith("BZh") || bytes.startsWith("\x1F\x8B") || bytes.startsWith("PK\x03")) {
        throw InputError(Text::tr("%1: this file is compressed. Unpack it first.").arg(path_));
    }
    xml_.setNamespaceProcessing(false);
}

bool XmlFile::startsWith(const char* root) {
    while (!xml_.atEnd() && xml_.readNext() != QXmlStreamReader::StartElement) {
        // A few lines of them can stand for gigabytes.
        if (!xml_.entityDeclarations().isEmpty()) {
            fail(Text::tr("it declares XML entities, which a map may not"));
        }
    }
    depth_ = 1;
    return xml_.isStartElement() && is(root);
}

QXmlStreamReader::TokenType XmlFile::advance() {
    constexpr int deepest = 64;
    task_.throwIfCancelled();
    const QXmlStreamReader::TokenType token = xml_.readNext();
    if (xml_.hasError()) {
        fail(xml_.error() == QXmlStreamReader::PrematureEndOfDocumentError
                 ? Text::tr("the file ends too early: it is cut short. Export or copy it again.")
                 : Text::tr("its XML is damaged: %1")
                       .arg(xml_.errorString().left(limits::textLength)));
    }
    depth_ += (xml_.isStartElement() ? 1 : 0) - (xml_.isEndElement() ? 1 : 0);
    if (depth_ > deepest) {
        fail(Text::tr("its elements are nested more than %1 deep").arg(deepest));
    }
    return token;
}

bool XmlFile::nextChild() {
    while (advance() != QXmlStreamReader::StartElement && !xml_.isEndElement()) {
    }
    return xml_.isStartElement();
}

void XmlFile::skip() {
    for (const int own = depth_; depth_ >= own;) {
        advance();
    }
}

QString XmlFile::content() {
    QString all;
    for (const int own = depth_; depth_ >= own;) {
        if (advance() == QXmlStreamReader::Characters) {
            all += xml_.text();
        }
    }
    return all.simplified();
}

void XmlFile::eachChild(const char* name, const std::function<void()>& read) {
    while (nextChild()) {
        if (is(name)) {
            read();
        } else {
            skip();
        }
    }
}

QString XmlFile::text(const char* attribute) const {
    return xml_.attributes().value(QLatin1String(attribute)).toString();
}

double XmlFile::number(const char* attribute, double least, double most) const {
    bool isNumber = false;
    const double value = text(attribute).toDouble(&isNumber);
    if (!isNumber || !(value >= least && value <= most)) {
        fail(Text::tr("\"%1\" must be a number from %2 to %3, but is \"%4\"")
                 .arg(attribute, QString::number(least, 'f', 0), QString::number(most, 'f', 0),
                      text(attribute).left(40)));
    }
    return value;
}

void XmlFile::fail(const QString& cause) const {
    throw InputError(Text::tr("%1, line %2: %3").arg(path_, QString::number(line()), cause));
}

} // namespace muster
