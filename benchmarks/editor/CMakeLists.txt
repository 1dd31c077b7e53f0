# Benchmarks that drive the editor's real window, on their own Xvfb server.

find_package(Qt6 CONFIG REQUIRED COMPONENTS Test)

tenon_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_executable(tenon-editor-benchmarks ${sources} ../workloads.cpp
    ${PROJECT_SOURCE_DIR}/tests/editor/support/virtual_display.cpp)
target_include_directories(tenon-editor-benchmarks PRIVATE .. ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(tenon-editor-benchmarks PRIVATE TENON_SOURCE_FOLDER="${source_folder}")
target_link_libraries(tenon-editor-benchmarks PRIVATE tenon_editor Qt6::Test benchmark::benchmark)
add_dependencies(tenon-editor-benchmarks tenon_packages)
tenon_compile_in_units(tenon-editor-benchmarks)
