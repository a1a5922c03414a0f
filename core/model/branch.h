#pragma once

#include "core/model/intervention.h"

namespace muster {

struct Bookmark {
    double time = 0;
    QString note{};

    static constexpr auto fields() {
        return std::tuple{
            MemberField{&Bookmark::time,
                        {.key = "time",
                         .label = QT_TRANSLATE_NOOP("Text", "At"),
                         .unit = QT_TRANSLATE_NOOP("Text", "s"),
                         .max = limits::duration,
                         .help = QT_TRANSLATE_NOOP("Text", "Its place on the timeline."),
                         .required = true}},
            MemberField{
                &Bookmark::note,
                {.key = "note",
                 .label = QT_TRANSLATE_NOOP("Text", "Note"),
                 .type = FieldType::Text,
                 .help = QT_TRANSLATE_NOOP("Text", "Shown over the plan at that moment.")}}};
    }

    bool operator==(const Bookmark&) const = default;
};

/// The scenario's run with more done to it.
struct Branch {
    QString name{};
    std::vector<Intervention> interventions{};
    std::vector<Bookmark> bookmarks{};

    /// When it parts from the original.
    [[nodiscard]] double start() const {
        return interventions.empty()
                   ? Box::far
                   : std::ranges::min(interventions, {}, &Intervention::time).time;
    }

    static constexpr auto fields() {
        return std::tuple{MemberField{
            &Branch::name,
            {.key = "name",
             .label = QT_TRANSLATE_NOOP("Text", "Name"),
             .type = FieldType::Text,
             .help = QT_TRANSLATE_NOOP("Text", "Each branch must have a different name."),
             .required = true}}};
    }

    bool operator==(const Branch&) const = default;
};

} // namespace muster
