#include "core/model/kinds/loose_body.h"
#include "core/model/kinds/tie.h"
#include "editor/charts/body_curves.h"
#include "editor/report/pdf/chapters.h"
#include "editor/style/numbers.h"
#include "editor/style/units.h"
#include "editor/text/body_text.h"

namespace muster {
namespace {

struct MechanicsDraft : Draft {
    std::vector<BodySummary> bodies;
};

void writeApparatus(const MechanicsDraft& draft) {
    const ShownUnit speed = ShownUnit::of("m/s");
    const ShownUnit metres = ShownUnit::of("m");
    const Vec2 pull = draft.scenario.settings.gravity;
    draft.pages.paragraph(Text::tr("Gravity in the plane is (%1; %2) m/s².")
                              .arg(localNumber(pull.x), localNumber(pull.y)));
    Table bodies{{Text::tr("Body"), Text::tr("Mass"), Text::tr("Velocity, %1").arg(speed.label),
                  Text::tr("Restitution"), Text::tr("Friction"), Text::tr("Floor friction")}};
    for (const std::uint32_t index : draft.scenario.indicesOf<LooseBody>()) {
        const LooseBody& body = *draft.scenario.elements[index].as<LooseBody>();
        bodies.push_back(
            {draft.names[index], ShownUnit::of("kg").text(body.mass),
             speed.figure(body.velocity.x, 2) + "; " + speed.figure(body.velocity.y, 2),
             localNumber(body.restitution), localNumber(body.friction),
             localNumber(body.floorFriction)});
    }
    draft.pages.table(bodies);
    Table ties{{Text::tr("Rod or spring"), Text::tr("Length at rest"), Text::tr("Stiffness, N/m"),
                Text::tr("Damping, N s/m")}};
    for (const std::uint32_t index : draft.scenario.indicesOf<Tie>()) {
        const double drawn = draft.scenario.elements[index].ends().length();
        const auto* spring = draft.scenario.elements[index].as<CoilSpring>();
        ties.push_back(
            spring != nullptr
                ? QStringList{draft.names[index],
                              metres.text(spring->restLength.value_or(drawn), 2),
                              localNumber(spring->stiffness), localNumber(spring->damping)}
                : QStringList{draft.names[index], metres.text(drawn, 2), noFigure(), noFigure()});
    }
    if (ties.size() > 1) {
        draft.pages.table(ties);
    }
}

void writeMechanics(MechanicsDraft& draft, const Task& task) {
    const std::vector<BodySummary>& bodies = draft.bodies;
    draft.pages.section(Text::tr("Loose bodies"));
    writeApparatus(draft);
    QStringList names;
    QStringList results;
    std::vector<std::uint32_t> shown;
    for (const BodySummary& body : bodies) {
        if (shown.size() < fewBodies) {
            shown.push_back(static_cast<std::uint32_t>(names.size()));
        }
        names << body.name;
        results << describe(body);
    }
    draft.pages.bullets(results << describeEnergy(bodies));
    draft.addView(draft.snapshots.at(draft.recording.duration(), ColourBy::Plain),
                  Text::tr("The end of the run, with velocities (v), net forces (F) and trails."));
    const BodyCurves curves =
        BodyCurves::of(BodyReader(draft.recording).tracks(samplesToPlot(bodies.size()), task),
                       names, shown, {0, draft.recording.duration()});
    for (const auto& [lines, axis, caption] :
         {std::tuple(curves.position, Text::tr("Position, %1").arg(ShownUnit::of("m").label),
                     Text::tr("The position of \"%1\".").arg(names.front())),
          std::tuple(curves.speed, Text::tr("Speed, %1").arg(ShownUnit::of("m/s").label),
                     Text::tr("Speed.")),
          std::tuple(curves.energy, Text::tr("Energy, J"),
                     Text::tr("The energy of all bodies and springs."))}) {
        Graph graph{Text::tr("Time, s"), axis};
        for (const Curve& line : lines) {
            graph.series.push_back({line});
        }
        draft.addGraph(graph, caption);
    }
}

class MechanicsChapter : public Chapter {
public:
    void open(const Draft& draft, const Task& /*task*/) override {
        draft_.emplace(MechanicsDraft{draft, BodySummary::of(draft.recording)});
    }

    void addTo(FrontPage& front) const override {
        const std::vector<BodySummary>& bodies = draft_->bodies;
        if (front.kind.isEmpty() && !bodies.empty()) {
            front.kind = Text::tr("Mechanics report");
        }
        for (const BodySummary& body :
             std::span(bodies).first(std::min(bodies.size(), FrontPage::mostListed))) {
            front.points << describe(body);
        }
    }

    void write(const Task& task) override {
        if (!draft_->bodies.empty()) {
            writeMechanics(*draft_, task);
        }
    }

    void writeLimits() const override {
        Pages& pages = draft_->pages;
        if (!draft_->bodies.empty()) {
            pages.subsection(Text::tr("Loose bodies"));
            pages.bullets(
                {Text::tr("Loose bodies are rigid, with Coulomb friction, and have no air drag or "
                          "rolling resistance."),
                 Text::tr("They do not injure people or damage vehicles. Drivers do not see them, "
                          "and people's routes avoid only stationary bodies.")});
        }
    }

private:
    std::optional<MechanicsDraft> draft_;
};

} // namespace

std::unique_ptr<Chapter> mechanicsChapter() {
    return std::make_unique<MechanicsChapter>();
}

} // namespace muster
