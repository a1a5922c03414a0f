#pragma once

#include "editor/report/pdf/chapters.h"

namespace muster {

std::unique_ptr<Chapter> deckChapter();

} // namespace muster
