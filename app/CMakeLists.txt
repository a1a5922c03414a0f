muster_library(muster_app RUN_ONCE ".")
set_target_properties(muster_app PROPERTIES AUTOMOC ON)
target_link_libraries(muster_app PUBLIC muster_editor)
target_precompile_headers(muster_app REUSE_FROM muster_editor)

file(GLOB languages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(translations ${languages} OPTIONS -silent)
qt_add_resources(muster_app translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translations})

file(GLOB_RECURSE pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(muster_app manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${pages}
    ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md ${PROJECT_SOURCE_DIR}/LICENSE)

# The loader looks for each symbol in the libraries in turn, so those with the most go first.
add_library(muster_program INTERFACE)
target_link_options(muster_program INTERFACE
    "$<$<PLATFORM_ID:Linux>:SHELL:-Wl,--push-state,--no-as-needed $<TARGET_FILE:Qt6::Core> $<TARGET_FILE:Qt6::Gui> -Wl,--pop-state>")
target_link_libraries(muster_program INTERFACE muster_app)

add_executable(muster main.cpp)
target_link_libraries(muster PRIVATE muster_program)
