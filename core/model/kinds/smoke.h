#pragma once

#include "core/model/basics/field.h"
#include "core/model/basics/kind_info.h"
#include "core/model/basics/limits.h"

namespace muster {

struct Smoke {
    static constexpr KindInfo info{
        .key = "smoke",
        .label = QT_TRANSLATE_NOOP("Text", "Smoke"),
        .shape = Shape::Polygon,
        .help = QT_TRANSLATE_NOOP("Text",
                                  "An area of smoke, which slows people and hides signs and exits. "
                                  "People avoid it. It also fills the stairs that rise from its "
                                  "level. Where two areas overlap, the denser applies."),
        .traits = Trait::OpenArea};

    enum Part : std::uint8_t { Time, Extinction };
    static constexpr std::array<TableColumn, 2> columns{
        {{"time", QT_TRANSLATE_NOOP("Text", "Time"), QT_TRANSLATE_NOOP("Text", "s"), 0,
          limits::duration, 0},
         {"extinction", QT_TRANSLATE_NOOP("Text", "Extinction"), QT_TRANSLATE_NOOP("Text", "1/m"),
          0, 50, 1}}};

    Rows density{{0, 0}, {60, 1}};

    /// Per metre.
    [[nodiscard]] double extinctionAt(double time) const {
        const std::vector<double>* before = nullptr;
        const std::vector<double>* after = nullptr;
        for (const std::vector<double>& row : density) {
            if (row[Time] <= time && (before == nullptr || row[Time] >= (*before)[Time])) {
                before = &row;
            } else if (row[Time] > time && (after == nullptr || row[Time] < (*after)[Time])) {
                after = &row;
            }
        }
        if (before == nullptr || after == nullptr) {
            return before != nullptr ? (*before)[Extinction] : 0;
        }
        return std::lerp((*before)[Extinction], (*after)[Extinction],
                         (time - (*before)[Time]) / ((*after)[Time] - (*before)[Time]));
    }

    static constexpr auto fields() {
        return std::tuple{MemberField{
            &Smoke::density,
            {.key = "density",
             .label = QT_TRANSLATE_NOOP("Text", "Density over time"),
             .type = FieldType::Table,
             .min = 1,
             .max = limits::smokeRows,
             .help = QT_TRANSLATE_NOOP(
                 "Text",
                 "The extinction coefficient K is zero before the first row, changes linearly "
                 "between rows, and is constant after the last. Visibility is 3/K metres."),
             .columns = columns}}};
    }

    bool operator==(const Smoke&) const = default;
};

} // namespace muster
