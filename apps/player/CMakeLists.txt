# `tenon-player`, the program that `tenon run` executes.

find_package(CLI11 CONFIG REQUIRED)

tenon_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_executable(tenon-player ${sources})
target_include_directories(tenon-player PRIVATE ${PROJECT_SOURCE_DIR}/apps)
target_link_libraries(tenon-player PRIVATE tenon tenon_gamepads CLI11::CLI11 SDL3::SDL3)
tenon_compile_in_units(tenon-player)
tenon_keep_search_path_from_drivers(tenon-player)
add_dependencies(tenon-player tenon_packages)

# Optimising the parser would double its compile time, to save a millisecond.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0)
