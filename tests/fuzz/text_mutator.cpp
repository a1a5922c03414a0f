#include "tests/fuzz/text_mutator.h"

#include <QRegularExpression>

#include <array>

namespace muster::fuzz {
namespace {

/// The first after a random place.
QRegularExpressionMatch someMatch(const QRegularExpression& pattern, const QByteArray& text,
                                  Chance& chance) {
    return pattern.match(QString::fromLatin1(text), chance.below(text.size()));
}

QByteArray replaced(QByteArray text, const QRegularExpressionMatch& match, const QByteArray& with) {
    if (match.hasMatch()) {
        text.replace(match.capturedStart(), match.capturedLength(), with);
    }
    return text;
}

QByteArray withLinesCopiedOrCut(const QByteArray& text, Chance& chance) {
    QByteArrayList lines = text.split('\n');
    // An even number, as a DXF group has two.
    const qsizetype count = std::min(lines.size(), 2 + 2 * chance.below(12));
    const qsizetype first = chance.below(lines.size() - count + 1);
    if (chance.oneIn(2)) {
        lines.remove(first, count);
    } else {
        const qsizetype place = 2 * chance.below(lines.size() / 2) + first % 2;
        lines = lines.mid(0, place) + lines.mid(first, count) + lines.mid(place);
    }
    return lines.join('\n');
}

} // namespace

double mutatedNumber(double number, Chance& chance) {
    static constexpr std::array edges{0.0, 1e-300,       1e-9,  1e-3,  0.5,    1.0,
                                      2.0, 90.0,         180.0, 360.0, 3999.0, 32767.0,
                                      1e8, 2147483647.0, 1e19,  1e300};
    static constexpr std::array steps{1e-9, 1e-6, 1e-4, 0.01, 0.2, 1.0, 1.0, 3.0, 10.0};
    static constexpr std::array factors{-1.0, 0.001, 0.1, 0.5, 2.0, 10.0, 1000.0};
    const double sign = chance.oneIn(3) ? -1 : 1;
    switch (chance.below(4)) {
    case 0:
        return sign * chance.among(edges);
    case 1:
        return number * chance.among(factors);
    default:
        return number + sign * chance.among(steps);
    }
}

QByteArray mutatedText(QByteArray text, Chance chance) {
    static const QRegularExpression number(R"((?<![\w.-])-?\d[\d.]*(e[-+]?\d+)?)");
    static const QRegularExpression word(R"(\b[A-Za-z][\w:]+)");
    static constexpr std::array notNumbers{"nan", "inf", "-inf", "1e999", ""};
    const QRegularExpressionMatch figure = someMatch(number, text, chance);
    switch (chance.below(10)) {
    case 0:
    case 1:
        return withBytesMutated(std::move(text), 64);
    case 2:
        return withLinesCopiedOrCut(text, chance);
    case 3: {
        const QByteArray other = someMatch(word, text, chance).captured().toLatin1();
        return replaced(text, someMatch(word, text, chance), other);
    }
    case 4:
    case 5:
        if (chance.oneIn(6)) {
            return replaced(text, figure, chance.among(notNumbers));
        }
        return replaced(text, figure, someMatch(number, text, chance).captured().toLatin1());
    default:
        const double other = mutatedNumber(figure.captured().toDouble(), chance);
        return replaced(text, figure, QByteArray::number(other, 'g', 12));
    }
}

} // namespace muster::fuzz
