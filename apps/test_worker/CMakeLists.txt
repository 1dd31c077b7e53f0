# `tenon test` and the editor run each gameplay test in a process of this program.

add_executable(tenon-test-worker main.cpp)
set_target_properties(tenon-test-worker PROPERTIES
    OUTPUT_NAME test-worker RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/tenon)
target_link_libraries(tenon-test-worker PRIVATE tenon_tools)
tenon_keep_search_path_from_drivers(tenon-test-worker)
add_dependencies(tenon_packages tenon-test-worker)
