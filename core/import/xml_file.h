#pragma once

#include "core/task.h"

#include <QXmlStreamReader>

namespace muster {

/// Walks the elements of a map's file. Every failure throws InputError with the file and the line.
class XmlFile {
public:
    XmlFile(QString path, const QByteArray& bytes, const Task& task);

    /// Enters the outermost element. False if it has another name, or the file is no XML.
    bool startsWith(const char* root);
    /// Enters the next child of the current element, or leaves that element and returns false.
    bool nextChild();
    /// Leaves the current element.
    void skip();
    /// Leaves the current element, and returns the text in it.
    QString content();
    /// Calls `read` in each child with this name, which must leave it.
    void eachChild(const char* name, const std::function<void()>& read);

    [[nodiscard]] bool is(const char* name) const { return xml_.name() == QLatin1String(name); }
    [[nodiscard]] QString text(const char* attribute) const;
    [[nodiscard]] double number(const char* attribute, double least, double most) const;
    [[nodiscard]] qint64 line() const { return xml_.lineNumber(); }
    [[noreturn]] void fail(const QString& cause) const;

private:
    QXmlStreamReader::TokenType advance();

    QString path_;
    const Task& task_;
    QXmlStreamReader xml_;
    int depth_ = 0;
};

} // namespace muster
