#include "editor/view3d/render/quick_scene.h"

#include "core/error.h"
#include "editor/view3d/models/outdoors.h"

#include <QQmlComponent>
#include <QQuick3DGeometry>
#include <QQuick3DInstancing>
#include <QQuick3DTextureData>
#include <QQuickItem>

namespace muster::view3d {
namespace {

template <class Item>
QByteArray bytesOf(const std::vector<Item>& items) {
    return {reinterpret_cast<const char*>(items.data()),
            static_cast<qsizetype>(items.size() * sizeof(Item))};
}

void load(QQuick3DGeometry& geometry, const Mesh& mesh) {
    using Attribute = QQuick3DGeometry::Attribute;
    // Qt takes no empty buffers, so nothing is a triangle of no size.
    const bool isEmpty = mesh.indices().empty();
    geometry.clear();
    geometry.setStride(sizeof(Vertex));
    geometry.setVertexData(isEmpty ? QByteArray(sizeof(Vertex), 0) : bytesOf(mesh.vertices()));
    geometry.setIndexData(isEmpty ? bytesOf(std::vector<std::uint32_t>(3))
                                  : bytesOf(mesh.indices()));
    geometry.addAttribute(Attribute::IndexSemantic, 0, Attribute::U32Type);
    for (const auto& [meaning, offset] :
         {std::pair(Attribute::PositionSemantic, offsetof(Vertex, position)),
          std::pair(Attribute::NormalSemantic, offsetof(Vertex, normal)),
          std::pair(Attribute::ColorSemantic, offsetof(Vertex, colour)),
          std::pair(Attribute::TexCoord0Semantic, offsetof(Vertex, glow))}) {
        geometry.addAttribute(meaning, static_cast<int>(offset), Attribute::F32Type);
    }
    // All models have the same bounds, so that only their depth bias orders them.
    geometry.setBounds({-1, -1, -1}, {1, 1, 1});
    geometry.update();
}

void load(QQuick3DTextureData& texture, QQuick3DTextureData::Format format, QSize size,
          const QByteArray& bytes) {
    texture.setFormat(format);
    texture.setSize(size);
    texture.setTextureData(bytes);
}

template <class Objects>
QVariantList listOf(Objects& objects) {
    QVariantList list;
    for (QObject& object : objects) {
        list.push_back(QVariant::fromValue(&object));
    }
    return list;
}

} // namespace

class InstanceTable : public QQuick3DInstancing {
public:
    void load(const std::vector<Instance>& instances) {
        static_assert(sizeof(Instance) == sizeof(InstanceTableEntry));
        // As with meshes, nobody is someone of no size.
        table_ = instances.empty() ? QByteArray(sizeof(Instance), 0) : bytesOf(instances);
        markDirty();
    }

protected:
    QByteArray getInstanceBuffer(int* count) override {
        *count = static_cast<int>(table_.size() / sizeof(Instance));
        return table_;
    }

private:
    QByteArray table_;
};

struct QuickScene::Buffers {
    QQuick3DGeometry still, sea, moving, veil;
    std::array<QQuick3DGeometry, crowdModels> people;
    std::array<InstanceTable, crowdModels> tables;
    QQuick3DTextureData sun, smoke;
};

QuickScene::QuickScene() : buffers_(std::make_unique<Buffers>()) {
    for (std::size_t model = 0; model < crowdModels; ++model) {
        load(buffers_->people.at(model), crowdMesh(static_cast<CrowdModel>(model)));
    }
    const auto given = [](QObject& object) { return QVariant::fromValue(&object); };
    const QColor haze(hazeColour);
    QQmlComponent component(&engine_, QUrl("qrc:/view3d/Scene.qml"));
    if (component.isReady()) {
        item_.reset(qobject_cast<QQuickItem*>(component.createWithInitialProperties(
            {{"stillMesh", given(buffers_->still)},
             {"seaMesh", given(buffers_->sea)},
             {"movingMesh", given(buffers_->moving)},
             {"veilMesh", given(buffers_->veil)},
             {"crowdMeshes", listOf(buffers_->people)},
             {"crowdTables", listOf(buffers_->tables)},
             {"sunCells", given(buffers_->sun)},
             {"smokeCells", given(buffers_->smoke)},
             {"shadowReach", QVector2D(toQt(shadowReach))},
             {"smokeReach", SmokeAround::reach},
             {"haze", QVector3D(haze.redF(), haze.greenF(), haze.blueF())}})));
    }
    if (!item_) {
        throw Error(Text::tr("Qt Quick 3D could not be loaded: %1")
                        .arg(component.errors().value(0).description()));
    }
}

QuickScene::~QuickScene() = default;

void QuickScene::showSet(const Set& set) {
    load(buffers_->still, set.mesh);
    load(buffers_->sea, set.sea);
    item_->setProperty("hasSea", set.setting != nullptr);
    load(buffers_->sun, QQuick3DTextureData::RGBA16F, set.sun.size, set.sun.cells);
    item_->setProperty("sunGrid", toFloats(raised(set.sun.corner, set.sun.cellWidth)));
    item_->setProperty("horizon", set.horizon);
}

void QuickScene::showCamera(const Camera& camera, const Set& set) {
    item_->setProperty("eye", toFloats(camera.eye() - raised(set.mesh.origin(), 0)));
    item_->setProperty("attitude",
                       QQuaternion::fromAxes(toFloats(camera.right()), toFloats(camera.up()),
                                             -toFloats(camera.forward())));
    item_->setProperty("fieldOfView", camera.angleAcross(camera.size().height()));
    item_->setProperty("nearest", camera.nearest());
}

void QuickScene::show(const Shot& shot) {
    if (std::exchange(shownSet_, shot.set) != shot.set) {
        showSet(*shot.set);
    }
    showCamera(shot.camera, *shot.set);
    load(buffers_->moving, shot.moving);
    load(buffers_->veil, shot.veil);
    for (std::size_t model = 0; model < crowdModels; ++model) {
        buffers_->tables.at(model).load(shot.crowd.at(model));
    }
    const QImage& clearness = shot.smoke.clearness;
    if (!clearness.isNull()) {
        load(buffers_->smoke, QQuick3DTextureData::R8, clearness.size(),
             {reinterpret_cast<const char*>(clearness.constBits()), clearness.sizeInBytes()});
    }
    item_->setProperty("isInSmoke", !clearness.isNull());
    item_->setProperty("smokeTop", shot.smoke.top);
    item_->setProperty("time", shot.time);
    item_->setProperty("drift", QVector2D(toQt(shot.drift)));
    item_->setProperty("axis", QVector2D(toQt(shot.axis)));
}

} // namespace muster::view3d
