#pragma once

#include "core/geometry/affine.h"
#include "core/model/basics/kind_info.h"
#include "core/model/basics/limits.h"
#include "core/model/basics/transforms.h"

namespace muster {

struct Road {
    static constexpr KindInfo info{
        .key = "road",
        .label = QT_TRANSLATE_NOOP("Text", "Road"),
        .shape = Shape::Polyline,
        .help = QT_TRANSLATE_NOOP(
            "Text", "Lanes along a centre line. A junction forms where roads cross or one ends on "
                    "another. A closed one-way road is a roundabout."),
        .traits = Trait::OnLevel0 | Trait::OfStreet | Trait::AlwaysShown,
        .advancedLabel = QT_TRANSLATE_NOOP("Text", "Alignment")};

    int lanesForward = 1;
    int lanesBackward = 1;
    double laneWidth = 3.5;
    double median = 0;
    double footway = 2;
    double speedLimit = 13.888889;
    bool curved = false;
    bool singleTrack = false;
    int layer = 0;
    double offset = 0;
    bool connecting = false;
    bool lanesGuessed = false;
    bool widthGuessed = false;
    double cycleLane = 0;
    double kerbHeight = 0.12;
    std::optional<Vec2> grade{};
    double gradient = 0, camber = 0, banking = 0;

    [[nodiscard]] bool heeds(std::string_view key) const {
        return (key != "lanes_guessed" || lanesGuessed) &&
               (key != "width_guessed" || widthGuessed) &&
               (key != "single_track" || (lanesForward == 1 && lanesBackward == 1)) &&
               (key != "median" || !isSingleTrack()) &&
               (key != "kerb_height" || footway > 0 || median > 0);
    }

    [[nodiscard]] bool isSingleTrack() const {
        return singleTrack && lanesForward == 1 && lanesBackward == 1;
    }

    /// From kerb to kerb.
    [[nodiscard]] double carriageway() const {
        const double lanes = isSingleTrack() ? laneWidth
                                             : (lanesForward + lanesBackward) * laneWidth +
                                                   (lanesBackward > 0 ? median : 0);
        return lanes + (lanesBackward > 0 ? 2 : 1) * cycleLane;
    }
    [[nodiscard]] bool hasOwnSlope() const {
        return grade || gradient != 0 || camber != 0 || banking != 0;
    }

    [[nodiscard]] double halfWidth() const {
        return carriageway() / 2 + footway + std::abs(offset);
    }
    void transform(const Affine& motion) {
        offset = motion.mirrors() ? 0 - offset : offset;
        banking = motion.mirrors() ? 0 - banking : banking;
        if (grade) {
            turnVector(*grade, motion);
        }
    }

    static constexpr auto laneFields() {
        return std::tuple{
            MemberField{&Road::lanesForward,
                        {.key = "lanes_forward",
                         .label = QT_TRANSLATE_NOOP("Text", "Lanes forward"),
                         .type = FieldType::Integer,
                         .min = 1,
                         .max = 8,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "Lanes that lead from its first point to its last.")}},
            MemberField{&Road::lanesBackward,
                        {.key = "lanes_backward",
                         .label = QT_TRANSLATE_NOOP("Text", "Lanes backward"),
                         .type = FieldType::Integer,
                         .max = 8,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "Lanes the other way. With none, it is a one-way road.")}},
            MemberField{&Road::laneWidth,
                        {.key = "lane_width",
                         .label = QT_TRANSLATE_NOOP("Text", "Lane width"),
                         .unit = QT_TRANSLATE_NOOP("Text", "m"),
                         .min = 2,
                         .max = 10,
                         .help = QT_TRANSLATE_NOOP("Text", "The width of each lane.")}},
            MemberField{&Road::median,
                        {.key = "median",
                         .label = QT_TRANSLATE_NOOP("Text", "Median width"),
                         .unit = QT_TRANSLATE_NOOP("Text", "m"),
                         .max = 30,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "The width of the strip between the two directions.")}},
            MemberField{
                &Road::footway,
                {.key = "footway",
                 .label = QT_TRANSLATE_NOOP("Text", "Footway width"),
                 .unit = QT_TRANSLATE_NOOP("Text", "m"),
                 .max = 20,
                 .help = QT_TRANSLATE_NOOP("Text", "The width of the footway on each side.")}},
            MemberField{&Road::speedLimit,
                        {.key = "speed_limit",
                         .label = QT_TRANSLATE_NOOP("Text", "Speed limit"),
                         .unit = QT_TRANSLATE_NOOP("Text", "m/s"),
                         .min = 1,
                         .max = limits::vehicleSpeed,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "Drivers who start from rest accelerate to this speed."),
                         .shownInKmPerHour = true}}};
    }

    static constexpr auto layoutFields() {
        return std::tuple{
            MemberField{
                &Road::curved,
                {.key = "curved",
                 .label = QT_TRANSLATE_NOOP("Text", "Curved"),
                 .type = FieldType::Flag,
                 .help = QT_TRANSLATE_NOOP("Text", "A smooth curve through the points, in place of "
                                                   "straights with rounded corners."),
                 .terse = true}},
            MemberField{&Road::singleTrack,
                        {.key = "single_track",
                         .label = QT_TRANSLATE_NOOP("Text", "Single-track road"),
                         .type = FieldType::Flag,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "Both directions share one lane, and take turns on it."),
                         .terse = true}},
            MemberField{
                &Road::layer,
                {.key = "layer",
                 .label = QT_TRANSLATE_NOOP("Text", "Layer"),
                 .type = FieldType::Integer,
                 .min = -5,
                 .max = 5,
                 .help = QT_TRANSLATE_NOOP(
                     "Text", "Above 0 for a bridge, and below for a tunnel. Roads on different "
                             "layers meet only where one ends at a point of the other."),
                 .terse = true}},
            MemberField{
                &Road::offset,
                {.key = "offset",
                 .label = QT_TRANSLATE_NOOP("Text", "Lateral offset"),
                 .unit = QT_TRANSLATE_NOOP("Text", "m"),
                 .min = -100,
                 .max = 100,
                 .help = QT_TRANSLATE_NOOP("Text", "How far the middle of the carriageway lies to "
                                                   "the left of the line as drawn."),
                 .terse = true,
                 .advanced = true}},
            MemberField{&Road::connecting,
                        {.key = "connecting",
                         .label = QT_TRANSLATE_NOOP("Text", "Internal to a junction"),
                         .type = FieldType::Flag,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "This road has no lanes of its own. The roads that meet its "
                                     "ends form a single junction, and are not shortened."),
                         .terse = true,
                         .advanced = true}},
            MemberField{
                &Road::lanesGuessed,
                {.key = "lanes_guessed",
                 .label = QT_TRANSLATE_NOOP("Text", "Lane count is assumed"),
                 .type = FieldType::Flag,
                 .help = QT_TRANSLATE_NOOP("Text", "The imported map gave no number of lanes. "
                                                   "Setting the number clears this flag."),
                 .terse = true}},
            MemberField{
                &Road::widthGuessed,
                {.key = "width_guessed",
                 .label = QT_TRANSLATE_NOOP("Text", "Width is assumed"),
                 .type = FieldType::Flag,
                 .help = QT_TRANSLATE_NOOP(
                     "Text",
                     "The imported map gave no width. Setting the lane width clears this flag."),
                 .terse = true}}};
    }

    static constexpr auto surfaceFields() {
        return std::tuple{
            MemberField{&Road::cycleLane,
                        {.key = "cycle_lane",
                         .label = QT_TRANSLATE_NOOP("Text", "Cycle lane width"),
                         .unit = QT_TRANSLATE_NOOP("Text", "m"),
                         .max = 4,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "The width of a cycle lane at the kerb, for each direction. "
                                     "At 0, bicycles ride in the traffic."),
                         .terse = true}},
            MemberField{
                &Road::kerbHeight,
                {.key = "kerb_height",
                 .label = QT_TRANSLATE_NOOP("Text", "Kerb height"),
                 .unit = QT_TRANSLATE_NOOP("Text", "m"),
                 .max = 0.4,
                 .help = QT_TRANSLATE_NOOP(
                     "Text", "The kerb height of the footways and the median. Wheels have to climb "
                             "it, and sliding sideways into it may overturn a vehicle."),
                 .terse = true,
                 .advanced = true}},
            MemberField{&Road::grade,
                        {.key = "grade",
                         .label = QT_TRANSLATE_NOOP("Text", "Grade"),
                         .type = FieldType::Vector,
                         .max = limits::grade,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "The slope, as rise per metre to the east and to the north. "
                                     "It overrides the ground's grade."),
                         .terse = true,
                         .advanced = true}},
            MemberField{&Road::gradient,
                        {.key = "gradient",
                         .label = QT_TRANSLATE_NOOP("Text", "Longitudinal gradient"),
                         .min = -0.5,
                         .max = 0.5,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "An additional rise per metre along the road, from its first "
                                     "point to its last: 0.05 is 5 %."),
                         .terse = true,
                         .advanced = true}},
            MemberField{
                &Road::camber,
                {.key = "camber",
                 .label = QT_TRANSLATE_NOOP("Text", "Camber"),
                 .min = -0.2,
                 .max = 0.2,
                 .help = QT_TRANSLATE_NOOP("Text", "The crossfall per metre from the middle of the "
                                                   "road to each kerb. 0.025 is typical."),
                 .terse = true,
                 .advanced = true}},
            MemberField{
                &Road::banking,
                {.key = "banking",
                 .label = QT_TRANSLATE_NOOP("Text", "Banking"),
                 .min = -0.5,
                 .max = 0.5,
                 .help = QT_TRANSLATE_NOOP("Text", "The superelevation: rise per metre from right "
                                                   "to left, seen from the road's first point."),
                 .terse = true,
                 .advanced = true}}};
    }

    static constexpr auto fields() {
        return std::tuple_cat(laneFields(), surfaceFields(), layoutFields());
    }

    bool operator==(const Road&) const = default;
};

} // namespace muster
