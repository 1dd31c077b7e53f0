# Tests that drive the editor's real window. Each process starts its own Xvfb, so the tests can run in parallel, and do
# not take the keyboard focus on a desktop.

find_package(Qt6 CONFIG REQUIRED COMPONENTS Test)
find_program(TENON_XDOTOOL xdotool REQUIRED)
find_library(TENON_WEBP_MUX webpmux REQUIRED)

tenon_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
set(shared models/gltf_builder.cpp models/model_files.cpp models/rigged_files.cpp playground.cpp programs.cpp scratch.cpp)
list(TRANSFORM shared PREPEND ../support/)
add_executable(tenon-editor-tests ${sources} ${shared})
target_include_directories(tenon-editor-tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(tenon-editor-tests PRIVATE tenon_editor Qt6::CorePrivate Qt6::Test GTest::gmock GTest::gtest_main
    ${TENON_WEBP_ENCODER} ${TENON_WEBP_MUX})
target_precompile_headers(tenon-editor-tests PRIVATE
    ${PROJECT_SOURCE_DIR}/apps/editor/pch.hpp <gmock/gmock.h> <gtest/gtest.h>)
target_compile_definitions(tenon-editor-tests PRIVATE
    TENON_SOURCE_FOLDER="${source_folder}" TENON_XDOTOOL="${TENON_XDOTOOL}")
tenon_compile_in_units(tenon-editor-tests)
add_dependencies(tenon-editor-tests tenon-editor test_sparks)

# A window test takes over twice as long under the sanitizers, so CI runs only the tests below with them, and the rest
# in the optimised build. CTest matches substrings of labels, so "window-sanitized" counts as both labels. The slowest
# check, stack-use-after-return, is disabled for these tests.
string(JOIN ":" sanitized
    "Changes.*" "Console.*" "Hierarchy.*" "InSceneView.*" "Inspector.*" "InspectorPrefabs.*" "Manual.*" "NothingLost.*"
    "Panels.*" "Projects.*")
gtest_discover_tests(tenon-editor-tests DISCOVERY_MODE PRE_TEST TEST_FILTER "-${sanitized}" PROPERTIES LABELS window)
gtest_discover_tests(tenon-editor-tests DISCOVERY_MODE PRE_TEST TEST_FILTER "${sanitized}"
    PROPERTIES LABELS window-sanitized ENVIRONMENT ASAN_OPTIONS=malloc_context_size=8:detect_stack_use_after_return=0)

# Qt reads the display scale only once, so each scale needs its own process.
foreach(name InSceneView.WhatIsOnTheScreenIsWhatThePointerGets Window.AtFirstItIsMaximisedIfTheScreenIsSmall
        GameplayInEditor.TheVersionAndTheIconAreProjectSettings)
    foreach(scale 1.5 2)
        add_test(NAME ${name}AtScale${scale} COMMAND tenon-editor-tests --gtest_filter=${name})
        set_tests_properties(${name}AtScale${scale} PROPERTIES LABELS window ENVIRONMENT QT_SCALE_FACTOR=${scale})
    endforeach()
endforeach()
