#include "core/model/basics/person_type.h"

#include "core/text.h"

namespace muster {
namespace {

using enum Distribution::Form;

PersonType walking(const char* id, Vec2 level, Vec2 down, Vec2 up) {
    return {.id = id,
            .speed = {Uniform, level.x, level.y},
            .speedDown = {Uniform, down.x, down.y},
            .speedUp = {Uniform, up.x, up.y}};
}

struct PassengerGroup {
    const char* label;
    double percent;
    PersonType type;
};

std::vector<PassengerGroup> imoPassengers() {
    return {{QT_TRANSLATE_NOOP("Text", "IMO: women under 30"), 7,
             walking("imo_women_under_30", {0.93, 1.55}, {0.56, 0.94}, {0.47, 0.79})},
            {QT_TRANSLATE_NOOP("Text", "IMO: women 30 to 50"), 7,
             walking("imo_women_30_50", {0.71, 1.19}, {0.49, 0.81}, {0.44, 0.74})},
            {QT_TRANSLATE_NOOP("Text", "IMO: women over 50"), 16,
             walking("imo_women_over_50", {0.56, 0.94}, {0.45, 0.75}, {0.37, 0.61})},
            {QT_TRANSLATE_NOOP("Text", "IMO: women, impaired 1"), 10,
             walking("imo_women_impaired_1", {0.43, 0.71}, {0.34, 0.56}, {0.28, 0.46})},
            {QT_TRANSLATE_NOOP("Text", "IMO: women, impaired 2"), 10,
             walking("imo_women_impaired_2", {0.37, 0.61}, {0.29, 0.49}, {0.23, 0.39})},
            {QT_TRANSLATE_NOOP("Text", "IMO: men under 30"), 7,
             walking("imo_men_under_30", {1.11, 1.85}, {0.76, 1.26}, {0.50, 0.84})},
            {QT_TRANSLATE_NOOP("Text", "IMO: men 30 to 50"), 7,
             walking("imo_men_30_50", {0.97, 1.62}, {0.64, 1.07}, {0.47, 0.79})},
            {QT_TRANSLATE_NOOP("Text", "IMO: men over 50"), 16,
             walking("imo_men_over_50", {0.84, 1.40}, {0.50, 0.84}, {0.38, 0.64})},
            {QT_TRANSLATE_NOOP("Text", "IMO: men, impaired 1"), 10,
             walking("imo_men_impaired_1", {0.64, 1.06}, {0.38, 0.64}, {0.29, 0.49})},
            {QT_TRANSLATE_NOOP("Text", "IMO: men, impaired 2"), 10,
             walking("imo_men_impaired_2", {0.55, 0.91}, {0.33, 0.55}, {0.25, 0.41})}};
}

std::vector<BuiltInType> makeBuiltInTypes() {
    PersonType child = walking("child", {0.6, 1.2}, {0.4, 0.79}, {0.29, 0.58});
    child.width = 0.33;
    child.height = 1.25;
    child.mass = 25;
    Shares passengers;
    for (const PassengerGroup& group : imoPassengers()) {
        passengers.emplace_back(group.type.id, group.percent);
    }
    std::vector<BuiltInType> types{
        {QT_TRANSLATE_NOOP("Text", "Adult"), {.id = "adult"}},
        {QT_TRANSLATE_NOOP("Text", "Child"), child},
        {QT_TRANSLATE_NOOP("Text", "Elderly"),
         walking("elderly", {0.5, 1.1}, {0.45, 0.75}, {0.37, 0.61})},
        {QT_TRANSLATE_NOOP("Text", "Impaired"),
         walking("impaired", {0.43, 0.71}, {0.34, 0.56}, {0.28, 0.46})},
        {QT_TRANSLATE_NOOP("Text", "Wheelchair user"),
         {.id = "wheelchair",
          .width = 0.75,
          .speed = {Uniform, 0.4, 1},
          .acceleration = 1,
          .usesStairs = false}},
        {QT_TRANSLATE_NOOP("Text", "General public"),
         {.id = "public", .speed = {Normal, 1.34, 0.26}}},
        {QT_TRANSLATE_NOOP("Text", "IMO passengers"), {.id = "imo", .mix = passengers}},
        {QT_TRANSLATE_NOOP("Text", "IMO passengers by day"),
         {.id = "imo_day",
          .mix = passengers,
          .premovement = Distribution{Lognormal, 3.44, 0.94},
          .premovementLimit = 300}},
        {QT_TRANSLATE_NOOP("Text", "IMO passengers by night"),
         {.id = "imo_night",
          .mix = passengers,
          .premovement = Distribution{Lognormal, 3.95, 0.84},
          .premovementOffset = 400,
          .premovementLimit = 700}}};
    for (const PassengerGroup& group : imoPassengers()) {
        types.push_back({group.label, group.type});
    }
    return types;
}

const BuiltInType* builtInNamed(const QString& id) {
    const auto found = std::ranges::find_if(builtInTypes(), [&](const BuiltInType& each) {
        return each.type.id.compare(id, Qt::CaseInsensitive) == 0;
    });
    return found != builtInTypes().end() ? &*found : nullptr;
}

} // namespace

const std::vector<BuiltInType>& builtInTypes() {
    static const std::vector<BuiltInType> types = makeBuiltInTypes();
    return types;
}

const PersonType* typeNamed(const QString& id, const std::vector<PersonType>& own) {
    if (const BuiltInType* builtIn = builtInNamed(id)) {
        return &builtIn->type;
    }
    const auto found = std::ranges::find(own, id, &PersonType::id);
    return found != own.end() ? &*found : nullptr;
}

QStringList typeIds(const std::vector<PersonType>& own) {
    QStringList ids;
    for (const BuiltInType& builtIn : builtInTypes()) {
        ids.push_back(builtIn.type.id);
    }
    std::ranges::transform(own, std::back_inserter(ids), &PersonType::id);
    return ids;
}

QString typeLabel(const QString& id) {
    const BuiltInType* builtIn = builtInNamed(id);
    return builtIn != nullptr ? Text::tr(builtIn->label) : id;
}

std::vector<TypeShare> membersOf(const QString& id, const std::vector<PersonType>& own) {
    const PersonType& whole = *typeNamed(id, own);
    if (whole.mix.empty()) {
        return {{whole}};
    }
    double sum = 0;
    for (const auto& [name, share] : whole.mix) {
        sum += share;
    }
    std::vector<TypeShare> members;
    for (const auto& [name, share] : whole.mix) {
        for (TypeShare& member : share > 0 ? membersOf(name, own) : std::vector<TypeShare>{}) {
            member.share *= share / sum;
            if (whole.premovement) {
                member.type.premovement = whole.premovement;
                member.type.premovementOffset = whole.premovementOffset;
                member.type.premovementLimit = whole.premovementLimit;
            }
            members.push_back(std::move(member));
        }
    }
    return members;
}

} // namespace muster
