#include "core/io/json_document.h"

#include "core/error.h"
#include "core/model/basics/limits.h"
#include "core/text.h"

#include <QRegularExpression>

#include <set>
#include <sstream>

namespace muster {
namespace {

using Json = JsonDocument::Json;

/// Walks the text without keeping values, and stops at the first fault or at a sought value.
class Scanner : public nlohmann::json_sax<Json> {
public:
    Scanner(const std::string& text, std::optional<Json::json_pointer> sought)
        : text_(text), stream_(text), sought_(std::move(sought)) {}

    bool scan() { return Json::sax_parse(stream_, this); }
    [[nodiscard]] const QString& fault() const { return fault_; }

    /// The line and column at which the scan stopped.
    [[nodiscard]] std::pair<qsizetype, qsizetype> place() const {
        const auto read =
            static_cast<qsizetype>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
        const QString before = QString::fromUtf8(text_.data(), std::max<qsizetype>(read - 1, 0));
        return {before.count('\n') + 1, before.size() - before.lastIndexOf('\n')};
    }

    bool null() override { return value(); }
    bool boolean(bool /*value*/) override { return value(); }
    bool number_integer(number_integer_t /*value*/) override { return value(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return value(); }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override {
        return value();
    }
    bool string(string_t& /*value*/) override { return value(); }
    bool binary(binary_t& /*value*/) override { return value(); }
    bool start_object(std::size_t /*size*/) override { return open(false); }
    bool start_array(std::size_t /*size*/) override { return open(true); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& key) override {
        levels_.back().key = key;
        const QString name = QString::fromStdString(key);
        return levels_.back().keys.insert(name.toLower()).second ||
               stop(Text::tr("the key \"%1\" is given twice").arg(name.left(limits::textLength)));
    }

    bool parse_error(std::size_t position, const std::string& token,
                     const Json::exception& error) override {
        if (position > text_.size()) {
            return stop(Text::tr("the file ends too early: it is cut short, or a bracket or a "
                                 "quotation mark is not closed"));
        }
        if (const std::optional<QString> slip = slipAt(position)) {
            return stop(*slip);
        }
        const QString what = QString::fromUtf8(error.what());
        const QString cause =
            what.section(what.contains(" - ") ? " - " : "] ", 1).section("; last read", 0, 0);
        static const QRegularExpression noComma(
            R"(unexpected ('[{[]'|string literal); expected '[\]}]')");
        if (cause.contains(noComma)) {
            return stop(Text::tr("a comma is missing before this, or a bracket is not closed"));
        }
        static const QRegularExpression decimalComma(R"(^\d+$)");
        const bool afterComma =
            position > token.size() && text_[position - token.size() - 1] == ',';
        return stop(
            afterComma && decimalComma.match(QString::fromStdString(token)).hasMatch()
                ? Text::tr("a number has a decimal comma; write a full stop, as in 0.2")
                : Text::tr("this is not valid JSON: %1").arg(cause.left(limits::textLength)));
    }

private:
    struct Level {
        bool isArray = false;
        std::size_t items = 0;
        std::string key{};
        std::set<QString> keys{};
    };

    /// What word processors and other languages put into JSON. The parser has read this many bytes.
    [[nodiscard]] std::optional<QString> slipAt(std::size_t position) const {
        const std::size_t last = std::max<std::size_t>(position, 1) - 1;
        const QString ahead = QString::fromStdString(text_.substr(last, 3));
        if (ahead.startsWith("//") || ahead.startsWith("/*") || ahead.startsWith('#')) {
            return Text::tr("a comment starts here, and JSON allows none; delete it");
        }
        if (ahead.startsWith('\'')) {
            return Text::tr("text is in single quotation marks; use double ones, as in \"wall\"");
        }
        if (ahead.startsWith(QChar::Nbsp)) {
            return Text::tr("this is a non-breaking space; replace it with a plain one");
        }
        const std::size_t before = text_.find_last_not_of(" \t\r\n", last - 1);
        if ((ahead.startsWith(']') || ahead.startsWith('}')) && before < last &&
            text_[before] == ',') {
            return Text::tr("there is a comma before this closing bracket; delete the comma");
        }
        // One that was meant to close a text is noticed only further along its line.
        static const QRegularExpression curly(QStringLiteral("^[“”„‘’«»]"));
        static const QRegularExpression closing(QStringLiteral(R"([“”]\s*[:,\]}\r\n])"));
        const std::size_t lineStart = text_.rfind('\n', last - 1) + 1;
        const std::size_t from =
            std::max(lineStart, last - std::min<std::size_t>(last, limits::textLength));
        if (ahead.contains(curly) ||
            QString::fromStdString(text_.substr(from, position - from)).contains(closing)) {
            return Text::tr("a quotation mark is curly, as word processors type them; use the "
                            "straight one, \"");
        }
        return std::nullopt;
    }

    bool stop(const QString& fault) {
        fault_ = fault;
        return false;
    }

    bool value() {
        // Each point is three values, and each element has a few more.
        constexpr std::size_t mostValues = 3 * limits::points + 20 * limits::elements;
        if (++values_ > mostValues) {
            return stop(
                Text::tr("the file holds more than the limit of %1 values").arg(mostValues));
        }
        if (!levels_.empty()) {
            ++levels_.back().items;
        }
        return !sought_ || here() != *sought_;
    }

    [[nodiscard]] Json::json_pointer here() const {
        Json::json_pointer pointer;
        for (const Level& level : levels_) {
            pointer.push_back(level.isArray ? std::to_string(level.items - 1) : level.key);
        }
        return pointer;
    }

    bool open(bool isArray) {
        if (!value()) {
            return false;
        }
        // No list of objects may be longer than that of the elements, so there is no need to read
        // on.
        if (!isArray && !levels_.empty() && levels_.back().items > limits::elements) {
            return stop(Text::tr("a scenario holds at most %1 elements").arg(limits::elements));
        }
        levels_.push_back({isArray});
        return levels_.size() <= limits::nesting ||
               stop(Text::tr("brackets are nested more than %1 deep").arg(limits::nesting));
    }

    bool close() {
        levels_.pop_back();
        return true;
    }

    const std::string& text_;
    std::istringstream stream_;
    std::optional<Json::json_pointer> sought_;
    std::vector<Level> levels_;
    std::size_t values_ = 0;
    QString fault_;
};

} // namespace

JsonDocument::JsonDocument(const QString& text, QString source)
    : text_(text.toStdString()), source_(std::move(source)) {
    if (QStringView(text).trimmed().isEmpty()) {
        throw InputError(Text::tr("%1: the file is empty").arg(source_));
    }
    if (Scanner scanner(text_, std::nullopt); !scanner.scan()) {
        const auto [line, column] = scanner.place();
        throw InputError(
            Text::tr("%1, line %2, column %3: %4")
                .arg(source_, QString::number(line), QString::number(column), scanner.fault()));
    }
    root_ = Json::parse(text_);
}

void JsonDocument::fail(const Json::json_pointer& where, const QString& message) const {
    Scanner scanner(text_, where);
    scanner.scan();
    throw InputError(
        Text::tr("%1, line %2: %3").arg(source_, QString::number(scanner.place().first), message));
}

} // namespace muster
