# The `tenon` command-line tool.

find_package(CLI11 CONFIG REQUIRED)

tenon_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_executable(tenon-cli ${sources})
set_target_properties(tenon-cli PROPERTIES OUTPUT_NAME tenon)
target_include_directories(tenon-cli PRIVATE ${PROJECT_SOURCE_DIR}/apps)
target_link_libraries(tenon-cli PRIVATE tenon_tools CLI11::CLI11)
target_compile_options(tenon-cli PRIVATE ${TENON_TOOL_OPTIMIZATION})
target_precompile_headers(tenon-cli PRIVATE ${PROJECT_SOURCE_DIR}/src/pch.hpp)
tenon_compile_in_units(tenon-cli)
add_dependencies(tenon-cli tenon_packages tenon-launcher)

# Optimising the parser would double its compile time, to save a millisecond.
set_source_files_properties(parser.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)
