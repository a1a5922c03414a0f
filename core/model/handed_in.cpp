#include "core/model/handed_in.h"

#include "core/error.h"
#include "core/text.h"

namespace muster {

void HandedIn::remark(const char* text) {
    remarks.push_back({text, Text::tr(text)});
}

void HandedIn::read(const Load& load, const std::function<void(const Scenario&)>& mark) {
    try {
        const Scenario copy = load(file);
        trainee = copy.settings.trainee;
        mark(copy);
    } catch (const InputError& error) {
        remarks.push_back({"It could not be marked.", error.message()});
    }
}

} // namespace muster
