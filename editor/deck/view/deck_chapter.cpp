#include "editor/deck/view/deck_chapter.h"

#include "core/systems/deck/deck_pages.h"
#include "editor/drill/drill_text.h"
#include "editor/report/pdf/input_tables.h"

namespace muster {
namespace {

void writeShipAndGear(const Draft& draft) {
    inputs::addTable(
        draft, Text::tr("Ship"),
        inputs::tableOfKind<Ship>(
            draft,
            {Text::tr("Ship"), inputs::withUnit(Text::tr("Size"), "m"), Text::tr("Displacement, t"),
             inputs::withUnit(Text::tr("Water depth"), "m"), Text::tr("Strongest wind, m/s"),
             Text::tr("Current, m/s")},
            [](const Element& /*element*/, const Ship& ship) {
                const ShownUnit metres = ShownUnit::of("m");
                double wind = 0;
                for (const std::vector<double>& row : ship.wind) {
                    wind = std::max(wind, row[Ship::Speed]);
                }
                return QStringList{Text::tr("%1 × %2").arg(metres.figure(ship.length, 0),
                                                           metres.figure(ship.beam, 0)),
                                   localNumber(ship.displacement), metres.figure(ship.depth, 1),
                                   localNumber(wind), localNumber(length(ship.current), 2)};
            }),
        1);
    inputs::addTable(
        draft, Text::tr("Windlasses and winches"),
        inputs::tableOfKind<DeckMachine>(
            draft,
            {Text::tr("Machine"), Text::tr("Chain or line"), Text::tr("Breaking load, kN"),
             Text::tr("Brake slips at, kN"), Text::tr("Pull, kN"), Text::tr("Speed, m/min")},
            [](const Element& element, const DeckMachine& gear) {
                return QStringList{
                    element.is<Winch>()
                        ? inputs::choiceOf(Winch::materials, element.as<Winch>()->material)
                        : Text::tr("Chain"),
                    localNumber(gear.breakingLoad),
                    localNumber(gear.breakingLoad * gear.brakeHolds / 100, 0),
                    localNumber(gear.pull), localNumber(gear.speed)};
            }),
        2);
}

class DeckChapter : public Chapter {
public:
    void open(const Draft& draft, const Task& /*task*/) override {
        draft_.emplace(draft);
        score_ = drillScoreOf(draft.recording);
    }

    void addTo(FrontPage& front) const override {
        const Settings& settings = draft_->scenario.settings;
        if (hasDeck(draft_->recording) && !draft_->scenario.isEvacuation()) {
            front.kind = Text::tr("Deck report");
        }
        front.isBad = front.isBad || (score_ && !score_->passes());
        if (!settings.trainee.isEmpty() && settings.drill) {
            front.provenance.push_back({Text::tr("Trainee"), settings.trainee});
        }
        if (settings.drill) {
            front.provenance.push_back(
                {Text::tr("Drill mode"),
                 Text::tr(Drill::modes.at(static_cast<std::size_t>(settings.drill->mode)).label)});
        }
    }

    void writeInputs() const override { writeShipAndGear(*draft_); }

    void write(const Task& /*task*/) override {
        const auto& draft = *draft_;
        Pages& pages = draft_->pages;
        if (!hasDeck(draft.recording)) {
            return;
        }
        const double end = draft.recording.outcome()->time;
        pages.section(Text::tr("On deck"));
        draft.addView(draft.snapshots.at(end, ColourBy::Speed),
                      Text::tr("At the end, %1.").arg(inSeconds(end)));
        if (score_ && !score_->steps.empty()) {
            pages.subsection(Text::tr("The procedure"));
            pages.paragraph(describe(*score_));
            pages.table(stepTable(*draft.scenario.settings.drill, *score_), 2);
        }
    }

    void writeLimits() const override {
        Pages& pages = draft_->pages;
        if (hasDeck(draft_->recording)) {
            pages.subsection(Text::tr("The deck"));
            pages.bullets(
                {Text::tr("The deck model is for rehearsing procedures, not for designing "
                          "moorings. There are no waves, the seabed is level, and the chain always "
                          "hangs in a static catenary."),
                 Text::tr("The procedure was written by the instructor and is not a standard. "
                          "Procedures differ between ships."),
                 Text::tr("The engine, the tugs and the aft mooring party follow simple rules "
                          "devised for Muster."),
                 Text::tr("A fan-shaped snap-back zone shows where a parted line is most likely to "
                          "go. No part of a mooring deck is safe while a line is under load.")});
        }
    }

private:
    std::optional<Draft> draft_;
    std::optional<DrillScore> score_;
};

} // namespace

std::unique_ptr<Chapter> deckChapter() {
    return std::make_unique<DeckChapter>();
}

} // namespace muster
