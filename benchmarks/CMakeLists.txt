# `./dev bench`. Each benchmark times Tenon and its baseline alternately, and reports their ratio.

find_package(assimp CONFIG REQUIRED)
find_package(benchmark CONFIG REQUIRED)
find_package(simdjson CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(tenon-benchmarks ${sources} ${PROJECT_SOURCE_DIR}/tests/support/branch_pairs.cpp)
target_include_directories(tenon-benchmarks PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/tests
    ${PROJECT_SOURCE_DIR}/packages/characters/include ${PROJECT_SOURCE_DIR}/packages/effects/include
    ${PROJECT_SOURCE_DIR}/packages/ui/include)
target_link_libraries(tenon-benchmarks PRIVATE tenon_tools assimp::assimp simdjson::simdjson benchmark::benchmark_main)
if(TARGET tenon_navigation)
    target_sources(tenon-benchmarks PRIVATE navigation/agents.cpp)
    target_include_directories(tenon-benchmarks PRIVATE ${PROJECT_SOURCE_DIR}/packages/navigation/include)
    target_link_libraries(tenon-benchmarks PRIVATE tenon_recast)
endif()
tenon_compile_in_units(tenon-benchmarks)

# The baseline for hot reload is a plain compiler run, which needs glm.
find_package(glm CONFIG REQUIRED)
target_compile_definitions(tenon-benchmarks PRIVATE
    TENON_COMPILER="${CMAKE_CXX_COMPILER}"
    TENON_GLM_INCLUDE="$<LIST:GET,$<TARGET_PROPERTY:glm::glm-header-only,INTERFACE_INCLUDE_DIRECTORIES>,0>")

file(RELATIVE_PATH source_folder ${PROJECT_BINARY_DIR} ${PROJECT_SOURCE_DIR})
target_compile_definitions(tenon-benchmarks PRIVATE TENON_SOURCE_FOLDER="${source_folder}")

# A separate target, so that Jolt's compiler options do not affect the other benchmarks.
add_library(tenon_bare_jolt OBJECT jolt/bare_jolt.cpp)
target_link_libraries(tenon_bare_jolt PRIVATE tenon_jolt_library)
target_link_libraries(tenon-benchmarks PRIVATE tenon_bare_jolt)
add_dependencies(tenon-benchmarks tenon-cli tenon-player)

if(TENON_BUILD_EDITOR)
    add_subdirectory(editor)
    add_dependencies(tenon-benchmarks tenon-editor-benchmarks)
endif()
