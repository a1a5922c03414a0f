add_library(muster_editor STATIC
    backdrop/backdrop_picture.cpp
    backdrop/picture_import.cpp
    backdrop/svg_drawing.cpp
    canvas/approach_painter.cpp
    canvas/colouring.cpp
    canvas/coverage_painter.cpp
    canvas/dimensions.cpp
    canvas/drawn_plan.cpp
    canvas/hairlines.cpp
    canvas/level_layout.cpp
    canvas/overlays.cpp
    canvas/people_item.cpp
    canvas/people_painter.cpp
    canvas/plan_scene.cpp
    canvas/plan_view.cpp
    canvas/traffic_layer.cpp
    canvas/traffic_moment.cpp
    canvas/typing_box.cpp
    charts/charts_panel.cpp
    charts/people_charts.cpp
    charts/time_chart.cpp
    charts/vehicle_charts.cpp
    document/arranging.cpp
    document/autosave.cpp
    document/census.cpp
    document/checker.cpp
    document/document.cpp
    document/edits.cpp
    document/level_edits.cpp
    document/revision.cpp
    document/type_edits.cpp
    importing/drawing_preview.cpp
    importing/layer_table.cpp
    kinds/building_painter.cpp
    kinds/element_painter.cpp
    kinds/sign_painter.cpp
    kinds/street_painter.cpp
    kinds/vehicle_painter.cpp
    panels/derived_fields.cpp
    panels/field_editors.cpp
    panels/field_form.cpp
    panels/impact_panel.cpp
    panels/incident_list.cpp
    panels/mix_table.cpp
    panels/outline_model.cpp
    panels/outline_panel.cpp
    panels/person_panel.cpp
    panels/place_list.cpp
    panels/points_table.cpp
    panels/problems_panel.cpp
    panels/property_panel.cpp
    panels/results_panel.cpp
    panels/rows_table.cpp
    panels/run_banner.cpp
    panels/types_dialog.cpp
    playback/playback_clock.cpp
    playback/player.cpp
    playback/space_key.cpp
    playback/timeline.cpp
    playback/transport_bar.cpp
    report/picture.cpp
    report/traffic_text.cpp
    report/verification_plots.cpp
    report/wayfinding_text.cpp
    style/icons.cpp
    style/numbers.cpp
    style/theme.cpp
    style/units.cpp
    tools/door_slide.cpp
    tools/draw_tool.cpp
    tools/fill_tool.cpp
    tools/fitting_tool.cpp
    tools/measure_tool.cpp
    tools/picking.cpp
    tools/route_tool.cpp
    tools/select_tool.cpp
    tools/selection_painter.cpp
    tools/snapper.cpp
    tools/tool_palette.cpp
    tools/toolbox.cpp
    tools/typed_point.cpp
    tools/vehicle_tool.cpp)
set_target_properties(muster_editor PROPERTIES AUTOMOC ON)
target_link_libraries(muster_editor PUBLIC muster_core Qt6::Charts Qt6::Concurrent Qt6::Pdf Qt6::Svg
    Qt6::Widgets)
target_precompile_headers(muster_editor PRIVATE
    <QGraphicsView> <QLabel> <QMouseEvent> <QPainter> <QTimer> <QUndoStack> <QtConcurrentRun>
    <algorithm> <functional> <thread> <variant> <vector>)

file(GLOB resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*/*)
qt_add_resources(muster_editor resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})
