#include "core/simulation/system_type.h"
#include "editor/deck/view/deck_view.h"
#include "editor/report/pdf/chapters.h"
#include "editor/systems/views.h"
#include <deque>

namespace muster {
namespace {

class PlainChapter : public Chapter {
public:
    explicit PlainChapter(const SystemType& type) : type_(type) {}

    void open(const Draft& draft, const Task& /*task*/) override { draft_.emplace(draft); }
    void write(const Task& /*task*/) override {
        if (const ResultSection section = type_.section(draft_->recording);
            !section.table.isEmpty()) {
            draft_->pages.section(section.title);
            draft_->pages.table(section.table);
        }
    }

private:
    const SystemType& type_;
    std::optional<Draft> draft_;
};

class PlainView : public SystemView {
public:
    explicit PlainView(const SystemType& type) : type_(type) {}

    [[nodiscard]] QLatin1String name() const override { return type_.name(); }
    void addText(const Recording& recording, RunText& text) const override {
        if (const ResultSection section = type_.section(recording); !section.table.isEmpty()) {
            text.tables += '\n' + section.title + '\n' + tableOf(section.table);
        }
    }
    [[nodiscard]] std::unique_ptr<Chapter> chapter() const override {
        return std::make_unique<PlainChapter>(type_);
    }

private:
    const SystemType& type_;
};

} // namespace

const std::vector<const SystemView*>& systemViews() {
    static std::deque<PlainView> plain;
    static const std::vector<const SystemView*> views = [] {
        std::vector<const SystemView*> all{&crowdView(), &trafficView(), &bodyView(), &deckView(),
                                           &zoneView()};
        for (const SystemType* type : systemTypes()) {
            if (std::ranges::count(all, type->name(), &SystemView::name) == 0) {
                all.push_back(&plain.emplace_back(*type));
            }
        }
        return all;
    }();
    return views;
}

} // namespace muster
