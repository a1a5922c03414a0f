cmake_minimum_required(VERSION 3.25)
project(Muster VERSION 0.2.0 LANGUAGES CXX)

option(MUSTER_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
option(MUSTER_TESTS "Build the tests and benchmarks" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${MUSTER_WARNINGS_AS_ERRORS})
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Widgets Charts OpenGL Pdf Quick Quick3D
    Svg LinguistTools)
find_package(box2d 2.4 REQUIRED)
find_package(GEOS 3.11 REQUIRED)
find_package(hwy REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(NLopt REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(TBB REQUIRED)
find_package(zstd REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(dxflib REQUIRED IMPORTED_TARGET dxflib)

if(NOT MSVC)
    # Without fused multiply-adds, every processor rounds alike and gives the same run.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -ffp-contract=off -fno-math-errno)
endif()
add_compile_definitions(QT_NO_KEYWORDS MUSTER_VERSION="${PROJECT_VERSION}")

# Each folder is compiled and linted as one unit, since most of the time goes on the same headers.
function(muster_unite_folders target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        get_filename_component(folder ./${source} DIRECTORY)
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

add_subdirectory(core)
add_subdirectory(editor)
add_subdirectory(app)
include(packaging/install.cmake)

if(MUSTER_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
