# After a build, this program test-loads the new library before any other process loads it.

add_executable(tenon-probe main.cpp)
set_target_properties(tenon-probe PROPERTIES
    OUTPUT_NAME probe RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/tenon)
target_link_libraries(tenon-probe PRIVATE tenon)
add_dependencies(tenon_packages tenon-probe)
