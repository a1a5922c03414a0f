#pragma once

#include "core/geometry/affine.h"
#include "core/geometry/oriented_box.h"
#include "core/model/basics/kind_info.h"
#include "core/model/basics/limits.h"
#include "core/model/basics/transforms.h"

namespace muster {

struct Backdrop {
    static constexpr KindInfo info{
        .key = "backdrop",
        .label = QT_TRANSLATE_NOOP("Text", "Backdrop"),
        .shape = Shape::Point,
        .help = QT_TRANSLATE_NOOP("Text",
                                  "A picture or a line drawing to trace over. It is stored in the "
                                  "scenario, ignores mouse clicks, and has no effect on a run."),
        .traits = Trait::Annotation | Trait::Detail};

    double width = 20;
    double aspect = 1;
    double heading = 0;
    double opacity = 0.6;
    QByteArray picture{};
    Lines lines{};
    bool scaleGuessed = false;

    /// Takes its own coordinates, in which it is 1 wide and centred on the origin, to the plan's.
    [[nodiscard]] Affine placedAt(Vec2 centre) const {
        const Vec2 across = unitAt(heading) * width;
        return {across, leftOf(across), centre};
    }
    [[nodiscard]] bool heeds(std::string_view key) const {
        return key != "aspect" && key != "picture" && key != "lines" &&
               (key != "scale_guessed" || scaleGuessed);
    }

    [[nodiscard]] OrientedBox footprint(const Points& points) const {
        return {points.front(), unitAt(heading), Vec2{1, aspect} * (width / 2)};
    }
    /// A picture is never mirrored.
    void transform(const Affine& motion) {
        if (!motion.mirrors()) {
            turnHeading(heading, motion);
        }
    }

    static constexpr auto fields() {
        return std::tuple{
            MemberField{
                &Backdrop::width,
                {.key = "width",
                 .label = QT_TRANSLATE_NOOP("Text", "Width"),
                 .unit = QT_TRANSLATE_NOOP("Text", "m"),
                 .min = 0.01,
                 .max = 100'000,
                 .help = QT_TRANSLATE_NOOP(
                     "Text", "The real-world width of the backdrop, which sets its scale.")}},
            MemberField{&Backdrop::aspect,
                        {.key = "aspect",
                         .label = QT_TRANSLATE_NOOP("Text", "Aspect ratio"),
                         .min = 0.0001,
                         .max = 10'000,
                         .help = QT_TRANSLATE_NOOP("Text", "The height divided by the width.")}},
            MemberField{&Backdrop::heading,
                        {.key = "heading",
                         .label = QT_TRANSLATE_NOOP("Text", "Rotation"),
                         .unit = QT_TRANSLATE_NOOP("Text", "°"),
                         .min = -360,
                         .max = 360,
                         .help = QT_TRANSLATE_NOOP("Text", "Anticlockwise, about its centre."),
                         .terse = true}},
            MemberField{
                &Backdrop::opacity,
                {.key = "opacity",
                 .label = QT_TRANSLATE_NOOP("Text", "Opacity"),
                 .min = 0.05,
                 .max = 1,
                 .help = QT_TRANSLATE_NOOP(
                     "Text", "Lower values make the backdrop fainter. At 1 it is fully opaque.")}},
            MemberField{
                &Backdrop::scaleGuessed,
                {.key = "scale_guessed",
                 .label = QT_TRANSLATE_NOOP("Text", "Scale is estimated"),
                 .type = FieldType::Flag,
                 .help = QT_TRANSLATE_NOOP("Text", "It has not been scaled since it was imported. "
                                                   "Setting its width clears this."),
                 .terse = true}},
            MemberField{&Backdrop::picture,
                        {.key = "picture",
                         .label = QT_TRANSLATE_NOOP("Text", "Picture"),
                         .type = FieldType::Bytes,
                         .max = limits::pictureBytes,
                         .help = QT_TRANSLATE_NOOP("Text", "A PNG or JPEG file."),
                         .terse = true}},
            MemberField{
                &Backdrop::lines,
                {.key = "lines",
                 .label = QT_TRANSLATE_NOOP("Text", "Lines"),
                 .type = FieldType::LineList,
                 .max = limits::points,
                 .help = QT_TRANSLATE_NOOP(
                     "Text",
                     "Line coordinates, measured from the backdrop's centre as fractions of its "
                     "width. Points snap to these lines, which are drawn if there is no picture."),
                 .terse = true}}};
    }

    bool operator==(const Backdrop&) const = default;
};

} // namespace muster
