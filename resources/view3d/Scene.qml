import QtQuick
import QtQuick3D

// Metres from the set's origin, with z up. The materials do their own lighting, which costs a
// software renderer a fraction of what Qt's does.
View3D {
    id: view

    required property Geometry stillMesh
    required property Geometry seaMesh
    required property Geometry movingMesh
    required property Geometry veilMesh
    // In the order of CrowdModel.
    required property var crowdMeshes
    required property var crowdTables
    required property TextureData sunCells
    required property TextureData smokeCells
    required property vector2d shadowReach
    required property real smokeReach
    required property vector3d haze

    property alias eye: lens.position
    property alias attitude: lens.rotation
    property alias fieldOfView: lens.fieldOfView
    property alias nearest: lens.clipNear
    property real horizon: 1
    // The corner of the sun map, and the width of its cells.
    property vector3d sunGrid
    property bool isInSmoke
    property real smokeTop
    property real time
    property bool hasSea
    // As in Shot.
    property vector2d drift
    property vector2d axis

    component Lit: CustomMaterial {
        property TextureInput sunMap: TextureInput { texture: sunTexture }
        property TextureInput smokeMap: TextureInput { texture: smokeTexture }
        property vector2d shadowReach: view.shadowReach
        property vector3d sunGrid: view.sunGrid
        property vector3d haze: view.haze
        property real horizon: view.horizon
        property real smokeReach: view.smokeReach
        property real smokeTop: view.smokeTop

        shadingMode: CustomMaterial.Unshaded
        fragmentShader: "lit.frag"
    }

    component People: Model {
        required property int detail

        geometry: view.crowdMeshes[detail]
        instancing: view.crowdTables[detail]
        materials: view.isInSmoke ? smokyPerson : clearPerson
        depthBias: detail - 10
    }

    component Surfaces: Model {
        materials: view.isInSmoke ? smokySurface : clearSurface
    }

    component Sheer: CustomMaterial {
        property real time: view.time

        shadingMode: CustomMaterial.Unshaded
        fragmentShader: "veil.frag"
        sourceBlend: CustomMaterial.One
        destinationBlend: CustomMaterial.OneMinusSrcAlpha
    }

    renderMode: View3D.Underlay
    camera: lens
    environment: SceneEnvironment { tonemapMode: SceneEnvironment.TonemapModeNone }

    PerspectiveCamera { id: lens; clipFar: 3 * view.horizon }

    Texture {
        id: sunTexture
        textureData: view.sunCells
        minFilter: Texture.Nearest
        magFilter: Texture.Nearest
    }
    Texture {
        id: smokeTexture
        textureData: view.smokeCells
        tilingModeVertical: Texture.ClampToEdge
    }
    Lit { id: clearSurface; vertexShader: "surface.vert" }
    Lit { id: smokySurface; vertexShader: "surface.vert"; fragmentShader: "lit-SMOKE.frag" }
    Lit {
        id: water

        property real time: view.time
        property vector2d drift: view.drift
        property vector2d axis: view.axis

        vertexShader: "surface.vert"
        fragmentShader: "lit-SEA.frag"
    }
    Lit { id: clearPerson; vertexShader: "person.vert" }
    Lit { id: smokyPerson; vertexShader: "person.vert"; fragmentShader: "lit-SMOKE.frag" }

    // What is small is drawn first, so that what it hides is never shaded.
    People { detail: 0 }
    People { detail: 1 }
    People { detail: 2 }
    People { detail: 3 }
    Surfaces { geometry: view.movingMesh; depthBias: -2 }
    Surfaces { geometry: view.stillMesh }
    Model {
        geometry: view.seaMesh
        visible: view.hasSea
        depthBias: 2
        materials: view.isInSmoke ? smokySurface : water
    }

    People {
        detail: 4
        materials: Sheer { vertexShader: "shadow.vert" }
        depthBias: 10
        visible: !view.isInSmoke
    }
    Model { geometry: view.veilMesh; materials: Sheer { vertexShader: "veil.vert" } }
}
