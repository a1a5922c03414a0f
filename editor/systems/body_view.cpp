#include "editor/report/pdf/chapters.h"
#include "editor/systems/views.h"
#include "editor/text/body_text.h"

namespace muster {
namespace {

class BodyView : public SystemView {
public:
    [[nodiscard]] QLatin1String name() const override { return QLatin1String("bodies"); }
    [[nodiscard]] std::unique_ptr<Chapter> chapter() const override { return mechanicsChapter(); }

    void addText(const Recording& recording, RunText& text) const override {
        const std::vector<BodySummary> bodies = BodySummary::of(recording);
        for (const BodySummary& body : bodies) {
            text.remarks += "  " + describe(body) + '\n';
        }
        text.remarks += bodies.empty() ? QString() : "  " + describeEnergy(bodies) + '\n';
    }
};

} // namespace

const SystemView& bodyView() {
    static const BodyView view;
    return view;
}

} // namespace muster
