#pragma once

#include "core/model/basics/field.h"

/// Turns the rows that a struct declares into the fields that readers and panels work with. It is
/// slow to compile, so only the lists of tables include it.
namespace muster::field_table {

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
                } else if constexpr (std::is_same_v<Value, std::optional<Vec2>>) {
                    return holder(owner).*member ? FieldValue(Points{*(holder(owner).*member)})
                                                 : Unset{};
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
                } else if constexpr (std::is_same_v<Value, std::optional<Vec2>>) {
                    const auto* set = std::get_if<Points>(&value);
                    holder(owner).*member = set != nullptr ? Value(set->front()) : std::nullopt;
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

} // namespace muster::field_table
