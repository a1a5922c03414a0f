#pragma once

#include "tests/fuzz/libfuzzer.h"

namespace muster::fuzz {

/// One that is close by, or one at which arithmetic tends to break.
double mutatedNumber(double number, Chance& chance);

/// Mostly changes whole numbers, words and lines, since few changes of a byte get past a parser.
QByteArray mutatedText(QByteArray text, Chance chance);

} // namespace muster::fuzz
