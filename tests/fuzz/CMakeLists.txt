# The fuzzer, which ./dev fuzz builds. It is a project of its own because libFuzzer needs clang.
cmake_minimum_required(VERSION 3.29)
project(TenonFuzz LANGUAGES CXX)

set(root ${CMAKE_CURRENT_SOURCE_DIR}/../..)
find_package(simdjson CONFIG REQUIRED)

file(GLOB base CONFIGURE_DEPENDS ${root}/src/base/*.cpp)
list(FILTER base EXCLUDE REGEX "/(file_batch|version).cpp$") # Unused here, and they need more of the main build.
file(GLOB_RECURSE document CONFIGURE_DEPENDS ${root}/src/document/*.cpp)
add_executable(tenon-fuzz exercise.cpp ${base} ${document} ${root}/src/base/os/arena.cpp ${root}/src/base/os/file.cpp)
set_target_properties(tenon-fuzz PROPERTIES CXX_STANDARD 23 CXX_SCAN_FOR_MODULES OFF)
target_include_directories(tenon-fuzz PRIVATE ${root}/include ${root}/src ${root}/tests)
target_precompile_headers(tenon-fuzz PRIVATE ${root}/src/pch.hpp)
target_link_libraries(tenon-fuzz PRIVATE simdjson::simdjson)

set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_compile_options(tenon-fuzz PRIVATE -O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS ${sanitizers})
target_link_options(tenon-fuzz PRIVATE ${sanitizers})
