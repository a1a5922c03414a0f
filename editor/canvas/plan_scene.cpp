#include "editor/canvas/plan_scene.h"

#include "core/model/levels.h"
#include "core/model/names.h"
#include "editor/canvas/coverage_painter.h"
#include "editor/canvas/people_item.h"
#include "editor/kinds/element_painter.h"

#include <QGraphicsItem>

namespace muster {

class ElementItem : public QGraphicsItem {
public:
    static constexpr int elementType = UserType + 1;

    ElementItem(const PlanScene& scene, int level) : scene_(scene), level_(level) {}

    [[nodiscard]] const Element& element() const { return element_; }
    [[nodiscard]] int level() const { return level_; }

    /// With no offset, it shows only as a ghost, if at all.
    void place(std::optional<Vec2> offset, bool isBelow) {
        const bool isGhost = !offset && isBelow && !element_.is<Floor>() &&
                             !element_.isOpenArea() && !element_.is<Sign>() &&
                             !element_.is<Flight>() && !element_.is<Person>();
        setPos(toQt(offset.value_or(Vec2{})));
        setVisible(offset || isGhost);
        setOpacity(isGhost ? 0.17 : 1);
        setZValue(isGhost ? layerOf({Floor{}}) + 0.5 : layerOf(element_));
    }

    void show(const Element& element, std::vector<WallPiece> pieces) {
        if (element == element_ && pieces == pieces_) {
            return;
        }
        prepareGeometryChange();
        element_ = element;
        pieces_ = std::move(pieces);
        constexpr double markings = 0.5;
        const double beyond = element.is<Tree>() ? element.as<Tree>()->crown
                              : element.is<SignalPlan>() || element.is<Sign>()
                                  ? 1.5
                                  : element.halfWidth();
        bounds_ = toQt(element.bounds().grown(beyond + markings));
    }

    [[nodiscard]] int type() const override { return elementType; }
    [[nodiscard]] QRectF boundingRect() const override { return bounds_; }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
               QWidget* /*widget*/) override {
        paintElement({*painter, PlanColours::current()}, element_,
                     {pieces_, level_, scene_.time()});
    }

private:
    const PlanScene& scene_;
    int level_;
    Element element_;
    std::vector<WallPiece> pieces_;
    QRectF bounds_;
};

namespace {

class LayerItem : public QGraphicsItem {
public:
    LayerItem(double height, std::function<void(const Canvas&)> painting)
        : painting_(std::move(painting)) {
        setZValue(height);
    }

    [[nodiscard]] QRectF boundingRect() const override {
        return toQt(Box{{}, {}}.grown(2 * limits::coordinate));
    }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
               QWidget* /*widget*/) override {
        painting_({*painter, PlanColours::current()});
    }

private:
    std::function<void(const Canvas&)> painting_;
};

} // namespace

PlanScene::PlanScene(Document& document, Player& player, const Checker& checker)
    : document_(document), player_(player), checker_(checker), traffic_(document, player),
      people_(new PeopleItem(player, layout_)) {
    addItem(people_);
    addItem(new LayerItem(roadLayer, [this](const Canvas& canvas) {
        layout_.offsetOf(0) ? traffic_.paintRoads(canvas) : void();
    }));
    addItem(new LayerItem(vehicleLayer, [this](const Canvas& canvas) {
        layout_.offsetOf(0) ? traffic_.paintVehicles(canvas) : void();
    }));
    addItem(new LayerItem(roadLayer + 0.5, [this](const Canvas& canvas) {
        if (const CheckResult& result = checker_.result(); showsCoverage() && result.coverage) {
            layout_.forEachLevel(canvas, [&](int level) {
                paintCoverage(canvas, *result.coverage, *result.scenario, level,
                              document_.selection());
            });
        }
    }));
    connect(&document, &Document::levelChanged, this, &PlanScene::arrangeLevels);
    connect(&document, &Document::changed, this, &PlanScene::mirrorDocument);
    connect(&checker, &Checker::updated, this, &PlanScene::showStarts);
    connect(&player, &Player::changed, this, [this] {
        if (startsShownFor_ != player_.recording().get()) {
            showStarts();
        }
    });
    mirrorDocument();
}

void PlanScene::mirrorDocument() {
    const Scenario& scenario = document_.scenario();
    std::vector<std::vector<WallPiece>> pieces = wallPieces(scenario);
    auto unused = std::exchange(items_, {});
    for (std::size_t i = 0; i < scenario.elements.size(); ++i) {
        const Element& element = scenario.elements[i];
        for (const int level : {element.level, element.topLevel()}) {
            if (ElementItem*& item = items_[{element.key, level}]; item == nullptr) {
                item = unused.take({element.key, level});
                item = item != nullptr ? item : new ElementItem(*this, level);
                item->show(element, std::exchange(pieces[i], {}));
                item->scene() == nullptr ? addItem(item) : void();
            }
        }
    }
    qDeleteAll(unused);
    names_ = elementNames(scenario);
    traffic_.mirrorDocument();
    arrangeLevels();
    showStarts();
}

void PlanScene::arrangeLevels() {
    constexpr double usualAspect = 1.7;
    const Scenario& scenario = document_.scenario();
    layout_ = showsAll_ ? LevelLayout::sideBySide(scenario, usualAspect)
                        : LevelLayout::only(document_.level());
    const std::vector<int> levels = levelsOf(scenario);
    const auto current = std::ranges::lower_bound(levels, document_.level());
    for (ElementItem* item : std::as_const(items_)) {
        item->place(layout_.offsetOf(item->level()),
                    current != levels.begin() && item->level() == *(current - 1));
    }
    setSceneRect(toQt(
        layout_.boundsOf(scenario.elements.empty() ? Box{{}, {}} : scenario.bounds()).grown(10)));
    update();
}

void PlanScene::showAllLevels(bool all) {
    showsAll_ = all;
    arrangeLevels();
}

void PlanScene::allowCoverage(bool isAllowed) {
    isCoverageAllowed_ = isAllowed;
    update();
}

std::vector<PersonState> PlanScene::people() const {
    std::vector<PersonState> here;
    std::ranges::copy_if(
        player_.people(), std::back_inserter(here),
        [this](const PersonState& person) { return person.level == document_.level(); });
    return here;
}

/// Before a run, everyone's starting spot. After an edit, those of crowds that the run lacks.
void PlanScene::showStarts() {
    startsShownFor_ = player_.recording().get();
    QSet<ElementKey> recorded;
    const auto isAsDrawn = [this](const Element& element) {
        const ElementItem* item = items_.value({element.key, element.level});
        return item != nullptr && item->element() == element;
    };
    if (startsShownFor_ != nullptr) {
        for (const Element& element : startsShownFor_->scenario().elements) {
            if (isAsDrawn(element)) {
                recorded.insert(element.key);
            }
        }
    }
    std::vector<PersonMark> spots;
    for (const Element& element : checker_.result().scenario->elements) {
        if (isAsDrawn(element) && !recorded.contains(element.key)) {
            for (const Walker& walker : checker_.result().starts.value(element.key)) {
                spots.push_back(PersonMark::of(walker,
                                               {.heading = 90,
                                                .position = walker.start,
                                                .level = static_cast<std::int16_t>(element.level)},
                                               0));
            }
        }
    }
    people_->setStarts(std::move(spots));
    update();
}

std::vector<const Element*> PlanScene::elementsIn(const Box& box) const {
    std::vector<const Element*> found;
    for (const QGraphicsItem* item :
         items(toQt(box).translated(toQt(offset())), Qt::IntersectsItemBoundingRect)) {
        if (item->type() == ElementItem::elementType &&
            static_cast<const ElementItem*>(item)->level() == document_.level()) {
            found.push_back(&static_cast<const ElementItem*>(item)->element());
        }
    }
    return found;
}

} // namespace muster
