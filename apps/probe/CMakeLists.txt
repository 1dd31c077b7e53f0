# A build test-loads its new library in this program, before any other process loads the library.

add_executable(tenon-probe main.cpp)
set_target_properties(tenon-probe PROPERTIES
    OUTPUT_NAME probe RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/tenon)
target_link_libraries(tenon-probe PRIVATE tenon)
add_dependencies(tenon_packages tenon-probe)
