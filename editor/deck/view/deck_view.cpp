#include "editor/deck/view/deck_view.h"

#include "core/deck/deck_checks.h"
#include "core/deck/deck_model.h"
#include "core/model/deck/deck_fitting.h"
#include "core/systems/deck/drill_orders.h"
#include "editor/deck/deck_painter.h"
#include "editor/deck/deck_snapshot.h"
#include "editor/deck/view/deck_chapter.h"
#include "editor/drill/commander.h"
#include "editor/drill/drill_text.h"
#include "editor/drill/instruments.h"
#include "editor/tools/toolbox.h"
#include "editor/view3d/ship/ship.h"
#include "editor/whatif/system_tool.h"

namespace muster {
namespace {

class CrewTool : public SystemTool {
public:
    CrewTool(Player& player, QWidget& window, const std::function<void()>& leave,
             const std::function<void(Intervention)>& intervene)
        : player_(player),
          commander_(player, window,
                     [&player, intervene](const deck::Order& order) {
                         intervene(order.at(frameAfter(player.clock().time()),
                                            *DeckSnapshot::in(player.view().overlays()).layout));
                     }),
          tool_(commander_, leave,
                Text::tr("Click a crew member, and then a place on deck, a control or the quay.")) {
    }

    [[nodiscard]] Act act() const override { return acts::Order{}; }
    [[nodiscard]] QString label() const override { return Text::tr("Give the Crew an &Order"); }
    [[nodiscard]] bool applies() const override {
        return player_.runs().recording()->scenario().has<CrewMember>() &&
               hasDeck(*player_.runs().recording());
    }
    void begin() override {
        player_.view().chooseFigure(player_.view().chosenFigure().value_or(0));
    }
    Tool& tool() override { return tool_; }
    void click(const Ray& ray) override { commander_.click(ray); }

private:
    Player& player_;
    Commander commander_;
    OrderTool tool_;
};

class DeckView : public SystemView {
public:
    [[nodiscard]] QLatin1String name() const override { return QLatin1String("deck"); }
    [[nodiscard]] std::unique_ptr<Chapter> chapter() const override { return deckChapter(); }

    void addText(const Recording& recording, RunText& text) const override {
        const Settings& settings = recording.scenario().settings;
        const std::optional<DrillScore> score = drillScoreOf(recording);
        if (!score) {
            return;
        }
        std::erase_if(text.interventions, isOrder);
        if (settings.hasOrders()) {
            text.conditions +=
                Text::tr("%1: %2").arg(
                    settings.trainee.isEmpty() ? Text::tr("Trainee") : settings.trainee,
                    Text::tr(
                        Drill::modes.at(static_cast<std::size_t>(settings.drill->mode)).label)) +
                '\n';
        }
        if (!score->steps.empty()) {
            text.remarks += describe(*score) + "\n\n" + tableOf(stepTable(*settings.drill, *score));
        }
    }

    [[nodiscard]] QString scoreOf(const Recording& recording) const override {
        const std::optional<DrillScore> score = drillScoreOf(recording);
        return score && score->end ? describe(*score) : QString();
    }

    [[nodiscard]] bool paint(const Canvas& canvas, const Element& element,
                             const Viewing& viewing) const override {
        if (element.is<DeckPart>()) {
            paintDeckElement(canvas, element, viewing);
        }
        return element.is<DeckPart>();
    }

    [[nodiscard]] std::shared_ptr<const Overlay>
    overlayAtStartOf(const Scenario& scenario) const override {
        if (!scenario.has<Ship>() || !deck::hasSoundShip(scenario)) {
            return nullptr;
        }
        auto start = std::make_shared<DeckSnapshot>();
        start->layout = std::make_shared<const deck::Layout>(deck::Layout::of(scenario));
        start->state = deck::DeckModel::startOf(*start->layout);
        return start;
    }

    [[nodiscard]] std::shared_ptr<OverlayReader>
    overlayReader(const Recording& recording) const override {
        return hasDeck(recording) ? std::make_shared<DeckSnapshotReader>(recording) : nullptr;
    }

    [[nodiscard]] std::shared_ptr<const view3d::Setting>
    settingFor(const Overlay& start) const override {
        const auto* snapshot = dynamic_cast<const DeckSnapshot*>(&start);
        return snapshot != nullptr ? view3d::shipSetting(snapshot->layout) : nullptr;
    }

    void addTools(Toolbox& toolbox) const override {
        toolbox.addGroup({Text::tr("Deck"), Workspace::Deck});
        constexpr Qt::Modifier alt = Qt::ALT;
        toolbox.addDrawTool(
            Ship{}, alt | Qt::Key_1,
            Text::tr("Click round the mooring deck's outline, bow to the right, and press Enter. "
                     "For a ready-made forecastle, use File > New from Template."));
        toolbox.addDrawTool(
            Windlass{}, alt | Qt::Key_2,
            Text::tr("Drag from the windlass's gypsy to the hawse pipe, at least 4 m away."));
        toolbox.addArrowTool(Winch{}, Text::tr("Place Winch"), alt | Qt::Key_3,
                             Text::tr("Drag from the winch's drum towards its fairlead."));
        toolbox.addDrawTool(Fairlead{}, alt | Qt::Key_4,
                            Text::tr("Click on deck, at the ship's side."));
        toolbox.addDrawTool(Bollard{}, alt | Qt::Key_5, Text::tr("Click on a quay, or on deck."));
        toolbox.addDrawTool(
            Quay{}, alt | Qt::Key_6,
            Text::tr("Drag a rectangle beside the ship, or click each corner and press Enter."));
        toolbox.addDrawTool(
            Platform{}, alt | Qt::Key_7,
            Text::tr("Drag a rectangle, and type the platform's height. Draw a platform lower than "
                     "the mooring deck beside that deck, not inside it."));
        toolbox.addDrawTool(Ladder{}, alt | Qt::Key_8, Text::tr("Drag from one deck to another."));
        toolbox.addDrawTool(CrewMember{}, alt | Qt::Key_9,
                            Text::tr("Click on deck to place a crew member. Then choose a role."));
    }

    [[nodiscard]] std::shared_ptr<SystemTool>
    interventionTool(Player& player, QWidget& window, const std::function<void()>& leave,
                     const std::function<void(Intervention)>& intervene) const override {
        return std::make_shared<CrewTool>(player, window, leave, intervene);
    }

    [[nodiscard]] Charts charts(Player& player) const override {
        return {new Instruments(player), Text::tr("Deck"),
                [](const Scenario& scenario) { return scenario.has<Ship>(); }};
    }
};

} // namespace

const SystemView& deckView() {
    static const DeckView view;
    return view;
}

} // namespace muster
