muster_library(muster_editor RUN_ONCE
    "charts|deck|drill|exercise|importing|panels|report|study|style|systems|table|text|tools|whatif")
set_target_properties(muster_editor PROPERTIES AUTOMOC ON)
target_link_libraries(muster_editor PUBLIC muster_core Qt6::Charts Qt6::Concurrent Qt6::Pdf Qt6::Svg
    Qt6::Widgets Qt6::OpenGL Qt6::Quick Qt6::Quick3D)
target_precompile_headers(muster_editor PRIVATE
    <QBoxLayout> <QDialog> <QGraphicsView> <QLabel> <QMenu> <QMouseEvent> <QPainter> <QTimer> <QUndoStack> <QtConcurrentRun>
    [["editor/playback/player.h"]])

file(GLOB resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*/*)
qt_add_resources(muster_editor resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})

# A software renderer runs both sides of every branch, so what few pictures need is compiled apart.
set(lit_shader ${PROJECT_SOURCE_DIR}/resources/view3d/lit.frag)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${lit_shader})
file(READ ${lit_shader} lit_source)
foreach(variant IN ITEMS SMOKE SEA)
    set(shader ${CMAKE_CURRENT_BINARY_DIR}/view3d/lit-${variant}.frag)
    file(CONFIGURE OUTPUT ${shader} CONTENT "#define ${variant}\n${lit_source}" @ONLY)
    list(APPEND shaders ${shader})
endforeach()
qt_add_resources(muster_editor shaders PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${shaders})
