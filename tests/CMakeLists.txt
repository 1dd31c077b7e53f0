# The test folders mirror src/. All the tests that need no window are built into one program.

find_package(GTest CONFIG REQUIRED)
find_package(libjpeg-turbo CONFIG REQUIRED)
find_package(OpenEXR CONFIG REQUIRED)
find_package(ZLIB REQUIRED)
find_library(TENON_WEBP_ENCODER webp REQUIRED)
include(GoogleTest)

# Tests spend their time in the engine, so optimising them would only slow the build.
add_compile_options(-O0)
if(TENON_SANITIZE)
    add_compile_options(-fno-sanitize=undefined) # The engine keeps it. Here it would add over a minute to the build.
endif()

set(packages characters effects gameplay level_tools ui)
if(TARGET tenon_navigation)
    list(APPEND packages navigation)
endif()
tenon_sources(sources support cli compatibility examples fuzz lua ${packages} ${TENON_LAYERS} ${TENON_SYSTEMS})
add_executable(tenon-tests ${sources})
list(TRANSFORM packages REPLACE ".+" "${PROJECT_SOURCE_DIR}/packages/\\0/include" OUTPUT_VARIABLE package_headers)
target_include_directories(tenon-tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ${package_headers})
target_link_libraries(tenon-tests PRIVATE tenon_tools GTest::gmock GTest::gtest_main)
target_link_libraries(tenon-tests PRIVATE libjpeg-turbo::turbojpeg ${TENON_EPOXY_LIBRARY} ${TENON_sndfile_LIBRARY}
    OpenEXR::OpenEXR ZLIB::ZLIB ${TENON_WEBP_ENCODER} ${TENON_meshoptimizer_LIBRARY})
target_precompile_headers(tenon-tests PRIVATE ${PROJECT_SOURCE_DIR}/src/pch.hpp <gmock/gmock.h> <gtest/gtest.h>)
tenon_compile_in_units(tenon-tests)
add_subdirectory(prebuilt_package)
add_dependencies(tenon-tests tenon-cli tenon-player test_sparks)

# The path is relative to the build folder, so that all checkouts can share the compiler cache.
file(RELATIVE_PATH source_folder ${PROJECT_BINARY_DIR} ${PROJECT_SOURCE_DIR})
target_compile_definitions(tenon-tests PRIVATE TENON_EDITOR TENON_SOURCE_FOLDER="${source_folder}")

# CI runs the tests labelled "sanitized" under the sanitizers. It runs the tests below in the optimised build instead,
# because they spend their time in the compiler or in git, play whole examples, or are extra seeds of a long property
# test.
string(JOIN ":" not_sanitized
    "Blend.*" "CliBuild.*" "CliLiveCode.*" "Export.*" "SmallExport.*" "Packages.*" "Release01.*" "Workshop.*" "WeatherExample.*" "FatalFaults.*"
    "Commands/ScriptIdentity.*" "Seeds/RandomFileMerges.*" "PhysicsExample.*" "CppGameplayTests.*" "ConformanceDeterminism.*"
    "PhysicsEventsTest.PairsAlternate*" "Seeds/RandomPrefabs.*/??" "RenamedExport.*" "Reloading.ATaskNames*"
    "ShaderVariants.*" "UiMenus.Screenshots*" "Chase.*" "Examples/ExampleTimelines.*/platformer"
    "Examples/ExampleTimelines.*/physics" "Each/GameTemplates.*" "Shipping.*")
foreach(seed RANGE 1 9)
    string(APPEND not_sanitized ":Seeds/RandomEdits.*/${seed}:Seeds/RandomMerges.*/${seed}")
endforeach()
gtest_discover_tests(tenon-tests DISCOVERY_MODE PRE_TEST TEST_FILTER "${not_sanitized}")
gtest_discover_tests(tenon-tests DISCOVERY_MODE PRE_TEST TEST_FILTER "-${not_sanitized}:Dungeon.*" PROPERTIES LABELS sanitized)

# The dungeon is played to its end, which takes minutes. Its cost makes CTest start it first.
gtest_discover_tests(tenon-tests DISCOVERY_MODE PRE_TEST TEST_FILTER "Dungeon.*" PROPERTIES TIMEOUT 900 COST 300)

if(TENON_BUILD_EDITOR)
    add_subdirectory(editor)
endif()
add_subdirectory(tools)
