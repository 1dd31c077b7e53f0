cmake_minimum_required(VERSION 3.29)
project(Tenon VERSION 0.2.0 LANGUAGES CXX)

include(cmake/options.cmake)
include(cmake/layers.cmake)
include(cmake/relocatable_pch.cmake)

add_custom_command(OUTPUT layers.stamp
    COMMAND ${CMAKE_COMMAND} -DSTAMP=${PROJECT_BINARY_DIR}/layers.stamp
        -P ${PROJECT_SOURCE_DIR}/cmake/check_layers.cmake
    DEPENDS cmake/check_layers.cmake cmake/include_cycles.cmake cmake/layers.cmake
    DEPFILE layers.stamp.d
    COMMENT "Checking the layers"
    VERBATIM)
add_custom_target(check-layers ALL DEPENDS layers.stamp)

add_subdirectory(src)
add_subdirectory(systems)
include(cmake/sdk.cmake)
add_subdirectory(packages/characters)
add_subdirectory(packages/effects)
add_subdirectory(packages/gameplay)
add_subdirectory(packages/jolt)
add_subdirectory(packages/level_tools)
add_subdirectory(packages/lua)
add_subdirectory(packages/navigation)
add_subdirectory(packages/ui)
add_subdirectory(apps/cli)
add_subdirectory(apps/gamepads)
add_subdirectory(apps/importer)
add_subdirectory(apps/launcher)
add_subdirectory(apps/player)
add_subdirectory(apps/probe)
add_subdirectory(apps/shader_checker)
add_subdirectory(apps/test_worker)
if(TENON_BUILD_EDITOR)
    add_subdirectory(apps/editor)
endif()
add_subdirectory(tools)

if(TENON_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
    if(NOT TENON_SANITIZE)
        add_subdirectory(benchmarks)
    endif()
endif()
