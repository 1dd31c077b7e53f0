# The fuzzers, which ./dev fuzz builds. They are a separate CMake project because libFuzzer needs clang.
cmake_minimum_required(VERSION 3.29)
project(TenonFuzz LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(root ${CMAKE_CURRENT_SOURCE_DIR}/../..)
find_library(simdutf simdutf REQUIRED)

file(GLOB base CONFIGURE_DEPENDS ${root}/src/base/*.cpp)
list(FILTER base EXCLUDE REGEX "/(file_batch|plugin_guard|thread_pool|version).cpp$") # Unused here, and they need more of the main build.
file(GLOB_RECURSE document CONFIGURE_DEPENDS ${root}/src/document/*.cpp)
add_library(engine OBJECT ${base} ${document} ${root}/src/base/os/arena.cpp ${root}/src/base/os/file.cpp)
target_include_directories(engine PUBLIC ${root}/include ${root}/src ${root}/tests)
find_path(library_headers entt/entt.hpp REQUIRED) # Also has glm and simdutf.
target_include_directories(engine SYSTEM PUBLIC ${library_headers})
target_precompile_headers(engine PUBLIC ${root}/src/pch.hpp)
target_link_libraries(engine PUBLIC ${simdutf})

set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_compile_options(engine PUBLIC -O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS ${sanitizers})
target_link_options(engine PUBLIC ${sanitizers})

add_executable(fuzz-scenes exercise.cpp)
target_link_libraries(fuzz-scenes PRIVATE engine)

file(GLOB gltf CONFIGURE_DEPENDS ${root}/src/assets/gltf/*.cpp)
set(models import/mesh_processing import/model_builder import/model_sources import/node_poses models/clip models/model)
list(TRANSFORM models REPLACE ".+" "${root}/src/assets/\\0.cpp")
find_library(meshoptimizer meshoptimizer REQUIRED)
add_executable(fuzz-gltf exercise_gltf.cpp ${gltf} ${models})
target_compile_definitions(fuzz-gltf PRIVATE TENON_FUZZ_GLTF)
target_link_libraries(fuzz-gltf PRIVATE engine ${meshoptimizer})
