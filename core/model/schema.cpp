#include "core/model/schema.h"

namespace muster {
namespace {

template <class Value>
constexpr bool travelsAsDouble = std::is_enum_v<Value> || std::is_same_v<Value, int>;

/// `holder` finds, in an owner, the struct that has the member.
template <class Owner, class Member, class Holder>
Field<Owner> erased(MemberField<Member> row, Holder holder) {
    using Value = std::remove_cvref_t<decltype(holder(std::declval<Owner&>()).*row.member)>;
    const Member member = row.member;
    constexpr bool isOptional = requires {
        typename Value::value_type;
        Value(std::nullopt);
    };
    row.info.optional = isOptional;
    return {row.info,
            [=](const Owner& owner) -> FieldValue {
                if constexpr (travelsAsDouble<Value>) {
                    return static_cast<double>(holder(owner).*member);
                } else if constexpr (std::is_same_v<Value, Vec2>) {
                    return Points{holder(owner).*member};
                } else if constexpr (isOptional) {
                    return holder(owner).*member ? FieldValue(*(holder(owner).*member)) : Unset{};
                } else {
                    return holder(owner).*member;
                }
            },
            [=](Owner& owner, const FieldValue& value) {
                if constexpr (travelsAsDouble<Value>) {
                    holder(owner).*member =
                        static_cast<Value>(static_cast<int>(std::get<double>(value)));
                } else if constexpr (std::is_same_v<Value, Vec2>) {
                    holder(owner).*member = std::get<Points>(value).front();
                } else if constexpr (isOptional) {
                    const auto* set = std::get_if<typename Value::value_type>(&value);
                    holder(owner).*member = set != nullptr ? Value(*set) : std::nullopt;
                } else {
                    holder(owner).*member = std::get<Value>(value);
                }
            }};
}

template <class Owner, class Rows, class Holder>
void append(std::vector<Field<Owner>>& fields, const Rows& rows, [[maybe_unused]] Holder holder) {
    std::apply([&](auto... row) { (fields.push_back(erased<Owner>(row, holder)), ...); }, rows);
}

FieldInfo geometryField(Shape shape) {
    FieldInfo field{.key = "points",
                    .label = QT_TRANSLATE_NOOP("Text", "Points"),
                    .type = FieldType::PointList,
                    .unit = QT_TRANSLATE_NOOP("Text", "m"),
                    .min = 2,
                    .max = limits::points,
                    .required = true};
    switch (shape) {
    case Shape::Point:
        field.key = "position";
        field.label = QT_TRANSLATE_NOOP("Text", "Position");
        field.type = FieldType::Position;
        field.min = field.max = 1;
        field.help = QT_TRANSLATE_NOOP("Text", "Its centre.");
        break;
    case Shape::Segment:
        field.max = 2;
        field.help = QT_TRANSLATE_NOOP("Text", "Its two ends.");
        break;
    case Shape::Polyline:
        field.help =
            QT_TRANSLATE_NOOP("Text", "Its centre line. Repeat the first point to close it.");
        break;
    case Shape::Polygon:
        field.min = 3;
        field.help = QT_TRANSLATE_NOOP("Text", "The corners of its outline.");
        break;
    }
    return field;
}

constexpr FieldInfo idField{
    .key = "id",
    .label = QT_TRANSLATE_NOOP("Text", "Name"),
    .type = FieldType::Text,
    .help = QT_TRANSLATE_NOOP("Text", "Its name in results. No two elements share one."),
    .terse = true};

constexpr FieldInfo levelField{
    .key = "level",
    .label = QT_TRANSLATE_NOOP("Text", "Level"),
    .type = FieldType::Integer,
    .min = limits::lowestLevel,
    .max = limits::highestLevel,
    .help = QT_TRANSLATE_NOOP("Text",
                              "The number of the level that it is on. The street is on level 0."),
    .terse = true};

constexpr FieldInfo hiddenField{
    .key = "hidden",
    .label = QT_TRANSLATE_NOOP("Text", "Hidden"),
    .type = FieldType::Flag,
    .help = QT_TRANSLATE_NOOP("Text", "The editor does not show it. It still takes part in a run."),
    .terse = true};

constexpr FieldInfo lockedField{
    .key = "locked",
    .label = QT_TRANSLATE_NOOP("Text", "Locked"),
    .type = FieldType::Flag,
    .help = QT_TRANSLATE_NOOP("Text",
                              "In the editor it takes no clicks, and cannot be moved or deleted."),
    .terse = true};

template <class Actual>
Kind describe() {
    Kind kind{Actual::info, Element{Actual{}}, {}};
    append(kind.fields,
           std::tuple{MemberField{&Element::id, idField}, MemberField{&Element::level, levelField},
                      MemberField{&Element::hidden, hiddenField},
                      MemberField{&Element::locked, lockedField},
                      MemberField{&Element::points, geometryField(Actual::info.shape)}},
           std::identity{});
    append(kind.fields, Actual::fields(),
           [](auto& element) -> auto& { return std::get<Actual>(element.details); });
    return kind;
}

template <class... Actual>
std::vector<Kind> describeAll(const std::variant<Actual...>& /*kinds*/) {
    return {describe<Actual>()...};
}

} // namespace

const Field<Element>* Kind::find(std::string_view fieldKey) const {
    const auto found = std::ranges::find(fields, fieldKey, &FieldInfo::key);
    return found != fields.end() ? &*found : nullptr;
}

const std::vector<Kind>& allKinds() {
    static const std::vector<Kind> kinds = describeAll(Details{});
    return kinds;
}

const Kind& kindOf(const Element& element) {
    return allKinds()[element.details.index()];
}

const Field<Settings>& titleField() {
    static const Field<Settings> field = erased<Settings>(Settings::titleField(), std::identity{});
    return field;
}

const Field<Settings>& traineeField() {
    static const Field<Settings> field =
        erased<Settings>(Settings::traineeField(), std::identity{});
    return field;
}

template <class Owner>
const std::vector<Field<Owner>>& fieldsOf() {
    static const std::vector<Field<Owner>> fields = [] {
        std::vector<Field<Owner>> made;
        append(made, Owner::fields(), std::identity{});
        return made;
    }();
    return fields;
}

template const std::vector<Field<Settings>>& fieldsOf();
template const std::vector<Field<Level>>& fieldsOf();
template const std::vector<Field<PersonType>>& fieldsOf();
template const std::vector<Field<Intervention>>& fieldsOf();
template const std::vector<Field<Bookmark>>& fieldsOf();
template const std::vector<Field<Branch>>& fieldsOf();
template const std::vector<Field<Exercise>>& fieldsOf();
template const std::vector<Field<Allowance>>& fieldsOf();
template const std::vector<Field<Drill>>& fieldsOf();
template const std::vector<Field<DrillStep>>& fieldsOf();

} // namespace muster
